//! The HTML report: a fixed page, with each game as JSON for its script to draw.

use core_bitboard::{Move, Position, Square};
use notation::{Item, Record, Style};
use serde_json::{Value, json};

use super::annotate::without_eval;
use super::review::Review;
use super::{Eval, summary};
use crate::games::Frontend;

pub(super) fn head<G: Frontend>() -> String {
    include_str!("page.html")
        .replace("{game}", G::NAME)
        .replace("{style}", include_str!("page.css"))
}

pub(super) fn is_report(head: &[u8]) -> bool {
    let text = String::from_utf8_lossy(head);
    text.starts_with("<!doctype html>") && text.contains("<title>Twinrook")
}

pub(super) fn tail() -> String {
    format!("<script>\n{}{}</script>\n", include_str!("boards.js"), include_str!("page.js"))
}

pub(super) fn game<G: Frontend>(record: &Record<G>, review: &Review<G>, style: Style) -> String {
    let line = &review.line;
    let mut positions: Vec<Value> =
        (line.positions().iter().zip(&review.standings).zip(comments(record)))
            .map(|((position, standing), comment)| {
                json!({
                    "board": board(position),
                    "eval": standing.eval.map_or(record.result.to_owned(), Eval::text::<G>),
                    "points": (1000.0 * standing.points).round() / 1000.0,
                    "comment": comment,
                })
            })
            .collect();
    let moves = review.plies().zip(line.moves()).zip(line.numbers().zip(line.words(style)));
    for (position, ((ply, &mv), (number, word))) in positions[1..].iter_mut().zip(moves) {
        position["move"] = json!({
            "number": number,
            "side": ply.mover.index(),
            "word": word,
            "squares": squares(mv),
        });
        if let Some((mark, &better)) = ply.mark().zip(ply.before.best.moves().first()) {
            position["mark"] = json!({
                "name": mark.name,
                "sign": mark.sign,
                "line": ply.before.best.numbered(style),
                "squares": squares(better),
            });
        }
    }
    let mut game = summary::to_json(record, review, style);
    game["moves"].take();
    game["positions"] = positions.into();
    // Without `<`, no text can end the element.
    format!(
        "<script type=\"application/json\">{}</script>\n",
        game.to_string().replace('<', "\\u003c")
    )
}

/// A FEN letter or a dot for each square.
fn board<G: Frontend>(position: &Position<G>) -> String {
    Square::all()
        .map(|square| position.piece_at(square).map_or('.', |piece| piece.letter()))
        .collect()
}

fn squares<G: Frontend>(mv: Option<Move<G>>) -> Option<[usize; 2]> {
    mv.map(|mv| [mv.from(), mv.to()].map(Square::index))
}

/// The user's words on each position of the main line.
fn comments<G: Frontend>(record: &Record<G>) -> Vec<Vec<String>> {
    let mut comments = vec![Vec::new()];
    for step in record.walk() {
        match step {
            (Item::Move(_), true) => comments.push(Vec::new()),
            (Item::Comment(comment), true) => {
                comments.last_mut().expect("the start has an entry").extend(without_eval(comment))
            }
            _ => {}
        }
    }
    comments
}
