//! How the occupied points of a line become a table index. The build script shares this file.
//!
//! The 90 points are bits 19 to 108, so the river runs between the two words of the `u128` and no
//! rank straddles them.

/// Lays the two words over each other. Points less than 64 apart stay distinct.
#[inline(always)]
pub(crate) fn fold(points: u128) -> u64 {
    points as u64 | (points >> 64) as u64
}

/// The rank and the file through one point.
#[derive(Debug)]
#[repr(align(64))]
pub(crate) struct Cross {
    pub(crate) rank: u128,
    pub(crate) file: u128,
    pub(crate) file_factor: u64,
    /// Where the rank starts in its word.
    pub(crate) rank_shift: u32,
    /// The point's file and rank, which would otherwise take a division.
    pub(crate) place: [u8; 2],
}

impl Cross {
    /// Interleaves the file's two halves five bits apart, then gathers them by one multiplication.
    #[inline(always)]
    pub(crate) fn file_index(&self, occupied: u128) -> usize {
        let on_file = occupied & self.file;
        let interleaved = on_file as u64 >> 14 | (on_file >> 64) as u64;
        (interleaved.wrapping_mul(self.file_factor) >> 54) as usize
    }
}
