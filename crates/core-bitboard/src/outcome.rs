//! How a game ended.

use std::fmt;

use crate::{Color, Role, Rules, Square};

/// The end of a game. Its `Display` form says why, in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome<G: Rules> {
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// The rule that ended the game.
    pub reason: Reason<G>,
}

/// A rule that ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason<G: Rules> {
    /// The side to move is in check and has no move.
    Checkmate,
    /// The side to move is not in check and has no move: a draw in chess, a loss in xiangqi.
    Stalemate,
    /// A position occurred for the third time, with neither side more at fault.
    Repetition,
    /// The fifty-move rule, or xiangqi's no-capture limit.
    HalfmoveLimit,
    /// Neither side has the pieces to win.
    InsufficientMaterial,
    /// Xiangqi: the loser checked with every move of a repetition.
    PerpetualCheck,
    /// Xiangqi: the loser chased one piece with every move of a repetition.
    #[non_exhaustive]
    PerpetualChase {
        /// The chased piece.
        victim: G::Role,
        /// Where it stands at the end.
        square: Square<G>,
        /// Whether each move made a new attack on it, rather than, say, removing its defender.
        direct: bool,
    },
    /// Xiangqi under mainland rules: every move of the loser's in a repetition was a check, a chase
    /// or a mate threat, and not all were checks.
    PerpetualThreat,
}

impl<G: Rules> Outcome<G> {
    pub(crate) fn draw(reason: Reason<G>) -> Self {
        Self { winner: None, reason }
    }

    pub(crate) fn loss(loser: Color, reason: Reason<G>) -> Self {
        Self { winner: Some(!loser), reason }
    }

    /// The result as PGN writes it: `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(&self) -> &'static str {
        result_text(self.winner)
    }
}

/// A result as PGN writes it, from its winner: for games that ended otherwise than by rule.
pub fn result_text(winner: Option<Color>) -> &'static str {
    winner.map_or("1/2-1/2", |winner| winner.pick("1-0", "0-1"))
}

impl<G: Rules> fmt::Display for Outcome<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loser = self.winner.map_or("", |winner| G::SIDE_NAMES[(!winner).index()]);
        match self.reason {
            Reason::Checkmate => write!(f, "{loser} is checkmated"),
            Reason::Stalemate if G::STALEMATE_LOSES => write!(f, "{loser} is stalemated"),
            Reason::Stalemate => f.write_str("stalemate"),
            Reason::Repetition => f.write_str("threefold repetition"),
            Reason::HalfmoveLimit => f.write_str(G::HALFMOVE_RULE),
            Reason::InsufficientMaterial => f.write_str("insufficient material"),
            Reason::PerpetualCheck => write!(f, "{loser} gave perpetual check"),
            Reason::PerpetualThreat => {
                write!(f, "{loser} checked, chased or threatened mate with every move")
            }
            Reason::PerpetualChase { victim, square, direct } => {
                let manner = if direct { "" } else { ", indirectly" };
                write!(f, "{loser} perpetually chased the {} on {square}{manner}", victim.name())
            }
        }
    }
}
