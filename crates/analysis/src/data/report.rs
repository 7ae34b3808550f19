//! All that a page needs to draw a review without knowing the rules.

use core_bitboard::{Color, Move, Position, Square};
use notation::{Item, Notated, Record, Style};
use serde::Serialize;

use super::{Header, three_decimals};
use crate::annotate::without_eval;
use crate::{Mark, Messages, Review};

/// A reviewed game, from [`Review::to_report`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Who played, and how well.
    #[serde(flatten)]
    pub header: Header,
    /// The start, then the position after each move.
    pub positions: Vec<ReportPosition>,
}

/// One position of the main line.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReportPosition {
    /// A FEN letter or a dot for each square, by [`Square::index`].
    pub board: String,
    /// White's evaluation as text, or the result of a game that is won.
    pub eval: String,
    /// The share of the point that White or Red can expect.
    pub points: f64,
    /// The game's own comments.
    pub comment: Vec<String>,
    /// The move that led here.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub played: Option<ReportMove>,
    /// That move's mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mark: Option<ReportMark>,
}

/// A move that was played.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReportMove {
    /// `3.` or `3...`.
    pub number: String,
    /// 0 for White or Red, and 1 for Black.
    pub side: usize,
    /// The move in the report's notation.
    pub word: String,
    /// From where to where, unless it is a null move.
    pub squares: Option<[usize; 2]>,
}

/// A mark, and what was better.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct ReportMark {
    /// Which mark it is.
    pub kind: Mark,
    /// Its name in the report's language.
    pub name: String,
    /// `?!`, `?` or `??`.
    pub sign: &'static str,
    /// The better line, with move numbers.
    pub line: String,
    /// From where to where its first move goes.
    pub squares: Option<[usize; 2]>,
}

impl<G: Notated> Review<G> {
    /// The review position by position, as serialisable data.
    pub fn to_report(&self, style: Style, messages: &Messages) -> Report {
        let line = &self.line;
        let assessed = line.positions().iter().zip(&self.assessments).zip(comments(&self.record));
        let positions = assessed.map(|((position, assessment), comment)| ReportPosition {
            board: board(position),
            eval: (assessment.eval)
                .map_or(self.record.result.to_owned(), |eval| messages.eval::<G>(eval)),
            points: three_decimals(assessment.points),
            comment,
            played: None,
            mark: None,
        });
        let mut positions: Vec<_> = positions.collect();
        for (ply, (number, word)) in self.plies().zip(line.numbers().zip(line.words(style))) {
            let (after, best) = (&mut positions[ply.index + 1], &ply.before.best);
            let side = ply.mover.index();
            after.played = Some(ReportMove { number, side, word, squares: squares(ply.played) });
            after.mark = ply.mark().zip(best.moves().first()).map(|(mark, &better)| ReportMark {
                kind: mark,
                name: messages.mark(mark),
                sign: mark.sign(),
                line: best.numbered(style),
                squares: squares(better),
            });
        }
        let mut header = self.header();
        for side in
            Color::ALL.into_iter().filter(|side| self.record.players()[side.index()].is_none())
        {
            header.players[side.index()].name = messages.side::<G>(side);
        }
        Report { header, positions }
    }
}

fn board<G: Notated>(position: &Position<G>) -> String {
    Square::all()
        .map(|square| position.piece_at(square).map_or('.', |piece| piece.letter()))
        .collect()
}

fn squares<G: Notated>(mv: Option<Move<G>>) -> Option<[usize; 2]> {
    mv.map(|mv| [mv.from(), mv.to()].map(Square::index))
}

/// The user's words on each position of the main line.
fn comments<G: Notated>(record: &Record<G>) -> Vec<Vec<String>> {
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
