//! A review for the terminal, and for scripts.

use core_bitboard::Color;
use notation::{Record, Style};
use serde_json::{Value, json};

use super::Eval;
use super::review::{MARKS, Review};
use crate::commands::convert::tags_to_json;
use crate::games::Frontend;
use crate::launch::one_line;

/// The terminal is told of this many moves in a game, the worst ones.
const MOVES_LISTED: usize = 6;

fn name<G: Frontend>(record: &Record<G>, player: Color) -> &str {
    record.players()[player.index()].unwrap_or(G::SIDE_NAMES[player.index()])
}

pub(super) fn to_text<G: Frontend>(record: &Record<G>, review: &Review<G>, style: Style) -> String {
    let [white, black] = Color::ALL.map(|player| one_line(name(record, player)));
    let mut text = format!("{white} - {black}  {}\n", record.result);
    for player in Color::ALL {
        let Some(accuracy) = review.accuracy(player) else { continue };
        let counts = MARKS.map(|mark| match review.count(player, mark) {
            1 => format!("1 {}", mark.name.to_lowercase()),
            count => format!("{count} {}", mark.plural),
        });
        let side = G::SIDE_NAMES[player.index()];
        // Halves round up, as in the HTML report.
        text += &format!("  {side:5}  accuracy {}%, {}\n", accuracy.round(), counts.join(", "));
    }

    let moves = review.line.numbers().zip(review.line.words(style));
    let mut marked: Vec<_> = review
        .plies()
        .zip(moves)
        .enumerate()
        .filter(|(_, (ply, _))| ply.mark().is_some())
        .collect();
    marked.sort_by(|(_, (first, _)), (_, (second, _))| {
        second.loss.partial_cmp(&first.loss).expect("losses are finite")
    });
    let left_out = marked.len().saturating_sub(MOVES_LISTED);
    marked.truncate(MOVES_LISTED);
    marked.sort_by_key(|&(index, _)| index);
    for (_, (ply, (number, word))) in marked {
        let played = format!("{number} {word}{}", ply.mark().map_or("", |mark| mark.sign));
        let [before, after] = [ply.before, ply.after].map(|standing| match standing.eval {
            Some(eval @ Eval::Proven(..)) => ply.mover.pick(eval, -eval).to_string(),
            Some(eval) => format!("{eval:+}"),
            None => "lost by rule".to_owned(),
        });
        text += &format!(
            "  {played:16} {before:>6} to {after:6}  better: {}\n",
            ply.before.best.numbered(style)
        );
    }
    if left_out > 0 {
        text += &format!("  and {left_out} more, which --pgn and --html show\n");
    }
    text.extend(review.forfeit().map(|outcome| format!("  {outcome}, and loses by rule\n")));
    text
}

pub(super) fn to_json<G: Frontend>(record: &Record<G>, review: &Review<G>, style: Style) -> Value {
    let players = Color::ALL.map(|player| {
        let mut object = json!({"name": name(record, player), "accuracy": review.accuracy(player)});
        for mark in MARKS {
            object[mark.plural] = json!(review.count(player, mark));
        }
        object
    });
    let moves = review.plies().zip(review.line.words(style)).zip(1..).map(
        |((ply, word), number): (_, u32)| {
            json!({
                "ply": number,
                "move": word,
                "eval": ply.after.eval.map(Eval::to_json),
                "loss": ply.loss.map(|loss| (1000.0 * loss).round() / 1000.0),
                "mark": ply.mark().map(|mark| mark.name.to_lowercase()),
                "best": ply.before.best.words(style).collect::<Vec<_>>(),
            })
        },
    );
    json!({
        "tags": tags_to_json(record),
        "result": record.result,
        "players": players,
        "moves": moves.collect::<Vec<_>>(),
    })
}
