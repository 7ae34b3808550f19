//! Scores as people are shown them.

use std::{fmt, ops};

use core_bitboard::Position;
use search::{Score, Searchable};
use serde::ser::{Serialize, SerializeMap, Serializer};

/// How a position stands for one side. Negation gives the other side's view.
///
/// It is serialised as `{"cp": 35}`, `{"mate": -3}` or `{"cp": 9499, "by": "rule"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Eval {
    /// An estimate, on the scale on which 100 wins half the games.
    Centipawns(i32),
    /// Mate in so many moves, which are negative for the side that is mated.
    Mate(i32),
    /// Won without a mate in sight, or lost if the search's value is negative.
    Proven(Proof, i32),
}

/// What proves a win that is no mate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Proof {
    /// The loser must break a repetition rule.
    Rule,
    /// An endgame tablebase.
    Tablebase,
}

impl Proof {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Tablebase => "tablebase",
        }
    }
}

impl Eval {
    /// A search's score of this position, for the side to move.
    pub fn for_mover<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        match (score.mate_in(), score.value()) {
            (Some(moves), _) => Self::Mate(moves),
            (_, value) if score.is_by_rule() => Self::Proven(Proof::Rule, value),
            (_, value) if score.is_decisive() => Self::Proven(Proof::Tablebase, value),
            _ => Self::Centipawns(score.scaled(position).value()),
        }
    }

    /// The same score, for White or Red.
    pub fn for_white<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        let eval = Self::for_mover(score, position);
        position.turn().pick(eval, -eval)
    }
}

impl Serialize for Eval {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Mate(moves) => map.serialize_entry("mate", moves)?,
            Self::Centipawns(value) | Self::Proven(_, value) => map.serialize_entry("cp", value)?,
        }
        if let Self::Proven(proof, _) = self {
            map.serialize_entry("by", proof.name())?;
        }
        map.end()
    }
}

impl ops::Neg for Eval {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Centipawns(value) => Self::Centipawns(-value),
            Self::Mate(moves) => Self::Mate(-moves),
            Self::Proven(proof, value) => Self::Proven(proof, -value),
        }
    }
}

/// `0.35`, `#-3` or `lost by rule`. With `{:+}`, an advantage has its sign.
impl fmt::Display for Eval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Mate(moves) => format!("#{moves}"),
            Self::Proven(proof, value) => {
                format!("{} by {}", if value > 0 { "won" } else { "lost" }, proof.name())
            }
            Self::Centipawns(value) => {
                let plus = if f.sign_plus() && value > 0 { "+" } else { "" };
                format!("{plus}{:.2}", f64::from(value) / 100.0)
            }
        })
    }
}
