//! Positions and moves.

use core_bitboard::{Coordinates, Move, Position, Role, Rules, Square};
use notation::{Line, Notated, Style};
use serde::Serialize;

const NULL_MOVE: &str = "--";

/// A position, and the move that led to it.
#[derive(Serialize)]
pub(crate) struct Step {
    #[serde(rename = "move")]
    coordinates: String,
    word: String,
    fen: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    squares: Option<[String; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    check: Option<String>,
}

impl Step {
    /// The start of a game.
    pub(crate) fn start<G: Rules>(position: &Position<G>) -> Self {
        Self {
            coordinates: String::new(),
            word: String::new(),
            fen: position.fen(),
            squares: None,
            check: position.in_check().then(|| position.king(position.turn()).to_string()),
        }
    }

    /// One for each move of a line.
    pub(crate) fn along<G: Notated>(line: &Line<G>, style: Style) -> impl Iterator<Item = Self> {
        let moves = line.moves().iter().zip(line.words(style));
        moves.zip(line.positions().windows(2)).map(|((&mv, word), ends)| Self {
            coordinates: mv.map_or(NULL_MOVE.to_owned(), |mv| mv.text(Coordinates::Standard)),
            word,
            squares: mv.map(|mv| drawn(&ends[0], mv)),
            ..Self::start(&ends[1])
        })
    }
}

fn is_castling<G: Rules>(position: &Position<G>, mv: Move<G>) -> bool {
    position.side(position.turn()).contains(mv.to())
}

/// Castling is stored as the king taking its rook, but is drawn to where the king lands, unless in
/// Chess960 it stays where it is.
fn drawn<G: Rules>(position: &Position<G>, mv: Move<G>) -> [String; 2] {
    let landing = is_castling(position, mv).then(|| position.after(mv).king(position.turn()));
    let to = landing.filter(|&square| square != mv.from()).unwrap_or(mv.to());
    [mv.from(), to].map(|square| square.to_string())
}

/// A legal move.
#[derive(Serialize)]
pub(crate) struct Choice {
    #[serde(flatten)]
    step: Step,
    #[serde(skip_serializing_if = "Option::is_none")]
    rook: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<char>,
}

impl Choice {
    pub(crate) fn all<G: Notated>(position: &Position<G>, style: Style) -> Vec<Self> {
        let choice = |mv: Move<G>| {
            Some(Self {
                step: Step::along(&Line::new(*position, [mv]), style).next()?,
                rook: is_castling(position, mv).then(|| mv.to().to_string()),
                promotion: mv.promotion().map(Role::letter),
            })
        };
        position.legal_moves().into_iter().filter_map(choice).collect()
    }
}

/// An arrow, or a ring if both squares are the same.
#[derive(Debug, PartialEq, Serialize)]
pub(crate) struct Shape {
    squares: [String; 2],
    color: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Ink {
    Green,
    Red,
    Blue,
    Yellow,
}

impl Shape {
    pub(crate) fn between<G: Rules>(from: Square<G>, to: Square<G>, color: Ink) -> Self {
        Self { squares: [from, to].map(|square| square.to_string()), color }
    }

    pub(crate) fn of_move<G: Rules>(position: &Position<G>, mv: Move<G>, color: Ink) -> Self {
        Self { squares: drawn(position, mv), color }
    }
}

/// The square that has this name.
pub(crate) fn square<G: Rules>(name: &str) -> Option<Square<G>> {
    Square::all().find(|square| square.to_string() == name)
}
