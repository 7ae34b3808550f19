//! How chess pieces step, leap and slide, in lanes.

use fearless_simd::prelude::*;

use crate::games::chess::{Bitboard, FILE_A, FILE_H};
use crate::perft::lanes::direction::{Direction, EAST, NORTH, WEST};
use crate::perft::lanes::{Bitboards, vectorized};

pub(super) type Set<S> = Bitboards<S, 1>;

const fn offset<D: Direction>() -> i8 {
    8 * D::RANKS + D::FILES
}

/// The squares that a step can reach without wrapping around an edge.
const fn landings<D: Direction>() -> Bitboard {
    let files: u8 = if D::FILES > 0 { 0xff << D::FILES } else { 0xff >> -D::FILES };
    crate::Bitboard(FILE_A.0 * files as u64)
}

impl<S: Simd> Set<S> {
    #[inline(always)]
    pub(super) fn step<D: Direction>(self, _: D) -> Self {
        vectorized!(self, self.shift(const { offset::<D>() }) & const { landings::<D>() })
    }

    /// Each ray from these squares, up to and including its first piece. No two rays overlap.
    #[inline(always)]
    pub(super) fn slide<D: Direction>(self, step: D, empty: Self) -> Self {
        vectorized!(self, {
            if const { offset::<D>() == 1 } {
                return self.slide_east(empty, FILE_H);
            }
            self.fill(const { offset::<D>() }, empty & const { landings::<D>() }, 3).step(step)
        })
    }

    #[inline(always)]
    pub(super) fn beside(self) -> Self {
        self.step(EAST) | self.step(WEST)
    }

    #[inline(always)]
    pub(super) fn pawn_attacks(self, forwards: impl Direction) -> Self {
        self.beside().step(forwards)
    }

    #[inline(always)]
    pub(super) fn knight_attacks(self) -> Self {
        vectorized!(self, {
            let (one, two) =
                (self.beside(), self.step(EAST.times::<2>()) | self.step(WEST.times::<2>()));
            one.up_and_down(NORTH.times::<2>()) | two.up_and_down(NORTH)
        })
    }

    #[inline(always)]
    pub(super) fn king_attacks(self) -> Self {
        vectorized!(self, self.beside() | (self | self.beside()).up_and_down(NORTH))
    }

    #[inline(always)]
    fn up_and_down(self, step: impl Direction) -> Self {
        self.step(step) | self.step(step.back())
    }

    /// The squares of one rank from a single square to another, both included.
    #[inline(always)]
    pub(super) fn span(self, other: Self) -> Self {
        vectorized!(self, self | other | Bitboards([(self.0[0] - 1) ^ (other.0[0] - 1)]))
    }
}
