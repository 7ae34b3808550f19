//! Scores as people are shown them.

use std::{fmt, ops};

use core_bitboard::{Position, Rules};
use search::{Score, Searchable};
use serde_json::{Value, json};

/// How a position stands for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Eval {
    Centipawns(i32),
    /// In so many moves, which are negative for the side that is mated.
    Mate(i32),
    /// Won without a mate in sight, or lost if the search's value is negative.
    Proven(Proof, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    Rule,
    Tablebase,
}

impl Proof {
    fn name(self) -> &'static str {
        match self {
            Self::Rule => "rule",
            Self::Tablebase => "tablebase",
        }
    }
}

impl Eval {
    pub(crate) fn for_mover<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        match (score.mate_in(), score.value()) {
            (Some(moves), _) => Self::Mate(moves),
            (_, value) if score.is_by_rule() => Self::Proven(Proof::Rule, value),
            (_, value) if score.is_decisive() => Self::Proven(Proof::Tablebase, value),
            _ => Self::Centipawns(score.scaled(position).value()),
        }
    }

    pub(crate) fn for_white<G: Searchable>(score: Score, position: &Position<G>) -> Self {
        let eval = Self::for_mover(score, position);
        position.turn().pick(eval, -eval)
    }

    /// A proven result, in words that name the side. The evaluation is White's.
    pub(crate) fn sentence<G: Rules>(self) -> Option<String> {
        let Self::Proven(proof, value) = self else { return None };
        Some(format!("{} wins by {}", G::SIDE_NAMES[usize::from(value < 0)], proof.name()))
    }

    /// White's evaluation as a signed number, or as a sentence.
    pub(crate) fn text<G: Rules>(self) -> String {
        self.sentence::<G>().unwrap_or_else(|| format!("{self:+}"))
    }

    pub(crate) fn to_json(self) -> Value {
        match self {
            Self::Centipawns(value) => json!({"cp": value}),
            Self::Mate(moves) => json!({"mate": moves}),
            Self::Proven(proof, value) => json!({"cp": value, "by": proof.name()}),
        }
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
