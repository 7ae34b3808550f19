//! What perft knows about xiangqi, beyond its rules.

mod lanes;
mod pass;

use super::{Bitboard, Board, Xiangqi, on_every_rank};
use crate::Position;
use crate::color::with_constant;
use crate::cpu::Isa;
use crate::perft::{Breakdown, CalmMoves, Countable, Perft, Shortcuts};

impl Countable for Xiangqi {}

impl Shortcuts<Self> for Xiangqi {
    fn count(perft: &Perft, position: &Position<Self>, depth: u32) -> u128 {
        perft.tree(position, depth)
    }

    fn breakdown(position: &Position<Self>, depth: u32) -> Breakdown {
        Breakdown::tree(position, depth)
    }

    fn upside_down(board: &Board) -> Board {
        // The points lie in the middle of the 128 bits, so this turns the board round.
        board.mapped(|points| crate::Bitboard(points.0.reverse_bits()))
    }

    #[inline(always)]
    fn king_critical_squares(_isa: impl Isa, passed: &Board) -> [Bitboard; 7] {
        with_constant!(passed.turn, us => pass::king_critical_squares(passed, us))
    }

    #[inline(always)]
    fn mobility_change(_isa: impl Isa, passed: &Board, calm: &CalmMoves<Self>) -> i64 {
        with_constant!(passed.turn, us => pass::mobility_change(passed, us, calm))
    }

    #[inline(always)]
    fn canonical(board: &Board) -> Board {
        // Boards whose occupancy is symmetric stay as they are, which only loses a few hits.
        if mirrored(board.occupied()).0 >= board.occupied().0 {
            return *board;
        }
        board.mapped(mirrored)
    }
}

/// Swaps left and right: the wings, then pairs of files, then neighbours.
#[inline(always)]
fn mirrored(mut points: Bitboard) -> Bitboard {
    let swaps = const {
        [
            (on_every_rank(0b1111), 5),
            (on_every_rank(0b110_0011), 2),
            (on_every_rank(0b1010_0101), 1),
        ]
    };
    for (left, distance) in swaps {
        let differing = (points ^ points.shift(-distance)) & left;
        points ^= differing | differing.shift(distance);
    }
    points
}
