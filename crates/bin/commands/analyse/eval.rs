//! Scores as people are shown them.

use std::fmt;

use core_bitboard::Position;
use search::{Score, Searchable};
use serde_json::{Value, json};

/// How a position stands for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eval {
    Centipawns(i32),
    /// In so many moves, which are negative for the side that is mated.
    Mate(i32),
}

impl Eval {
    pub(crate) fn for_mover<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        score.mate_in().map_or(Self::Centipawns(score.scaled(position).value()), Self::Mate)
    }

    pub(crate) fn for_white<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        let sign = position.turn().pick(1, -1);
        match Self::for_mover(score, position) {
            Self::Centipawns(value) => Self::Centipawns(sign * value),
            Self::Mate(moves) => Self::Mate(sign * moves),
        }
    }

    pub(crate) fn to_json(self) -> Value {
        match self {
            Self::Centipawns(value) => json!({"cp": value}),
            Self::Mate(moves) => json!({"mate": moves}),
        }
    }
}

/// As in `[%eval]`: `0.35` or `#-3`. With `{:+}`, an advantage has its sign.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Mate(moves) => format!("#{moves}"),
            Self::Centipawns(value) => {
                let plus = if f.sign_plus() && value > 0 { "+" } else { "" };
                format!("{plus}{:.2}", f64::from(value) / 100.0)
            }
        })
    }
}
