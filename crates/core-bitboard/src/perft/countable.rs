//! What perft needs to know about a game, beyond its rules.

use super::{Breakdown, CalmMoves, Perft};
use crate::board::Board;
use crate::cpu::Isa;
use crate::{Position, Rules};

/// A game whose move sequences [`Perft`](super::Perft) can count: both of them. Use it as a bound.
pub trait Countable: Rules + Shortcuts<Self> {}

/// The private half of [`Countable`]. `pass.rs` explains the hooks that take a `passed` board: the
/// one after a null move.
pub trait Shortcuts<G: Rules> {
    /// [`Perft::count`]. It is not generic, so it is compiled once, here, and not in every caller.
    fn count(perft: &Perft, position: &Position<G>, depth: u32) -> u128;

    /// [`Breakdown::of`], likewise.
    fn breakdown(position: &Position<G>, depth: u32) -> Breakdown;

    /// The pieces and rights with the first rank and the last swapped, and the same turn.
    fn upside_down(board: &Board<G>) -> Board<G>;

    /// By role, the squares that a piece cannot leave or enter without bearing on the other king.
    fn king_critical_squares(isa: impl Isa, passed: &Board<G>) -> G::Roles;

    /// How many replies all the calm moves together add.
    fn mobility_change(isa: impl Isa, passed: &Board<G>, calm: &CalmMoves<G>) -> i64;

    /// One board that stands for all whose perft counts are equal by symmetry.
    #[inline(always)]
    fn canonical(board: &Board<G>) -> Board<G> {
        *board
    }
}
