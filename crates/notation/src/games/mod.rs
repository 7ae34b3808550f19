//! How each game writes its moves in game files.

mod chess;
mod xiangqi;

use core_bitboard::{Move, Position, Rules};

/// Why some text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error("is not a move")]
    Malformed,
    #[error("is illegal")]
    Illegal,
    #[error("fits more than one move")]
    Ambiguous,
}

/// A game that has a notation. Use it as a bound.
pub trait Notated: Rules {
    /// A legal move as PGN has it: SAN in chess, and ICCS in xiangqi.
    fn write_move(position: &Position<Self>, mv: Move<Self>) -> String;

    /// Reads that notation, or plain coordinates.
    fn read_move(position: &Position<Self>, text: &str) -> Result<Move<Self>, NotationError>;

    /// The tags that tell a reader which game and notation a PGN holds.
    #[doc(hidden)]
    const PGN_TAGS: &'static [(&'static str, &'static str)];
}

/// The one legal move that fits a description.
fn only_move<G: Rules>(
    position: &Position<G>,
    fits: impl Fn(Move<G>) -> bool,
) -> Result<Move<G>, NotationError> {
    let legal = position.legal_moves();
    let mut fitting = legal.iter().copied().filter(|&mv| fits(mv));
    match (fitting.next(), fitting.next()) {
        (Some(mv), None) => Ok(mv),
        (Some(_), Some(_)) => Err(NotationError::Ambiguous),
        (None, _) => Err(NotationError::Illegal),
    }
}
