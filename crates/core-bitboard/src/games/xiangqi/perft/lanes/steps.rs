//! How xiangqi pieces step and slide, in lanes. Each side of the river has its own word.

use fearless_simd::prelude::*;

use crate::games::xiangqi::{Bitboard, FILE_I, on_every_rank};
use crate::perft::lanes::direction::Direction;
use crate::perft::lanes::{Bitboards, vectorized};

pub(super) type Set<S> = Bitboards<S, 2>;

const fn offset<D: Direction>() -> i8 {
    9 * D::RANKS + D::FILES
}

/// The points that a step can reach without wrapping around an edge.
const fn landings<D: Direction>() -> Bitboard {
    on_every_rank(if D::FILES > 0 { 0x1ff << D::FILES & 0x1ff } else { 0x1ff >> -D::FILES })
}

impl<S: Simd> Set<S> {
    #[inline(always)]
    pub(super) fn step<D: Direction>(self, step: D) -> Self {
        vectorized!(self, (self.nudge(step) | self.crossing(step)) & const { landings::<D>() })
    }

    /// A cheaper step, which loses what crosses the river and wraps around the edges.
    #[inline(always)]
    pub(super) fn nudge<D: Direction>(self, _: D) -> Self {
        vectorized!(self, self.shift(const { offset::<D>() }))
    }

    /// The part of a step that crosses the river.
    #[inline(always)]
    fn crossing<D: Direction>(self, _: D) -> Self {
        let (mut crossed, rest) =
            (Self::empty(self.simd()), const { 64 - offset::<D>().unsigned_abs() });
        if const { D::RANKS > 0 } {
            crossed.0[1] = self.0[0] >> u32::from(rest);
        } else if const { D::RANKS < 0 } {
            crossed.0[0] = self.0[1] << u32::from(rest);
        }
        crossed
    }

    /// Each ray from these points, up to and including its first piece. No two rays overlap.
    #[inline(always)]
    pub(super) fn slide<D: Direction>(self, step: D, empty: Self) -> Self {
        vectorized!(self, {
            let (offset, landings) = const { (offset::<D>(), landings::<D>()) };
            if const { D::FILES > 0 } {
                return self.slide_east(empty, FILE_I);
            } else if const { D::FILES < 0 } {
                return self.fill(offset, empty & landings, 3).step(step);
            }
            // Up to the river, and then on from its other bank. The compiler drops the words that
            // are not used.
            let far = usize::from(D::RANKS > 0);
            let mut rays = self.fill(offset, empty, 2).nudge(step);
            let bank = (self | rays & empty).crossing(step);
            rays.0[far] = (bank | (self | bank & empty).fill(offset, empty, 2).nudge(step)).0[far];
            rays & landings
        })
    }

    /// The four neighbours of points in a palace.
    #[inline(always)]
    pub(super) fn neighbours(self) -> Self {
        vectorized!(self, self.shift(1) | self.shift(-1) | self.shift(9) | self.shift(-9))
    }
}
