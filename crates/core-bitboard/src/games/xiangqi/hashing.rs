//! How the occupied points of a line become a table index. The build script shares this file.
//!
//! The 90 points are bits 19 to 108, so the river runs between the two words of the `u128` and no
//! rank straddles them.

/// How far Red's half of a file moves down to lie between the points of Black's.
pub(crate) const INTERLEAVING: u32 = 14;

/// The sets of points that one entry of a line's table holds. On a rank they lie nine bits apart. On
/// a file they lie one bit apart, each interleaved.
#[derive(Clone, Copy)]
pub(crate) enum Reach {
    /// Each ray up to and including its first piece.
    Open,
    /// From behind that piece up to and including the second.
    Screened,
    /// The empty points before the first piece, and the second piece.
    Cannon,
}

/// Lays the two words over each other. Points less than 64 apart stay distinct.
#[inline(always)]
pub(crate) fn fold(points: u128) -> u64 {
    points as u64 | (points >> 64) as u64
}

/// Interleaves a file's two halves five bits apart, then gathers them by one multiplication.
#[inline(always)]
pub(crate) fn file_index(on_file: u128, factor: u64) -> usize {
    let interleaved = on_file as u64 >> INTERLEAVING | (on_file >> 64) as u64;
    (interleaved.wrapping_mul(factor) >> 54) as usize
}
