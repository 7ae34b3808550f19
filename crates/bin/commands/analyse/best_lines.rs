//! `analyse --fen`: the best lines of one position.

use std::io::{self, Write};

use anyhow::Result;
use core_bitboard::Game;
use notation::Line;
use search::Limits;
use serde_json::{Value, json};

use super::{Arguments, Eval};
use crate::commands::position;
use crate::games::Frontend;

const USUAL_NODES: u64 = 3_000_000;
const USUAL_LINES: u8 = 3;

pub(super) fn print<G: Frontend>(fen: &str, arguments: &Arguments<G>) -> Result<()> {
    let game = Game::<G>::new(position::start(Some(fen))?);
    let (position, style) = (*game.position(), arguments.style.or(G::readable_style()));
    let mut limits = arguments.effort.or(Limits::nodes(USUAL_NODES));
    limits.multi_pv = usize::from(arguments.lines.unwrap_or(USUAL_LINES));
    let analysis = arguments.effort.searchers()?.search(&game, &limits);
    let lines = analysis.lines.into_iter().filter(|line| !line.moves.is_empty()).map(|line| {
        (Eval::for_white(line.score, &position), line.depth, Line::new(position, line.moves))
    });

    let mut out = io::stdout();
    if arguments.json {
        let to_json = |(eval, depth, line): (Eval, u32, Line<G>)| {
            let moves: Vec<String> = line.words(style).collect();
            json!({"eval": eval.to_json(), "depth": depth, "moves": moves})
        };
        let lines: Vec<Value> = lines.map(to_json).collect();
        return Ok(writeln!(out, "{}", json!({"fen": position.fen(), "lines": lines}))?);
    }
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{}: {outcome}", outcome.result())?;
    }
    for (eval, depth, line) in lines {
        writeln!(out, "{:>6}  depth {depth:<3} {}", eval.text::<G>(), line.numbered(style))?;
    }
    Ok(())
}
