//! Why a move is good, in terms that a learner can check on the board.

use core_bitboard::{Move, Piece, Position, Rules};
use search::Line;
use serde::{Serialize, Serializer};

use crate::Teachable;
use crate::material::{balance, gain, threats};

/// A line is trusted this far to show what it wins.
const PLIES_TRUSTED: usize = 6;
/// Pieces are still being developed up to this move.
const OPENING_MOVES: u32 = 12;

/// The reason for a hint. It is serialised as its name, such as `"wins-piece"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Motive<G: Rules> {
    /// It wins the game in so many moves, this one included.
    Mate(u32),
    /// No other move is legal.
    OnlyMove,
    /// It promotes a pawn.
    Promotes,
    /// It captures this piece, and comes out ahead.
    WinsPiece(Piece<G>),
    /// The best play after it wins material.
    WinsMaterial,
    /// It is the best way out of check.
    AnswersCheck,
    /// It ends a threat to this piece.
    Saves(Piece<G>),
    /// It takes this piece for one of the same value.
    Trades(Piece<G>),
    /// It gives check.
    Checks,
    /// It threatens to win this piece.
    Threatens(Piece<G>),
    /// It castles.
    Castles,
    /// It brings this piece out from where it started.
    Develops(Piece<G>),
    /// It has none of these merits, but the engine knows no better.
    Positional,
}

impl<G: Teachable> Motive<G> {
    /// The most pressing reason for `mv`, with which a search's `line` starts.
    pub(crate) fn of(position: &Position<G>, mv: Move<G>, line: &Line<G>) -> Self {
        let changes = position.changes(mv);
        match (line.score.mate_in(), changes.captured()) {
            (Some(moves @ 1..), _) => Self::Mate(moves.unsigned_abs()),
            _ if position.count_moves() == 1 => Self::OnlyMove,
            _ if mv.promotion().is_some() => Self::Promotes,
            (_, Some(victim)) if gain(position, mv) > 0 => Self::WinsPiece(victim),
            _ if wins_material(position, &line.moves) => Self::WinsMaterial,
            _ if position.in_check() => Self::AnswersCheck,
            (_, Some(victim)) if gain(position, mv) == 0 => Self::Trades(victim),
            _ if changes.also_placed.is_some() => Self::Castles,
            _ => Self::of_quiet_move(position, mv),
        }
    }

    fn of_quiet_move(position: &Position<G>, mv: Move<G>) -> Self {
        let after = position.after(mv);
        let if_passed = |position: &Position<G>| {
            position.after_null_move().map(|passed| threats(&passed)).unwrap_or_default()
        };
        let danger_left = threats(&after).first().map_or(0, |threat| threat.gain);
        let averted = if_passed(position).first().copied().filter(|it| it.gain > danger_left);
        let old_targets: Vec<_> = threats(position).iter().map(|it| it.capture.to()).collect();
        let made = if_passed(&after).into_iter().find(|it| !old_targets.contains(&it.capture.to()));

        let (piece, from) = position.changes(mv).lifted;
        let develops = position.fullmove_number() <= OPENING_MOVES
            && G::ATTACKERS.contains(&piece.role)
            && Position::<G>::default().piece_at(from) == Some(piece);
        match (averted, made) {
            (Some(threat), _) => Self::Saves(threat.victim),
            _ if after.in_check() => Self::Checks,
            (_, Some(threat)) => Self::Threatens(threat.victim),
            _ if develops => Self::Develops(piece),
            _ => Self::Positional,
        }
    }
}

/// Whether the mover is more than a pawn richer after each of the line's later replies, so that a
/// line that stops in the middle of an exchange does not count.
fn wins_material<G: Teachable>(start: &Position<G>, moves: &[Move<G>]) -> bool {
    let gains = moves.chunks_exact(2).take(PLIES_TRUSTED / 2).scan(*start, |position, pair| {
        *position = position.after(pair[0]).after(pair[1]);
        Some(balance(position) - balance(start))
    });
    gains.skip(1).min().is_some_and(|gain| gain > 1)
}

impl<G: Rules> Motive<G> {
    /// The name that messages and serialised events use, and the piece that it is about.
    pub(crate) fn parts(self) -> (&'static str, Option<Piece<G>>) {
        match self {
            Self::Mate(_) => ("mate", None),
            Self::OnlyMove => ("only-move", None),
            Self::Promotes => ("promotes", None),
            Self::WinsPiece(piece) => ("wins-piece", Some(piece)),
            Self::WinsMaterial => ("wins-material", None),
            Self::AnswersCheck => ("answers-check", None),
            Self::Saves(piece) => ("saves", Some(piece)),
            Self::Trades(piece) => ("trades", Some(piece)),
            Self::Checks => ("checks", None),
            Self::Threatens(piece) => ("threatens", Some(piece)),
            Self::Castles => ("castles", None),
            Self::Develops(piece) => ("develops", Some(piece)),
            Self::Positional => ("positional", None),
        }
    }
}

impl<G: Rules> Serialize for Motive<G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.parts().0)
    }
}
