//! Where each xiangqi piece reaches, from the tables that `build/xiangqi.rs` writes.

use super::hashing::{INTERLEAVING, Reach, file_index, fold};
use super::{Bitboard, Square};
use crate::{Bitboard as Set, Color};

include!(concat!(env!("OUT_DIR"), "/xiangqi_tables.rs"));

/// The leaps from one point, by which of at most four blocking points are occupied.
struct Leaper {
    blockers: u128,
    factor: u64,
    targets: [u128; 16],
}

impl Leaper {
    #[inline(always)]
    fn targets(&self, occupied: Bitboard) -> Bitboard {
        Set(self.targets
            [(fold(occupied.0 & self.blockers).wrapping_mul(self.factor) >> 60) as usize])
    }
}

/// What lies along a line from one place on it, by the line's occupancy. The entries are small,
/// since a search keeps pushing them out of the cache.
struct Line<Entry, const OCCUPANCIES: usize> {
    reaches: [Entry; OCCUPANCIES],
    blockers: [[[i8; 2]; 2]; OCCUPANCIES],
}

/// The rank and the file through one point.
#[repr(align(64))]
struct Cross {
    rank: u128,
    file: u128,
    along_rank: &'static Line<u32, 512>,
    along_file: &'static Line<u64, 1024>,
    file_factor: u64,
    /// Where the rank starts in its word.
    rank_shift: u32,
    /// The file's number.
    file_shift: u32,
}

impl Cross {
    #[inline(always)]
    fn rank_index(&self, occupied: Bitboard) -> usize {
        (fold(occupied.0 & self.rank) >> self.rank_shift) as usize % 512
    }

    #[inline(always)]
    fn file_index(&self, occupied: Bitboard) -> usize {
        file_index(occupied.0 & self.file, self.file_factor)
    }

    #[inline(always)]
    fn reach(&self, reach: Reach, occupied: Bitboard) -> Bitboard {
        let sideways = self.along_rank.reaches[self.rank_index(occupied)] >> (9 * reach as u32);
        let sideways = u128::from(u64::from(sideways) << self.rank_shift);
        let lengthways = self.along_file.reaches[self.file_index(occupied)] << self.file_shift;
        let (low, high) = (lengthways << (INTERLEAVING - reach as u32), lengthways >> reach as u32);
        Set((sideways << 64 | sideways) & self.rank
            | (u128::from(high) << 64 | u128::from(low)) & self.file)
    }
}

/// A chariot's attacks: each ray up to and including its first piece.
#[inline(always)]
pub fn chariot(from: Square, occupied: Bitboard) -> Bitboard {
    CROSS[from.index()].reach(Reach::Open, occupied)
}

/// A cannon's attacks: each ray from behind its first piece, up to and including the second.
#[inline(always)]
pub fn behind_screens(from: Square, occupied: Bitboard) -> Bitboard {
    CROSS[from.index()].reach(Reach::Screened, occupied)
}

/// A cannon's moves: each ray up to its first piece, and the second piece on it.
#[inline(always)]
pub(super) fn cannon(from: Square, occupied: Bitboard) -> Bitboard {
    CROSS[from.index()].reach(Reach::Cannon, occupied)
}

/// Up, down, right and left: how far the indices of the first piece and of the second are from that
/// of `from`. Where there is none, it is [`i8::MIN`].
#[inline(always)]
pub fn blockers(from: Square, occupied: Bitboard) -> [[i8; 2]; 4] {
    let cross = &CROSS[from.index()];
    let [up, down] = cross.along_file.blockers[cross.file_index(occupied)];
    let [right, left] = cross.along_rank.blockers[cross.rank_index(occupied)];
    [up, down, right, left]
}

/// The leaps whose legs are free.
#[inline(always)]
pub fn horse(from: Square, occupied: Bitboard) -> Bitboard {
    HORSE[from.index()].targets(occupied)
}

/// Where a horse attacks `to` from. Its leg is then a diagonal neighbour of `to`.
#[inline(always)]
pub fn horse_origins(to: Square, occupied: Bitboard) -> Bitboard {
    HORSE_REVERSED[to.index()].targets(occupied)
}

#[inline(always)]
pub(super) fn horse_legs(from: Square) -> Bitboard {
    Set(HORSE[from.index()].blockers)
}

/// The point that blocks the leap of a horse on `from` to `to`.
#[inline(always)]
pub(super) fn horse_leg(from: Square, to: Square) -> Bitboard {
    Set(HORSE[from.index()].blockers & HORSE_REVERSED[to.index()].blockers)
}

/// The leaps whose eyes are free.
#[inline(always)]
pub fn elephant(from: Square, occupied: Bitboard) -> Bitboard {
    ELEPHANT[from.index()].targets(occupied)
}

#[inline(always)]
pub(super) fn elephant_eyes(from: Square) -> Bitboard {
    Set(ELEPHANT[from.index()].blockers)
}

/// The diagonal steps within a palace.
#[inline(always)]
pub fn advisor(from: Square) -> Bitboard {
    Set(ADVISOR[from.index()])
}

/// The straight steps within a palace.
#[inline(always)]
pub fn general(from: Square) -> Bitboard {
    Set(GENERAL[from.index()])
}

/// Where a soldier of `color` attacks `to` from.
#[inline(always)]
pub fn soldier_origins(color: Color, to: Square) -> Bitboard {
    Set(SOLDIER_REVERSED[color.index()][to.index()])
}

/// The other points of the rank and the file through a point.
#[inline(always)]
pub fn cross(through: Square) -> Bitboard {
    let cross = &CROSS[through.index()];
    Set(cross.rank ^ cross.file)
}

/// The points strictly between two that share a rank or file, and none otherwise.
#[inline(always)]
pub fn between(from: Square, to: Square) -> Bitboard {
    Set(BETWEEN[from.index()][to.index()])
}

/// Two loads are quicker than shifting a `u128`.
#[inline(always)]
pub(super) fn point(square: Square) -> Bitboard {
    Set(POINT[square.index()])
}

/// The points on which a piece can block a horse that attacks `to`.
#[inline(always)]
pub(super) fn horse_origin_legs(to: Square) -> Bitboard {
    Set(HORSE_REVERSED[to.index()].blockers)
}
