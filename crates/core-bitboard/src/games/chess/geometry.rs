//! Attack lookups, and lines and steps for whole sets of squares: the tools of an evaluation.
//!
//! The sliders' lookups take the CPU tier, for hot code under [`dispatch!`](crate::dispatch).
//! Elsewhere, [`Piece::attacks`](crate::Piece::attacks) is handier.

pub use super::attacks::pawn_attacks;
pub use super::fill::Fill;
pub use super::lookup::{between, bishop, bishop_rays, king, knight, rook, rook_rays};
use super::{Bitboard, FILE_A, FILE_H, forward};
use crate::color::with_constant;
use crate::{Bitboard as Set, Color};

/// The squares of the same colour as h1.
pub const LIGHT_SQUARES: Bitboard = Set(0x55aa_55aa_55aa_55aa);

impl From<u64> for Bitboard {
    #[inline(always)]
    fn from(bits: u64) -> Self {
        Set(bits)
    }
}

impl From<Bitboard> for u64 {
    #[inline(always)]
    fn from(set: Bitboard) -> Self {
        set.0
    }
}

/// A rank as `color` counts them, from 1 to 8.
#[inline(always)]
pub fn rank(color: Color, number: u32) -> Bitboard {
    Set(0xff << (8 * color.pick(number - 1, 8 - number)))
}

/// A file, from 0 for file a to 7.
#[inline(always)]
pub fn file(index: usize) -> Bitboard {
    Set(FILE_A.0 << index)
}

/// The set with the first rank and the last swapped.
#[inline(always)]
pub fn upside_down(set: Bitboard) -> Bitboard {
    Set(set.0.swap_bytes())
}

/// The squares to the left and right of the set.
#[inline(always)]
pub fn beside(set: Bitboard) -> Bitboard {
    (set - FILE_A).shift(-1) | (set - FILE_H).shift(1)
}

/// The set, one pawn's step of `color` further on.
#[inline(always)]
pub fn advanced(color: Color, set: Bitboard) -> Bitboard {
    set.shift(forward(color))
}

/// All squares in front of the set, as `color` faces.
#[inline(always)]
pub fn ahead(color: Color, set: Bitboard) -> Bitboard {
    with_constant!(color, color => {
        let mut span = advanced(color, set);
        for ranks in [1, 2, 4] {
            span |= span.shift(ranks * forward(color));
        }
        span
    })
}
