//! What perft knows about chess, beyond its rules.

mod lanes;
mod pass;

use super::geometry::upside_down;
use super::play::Rights;
use super::{Bitboard, Board, Chess};
use crate::Position;
use crate::color::with_constant;
use crate::cpu::Isa;
use crate::perft::{Breakdown, CalmMoves, Countable, Perft, Shortcuts};

impl Countable for Chess {}

impl Shortcuts<Self> for Chess {
    fn count(perft: &Perft, position: &Position<Self>, depth: u32) -> u128 {
        perft.tree(position, depth)
    }

    fn breakdown(position: &Position<Self>, depth: u32) -> Breakdown {
        Breakdown::tree(position, depth)
    }

    fn upside_down(board: &Board) -> Board {
        Board { rights: Rights(upside_down(board.rights.0)), ..board.mapped(upside_down) }
    }

    #[inline(always)]
    fn king_critical_squares(isa: impl Isa, passed: &Board) -> [Bitboard; 6] {
        with_constant!(passed.turn, us => pass::king_critical_squares(isa, passed, us))
    }

    #[inline(always)]
    fn mobility_change(isa: impl Isa, passed: &Board, calm: &CalmMoves<Self>) -> i64 {
        with_constant!(passed.turn, us => pass::mobility_change(isa, passed, us, calm))
    }
}
