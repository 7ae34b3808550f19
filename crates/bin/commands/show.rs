//! `show`: a position and what the rules say of it.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::position::PositionFlags;
use crate::games::Frontend;
use crate::launch::safe_json;

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    #[command(flatten)]
    position: PositionFlags<G>,

    #[command(flatten)]
    rules: G::RuleFlags,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Shown {
    fen: String,
    legal_moves: Vec<String>,
    check: bool,
    result: &'static str,
    reason: String,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<()> {
    let game = G::ruled(arguments.position.game()?, arguments.rules);
    let (position, coordinates) = (game.position(), arguments.position.coordinates());
    let mut legal_moves: Vec<String> =
        position.legal_moves().iter().map(|mv| mv.text(coordinates)).collect();
    legal_moves.sort();
    let outcome = game.outcome();
    let result = outcome.map_or("*", |outcome| outcome.result());
    let reason = outcome.map_or_else(
        || {
            let check = if position.in_check() { ", in check" } else { "" };
            format!("{} to move{check}", G::SIDE_NAMES[position.turn().index()])
        },
        |outcome| outcome.to_string(),
    );

    let (mut out, fen) = (io::stdout(), position.fen());
    if arguments.json {
        let shown = Shown { fen, legal_moves, check: position.in_check(), result, reason };
        writeln!(out, "{}", safe_json(&shown))?;
    } else {
        let legal_moves =
            if legal_moves.is_empty() { "none".to_owned() } else { legal_moves.join(" ") };
        writeln!(
            out,
            "{position}\n\nfen: {fen}\nlegal_moves: {legal_moves}\nresult: {result}\nreason: {reason}"
        )?;
    }
    Ok(())
}
