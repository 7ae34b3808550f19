//! `perft --against`: follows a difference from another engine's counts down to its cause.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use arena::{Divided, PerftEngine, Shard};
use core_bitboard::perft::Perft;
use core_bitboard::{Coordinates, Game, Move};
use serde_json::json;

use super::Arguments;
use super::plan::Plan;
use crate::games::Frontend;
use crate::progress;

/// Where the engines part. Moves are as the other engine writes them.
#[derive(Default)]
struct Difference {
    missing: Vec<String>,
    extra: Vec<String>,
}

pub(super) fn compare<G: Frontend>(
    perft: &Perft,
    command: &Path,
    depth: u32,
    arguments: &Arguments<G>,
) -> Result<ExitCode> {
    ensure!(depth > 0, "--against needs a depth of at least 1");
    let mut game = arguments.position.game()?;
    let mut engine =
        PerftEngine::start(command, arguments.position.coordinates() == Coordinates::Chess960)?;
    let (nodes, difference) = descend(perft, &mut engine, &mut game, depth)?;

    let (mut out, name, fen) = (io::stdout(), command.display(), game.position().fen());
    let moves: Vec<String> = game.moves().iter().map(|mv| mv.text(engine.coordinates())).collect();
    match (&difference, arguments.json) {
        (None, true) => {
            writeln!(out, "{}", json!({"agrees": true, "nodes": nodes, "depth": depth}))?
        }
        (None, false) => writeln!(out, "{name} agrees: {nodes} nodes at depth {depth}")?,
        (Some(Difference { missing, extra }), true) => {
            let object = json!({
                "agrees": false,
                "fen": fen,
                "moves": moves,
                "missing": missing,
                "extra": extra,
            });
            writeln!(out, "{object}")?;
        }
        (Some(Difference { missing, extra }), false) => {
            writeln!(out, "{name} differs\nfen: {fen}")?;
            for (label, moves) in [("reached by", &moves), ("missing", missing), ("extra", extra)] {
                if !moves.is_empty() {
                    writeln!(out, "{label}: {}", moves.join(" "))?;
                }
            }
            if missing.is_empty() && extra.is_empty() {
                writeln!(
                    out,
                    "It miscounts this position only from above: \
                     suspect its making or unmaking of moves, or its hash."
                )?;
            }
        }
    }
    Ok(if difference.is_none() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Returns our count, and any difference, at which `game` is then left.
fn descend<G: Frontend>(
    perft: &Perft,
    engine: &mut PerftEngine<G>,
    game: &mut Game<G>,
    depth: u32,
) -> Result<(u128, Option<Difference>)> {
    let mut root_nodes = None;
    for depth_left in (1..=depth).rev() {
        let plan = Plan::new(game.position(), depth_left, Shard::WHOLE);
        let ours = plan.by_first_move(&plan.counts(perft, &progress::bar(plan.paths.len() as u64)));
        let nodes = ours.iter().map(|(_, count)| count).sum();
        let total = *root_nodes.get_or_insert(nodes);
        let theirs = engine.divide(game, depth_left, nodes)?;

        let (difference, miscounted) = match_up(&ours, theirs, engine.coordinates());
        match miscounted {
            _ if !(difference.missing.is_empty() && difference.extra.is_empty()) => {
                return Ok((total, Some(difference)));
            }
            Some(mv) => game.play(mv)?,
            None => return Ok((total, (depth_left < depth).then_some(difference))),
        }
    }
    Ok((root_nodes.unwrap_or(0), Some(Difference::default())))
}

/// The moves that only one side lists, and the smallest subtree on whose count they disagree.
fn match_up<G: Frontend>(
    ours: &[(Move<G>, u128)],
    mut theirs: Divided,
    coordinates: Coordinates,
) -> (Difference, Option<Move<G>>) {
    let (mut missing, mut miscounted) = (Vec::new(), Vec::new());
    for &(mv, count) in ours {
        let text = mv.text(coordinates);
        match theirs
            .iter()
            .position(|(listed, _)| *listed == text)
            .map(|index| theirs.remove(index).1)
        {
            None => missing.push(text),
            Some(their_count) => miscounted.extend((their_count != count).then_some((mv, count))),
        }
    }
    let extra = theirs.into_iter().map(|(text, _)| text).collect();
    (
        Difference { missing, extra },
        miscounted.into_iter().min_by_key(|&(_, count)| count).map(|(mv, _)| mv),
    )
}
