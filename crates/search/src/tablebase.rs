//! Endings whose results are known.

use std::cmp::Ordering;

use core_bitboard::{Game, Move, Position, Rules};

use crate::score::{DRAW, TABLE_WIN, Value};

/// A source of exact results. `Greater` means that the side to move wins.
pub trait Tablebase<G: Rules>: Send + Sync {
    /// No position with more pieces is known.
    fn most_pieces(&self) -> usize;

    /// The result of a position whose idle counter is 0.
    fn result(&self, position: &Position<G>) -> Option<Ordering>;

    /// The result of a game, and those of `moves` that are sure to bring it about.
    fn best_moves(&self, game: &Game<G>, moves: &[Move<G>]) -> Option<(Ordering, Vec<Move<G>>)>;
}

pub(crate) fn score(result: Ordering, ply: usize) -> Value {
    DRAW + result as Value * (TABLE_WIN - ply as Value)
}
