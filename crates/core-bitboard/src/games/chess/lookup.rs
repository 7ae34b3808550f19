//! Where each chess piece reaches, from the tables that `build/chess.rs` writes.

use super::{Bitboard, Square};
use crate::cpu::Isa;
use crate::{Bitboard as Set, Color};

include!(concat!(env!("OUT_DIR"), "/chess_tables.rs"));

/// How to find a rook's or bishop's attacks from one square.
#[repr(C, align(64))]
struct Slider {
    /// The two lines through the square, and the slides along each by the pieces on it.
    lines: [u64; 2],
    slides: [&'static [u8; 256]; 2],
    /// The attacks on an empty board.
    rays: u64,
    /// The squares on which a piece would shorten a ray.
    blockers: u64,
    factor: u64,
    offset: u32,
    shift: u32,
}

impl Slider {
    #[inline(always)]
    fn attacks(&self, isa: impl Isa, occupied: Bitboard) -> Bitboard {
        Set(match (self.along(isa, 0, occupied), self.along(isa, 1, occupied)) {
            (Some(first), Some(second)) => first | second,
            _ => self.by_magic(occupied),
        })
    }

    /// All lines share one table of 2 kB, which a search cannot push out of the cache.
    #[inline(always)]
    fn along(&self, isa: impl Isa, line: usize, occupied: Bitboard) -> Option<u64> {
        let pieces = isa.pext(occupied.0, self.lines[line])? as u8;
        isa.pdep(self.slides[line][usize::from(pieces)].into(), self.lines[line])
    }

    #[inline(always)]
    fn by_magic(&self, occupied: Bitboard) -> u64 {
        let index = (occupied.0 & self.blockers).wrapping_mul(self.factor) >> self.shift;
        SLIDES_BY_MAGIC[self.offset as usize + index as usize]
    }
}

/// The remainder spares a bounds check, and vanishes where the compiler knows the range.
#[inline(always)]
fn slot(square: Square) -> usize {
    square.index() % 64
}

/// A rook's attacks: each ray up to and including its first piece.
#[inline(always)]
pub fn rook(isa: impl Isa, from: Square, occupied: Bitboard) -> Bitboard {
    ROOK[slot(from)].attacks(isa, occupied)
}

/// A bishop's attacks: each ray up to and including its first piece.
#[inline(always)]
pub fn bishop(isa: impl Isa, from: Square, occupied: Bitboard) -> Bitboard {
    BISHOP[slot(from)].attacks(isa, occupied)
}

/// A rook's attacks on an empty board.
#[inline(always)]
pub fn rook_rays(from: Square) -> Bitboard {
    Set(ROOK[slot(from)].rays)
}

/// A bishop's attacks on an empty board.
#[inline(always)]
pub fn bishop_rays(from: Square) -> Bitboard {
    Set(BISHOP[slot(from)].rays)
}

/// The squares on which a piece would shorten one of the rook's rays.
#[inline(always)]
pub(super) fn rook_blockers(from: Square) -> Bitboard {
    Set(ROOK[slot(from)].blockers)
}

#[inline(always)]
pub(super) fn bishop_blockers(from: Square) -> Bitboard {
    Set(BISHOP[slot(from)].blockers)
}

/// A knight's leaps.
#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Set(KNIGHT[slot(from)])
}

/// A king's steps.
#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Set(KING[slot(from)])
}

/// The squares on which a pawn of `color` captures.
#[inline(always)]
pub(super) fn pawn(color: Color, from: Square) -> Bitboard {
    Set(PAWN[color.index()][slot(from)])
}

/// The squares strictly between two that share a line, and none otherwise.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Set(BETWEEN[slot(from)][slot(to)])
}
