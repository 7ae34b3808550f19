//! Where each xiangqi piece reaches, from the tables that `build/xiangqi.rs` writes.

use super::hashing::{Cross, fold};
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

#[inline(always)]
fn rank_index(cross: &Cross, occupied: Bitboard) -> usize {
    (fold(occupied.0 & cross.rank) >> cross.rank_shift) as usize % 512
}

#[inline(always)]
fn slide(
    by_rank: &[[u64; 512]; 9],
    by_file: &[[u128; 1024]; 10],
    from: Square,
    occupied: Bitboard,
) -> Bitboard {
    let cross = &CROSS[from.index()];
    let [file, rank] = cross.place.map(usize::from);
    let sideways = u128::from(by_rank[file][rank_index(cross, occupied)] << cross.rank_shift);
    let lengthways = by_file[rank][cross.file_index(occupied.0)];
    Set((sideways << 64 | sideways) & cross.rank | lengthways & cross.file)
}

/// A chariot's attacks: each ray up to and including its first piece.
#[inline(always)]
pub fn chariot(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&CHARIOT_RANK, &CHARIOT_FILE, from, occupied)
}

/// Each ray up to its first piece, and the second piece on it.
#[inline(always)]
pub(super) fn cannon(from: Square, occupied: Bitboard) -> Bitboard {
    slide(&CANNON_RANK, &CANNON_FILE, from, occupied)
}

/// Up, down, right and left: the steps to the first piece and to the second, or 255 if there is none.
#[inline(always)]
pub fn blockers(from: Square, occupied: Bitboard) -> [[u8; 2]; 4] {
    let cross = &CROSS[from.index()];
    let [file, rank] = cross.place.map(usize::from);
    let [up, down] = BLOCKERS_FILE[rank][cross.file_index(occupied.0)];
    let [right, left] = BLOCKERS_RANK[file][rank_index(cross, occupied)];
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
