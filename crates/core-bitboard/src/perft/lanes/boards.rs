//! A board in each lane of a vector.

use fearless_simd::prelude::*;

use super::{Bitboards, unrolled, vectorized};
use crate::Color;

/// A role as three bits, not all zero.
pub(crate) type Code = u8;

/// Quad-bitboards: bit `n` of the code of each square's piece is in `planes[n]`. The side to move
/// is not stored.
#[derive(Clone, Copy)]
pub struct Boards<S: Simd, const WORDS: usize> {
    pub(crate) planes: [Bitboards<S, WORDS>; 3],
    pub(crate) white: Bitboards<S, WORDS>,
    /// Chess's castling rooks and en passant square.
    pub(crate) rights: Bitboards<S, 1>,
}

impl<S: Simd, const WORDS: usize> Boards<S, WORDS> {
    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboards<S, WORDS> {
        vectorized!(self.white, self.planes[0] | self.planes[1] | self.planes[2])
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboards<S, WORDS> {
        color.pick(self.white, self.occupied() - self.white)
    }

    /// The pieces with this code, of both sides.
    #[inline(always)]
    pub(crate) fn all(&self, code: Code) -> Bitboards<S, WORDS> {
        vectorized!(self.white, {
            let mut differing = Bitboards::empty(self.white.simd());
            unrolled!(bit in [0, 1, 2] => differing |= self.planes[bit] ^ self.plane_of(code, bit));
            !differing
        })
    }

    /// The boards without the black pieces on these squares.
    #[inline(always)]
    pub(crate) fn lifted(mut self, squares: Bitboards<S, WORDS>) -> Self {
        unrolled!(bit in [0, 1, 2] => self.planes[bit] -= squares);
        self
    }

    /// The boards with a black piece on a square, in place of any that was there.
    #[inline(always)]
    pub(crate) fn landed(self, code: Code, square: Bitboards<S, WORDS>) -> Self {
        let mut next = self.lifted(square);
        unrolled!(bit in [0, 1, 2] => next.planes[bit] |= square & self.plane_of(code, bit));
        next.white -= square;
        next.rights -= Bitboards([square.0[0]]);
        next
    }

    /// Every square if the code has this bit, and otherwise none.
    #[inline(always)]
    fn plane_of(&self, code: Code, bit: usize) -> Bitboards<S, WORDS> {
        let word = u64::from(code >> bit & 1).wrapping_neg();
        Bitboards([S::u64s::splat(self.white.simd(), word); WORDS])
    }
}
