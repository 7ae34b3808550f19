//! A tablebase for tests.

use std::cmp::Ordering;

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Game, Move, Position};
use search::{Known, Tablebase};

/// Has only a rook or a queen against a bare king. It says that the rook draws, and that the queen
/// wins.
pub(crate) struct Invented;

impl Tablebase<Chess> for Invented {
    fn most_pieces(&self) -> usize {
        3
    }

    fn probe(&self, position: &Position<Chess>) -> Option<Known> {
        let queens = |color| position.pieces(color, Role::Queen).len();
        let result = queens(position.turn()).cmp(&queens(!position.turn()));
        let known = position.all(Role::King) | position.all(Role::Rook) | position.all(Role::Queen);
        (position.occupied() == known).then_some(Known { result, plies_to_mate: None })
    }

    fn rank(&self, _: &Game<Chess>, _: Move<Chess>) -> Option<(Ordering, i32)> {
        None
    }
}
