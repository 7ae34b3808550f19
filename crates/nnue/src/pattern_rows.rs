//! The patterns' weights, and their sum for a position.
//!
//! A position shows over a hundred patterns, whose rows lie far apart. So a row is kept at a byte
//! a weight, which makes it one cache line.

use core_bitboard::Position;
use core_bitboard::cpu::Isa;
use core_bitboard::cpu::fearless_simd::i16x32;
use core_bitboard::cpu::fearless_simd::prelude::*;

use crate::kernels::Block;
use crate::{Features, LANES, PatternSink, Placement};

/// The number of neurons that see patterns. Their sums stay in registers.
pub const PATTERN_WIDTH: usize = 2 * LANES;
/// What makes the weight in a lane's low byte positive, so that it borrows nothing from the high one.
const OFFSET: i16 = 128;

/// A row for each pattern. Each lane of a row's block holds two weights: one of the first neurons
/// in its low byte, and the one [`LANES`] further on in its high byte.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PatternRows {
    rows: Vec<Block>,
    /// If some weights do not fit a byte, the multiples of 256 that all of them lack.
    excess: Option<Vec<Block>>,
}

impl PatternRows {
    pub(crate) fn new(weights: &[i16]) -> Self {
        let excess = |&weight: &i16| (weight.wrapping_add(OFFSET) >> 8) as u8;
        let (bytes, excess): (Vec<u8>, Vec<u8>) =
            weights.iter().map(|weight| (*weight as u8, excess(weight))).unzip();
        let has_excess = excess.iter().any(|&byte| byte != 0);
        Self { rows: pack(&bytes), excess: has_excess.then(|| pack(&excess)) }
    }

    /// From weights that are signed bytes.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Self {
        Self { rows: pack(bytes), excess: None }
    }

    pub(crate) fn fit_bytes(&self) -> bool {
        self.excess.is_none()
    }

    /// The inverse of [`PatternRows::new`].
    pub(crate) fn weights(&self) -> Vec<i16> {
        let mut weights: Vec<i16> = self.rows.iter().flat_map(unpack).collect();
        let excess = self.excess.iter().flatten().flat_map(unpack);
        for (weight, excess) in weights.iter_mut().zip(excess) {
            *weight = weight.wrapping_add(excess << 8);
        }
        weights
    }

    /// The first neurons of `accumulator`, with the rows of the position's patterns added.
    #[inline(always)]
    pub(crate) fn add<G: Features>(
        &self,
        isa: impl Isa,
        position: &Position<G>,
        accumulator: &[Block],
    ) -> [Block; 2] {
        let mut sums = sum(isa, position, &self.rows);
        if let Some(excess) = &self.excess {
            let excess = sum(isa, position, excess);
            sums = [sums[0] + (excess[0] << 8), sums[1] + (excess[1] << 8)];
        }
        let (first, second) = (accumulator[0].load(isa), accumulator[1].load(isa));
        [Block((first + sums[0]).into()), Block((second + sums[1]).into())]
    }
}

fn pack(bytes: &[u8]) -> Vec<Block> {
    let lane = |low: u8, high: u8| i16::from_le_bytes([low.wrapping_add(OFFSET as u8), high]);
    let rows = bytes.as_chunks::<PATTERN_WIDTH>().0.iter();
    rows.map(|row| Block(std::array::from_fn(|at| lane(row[at], row[LANES + at])))).collect()
}

fn unpack(row: &Block) -> impl Iterator<Item = i16> {
    row.0.map(|lane| (lane & 0xff) - OFFSET).into_iter().chain(row.0.map(|lane| lane >> 8))
}

/// The sum of the rows of a position's patterns. It is a function of its own, which all widths share.
#[inline(always)]
fn sum<G: Features, I: Isa>(
    isa: I,
    position: &Position<G>,
    rows: &[Block],
) -> [i16x32<I::Simd>; 2] {
    isa.enter(
        #[inline(always)]
        || {
            // One check here spares one for most patterns.
            assert!(rows.len() >= G::BASIC_PATTERNS);
            let zero = i16x32::splat(isa.simd(), 0);
            let mut sum = Sum { isa, rows, count: 0, lanes: zero, high_bytes: zero };
            G::find_patterns(isa, &Placement::of(position), rows.len(), &mut sum);
            let Sum { count, lanes, high_bytes, .. } = sum;
            [lanes - (high_bytes << 8) - count.wrapping_mul(OFFSET), high_bytes]
        },
    )
}

/// Sums whole lanes and their high bytes. The low bytes' sum is the difference.
struct Sum<'a, I: Isa> {
    isa: I,
    rows: &'a [Block],
    count: i16,
    lanes: i16x32<I::Simd>,
    high_bytes: i16x32<I::Simd>,
}

impl<I: Isa> PatternSink for Sum<'_, I> {
    #[inline(always)]
    fn see(&mut self, pattern: usize) {
        let row = self.rows[pattern].load(self.isa);
        self.count += 1;
        self.lanes += row;
        self.high_bytes += row >> 8;
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, dispatch};
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::games::testing::patterns;

    #[test]
    fn packed_rows_keep_and_sum_weights_of_any_size() {
        let fen = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w";
        let (position, mut rng) = (fen.parse().unwrap(), SmallRng::seed_from_u64(1));
        for (range, fit_bytes) in
            [(-128..=127, true), (-128..=128, false), (i16::MIN..=i16::MAX, false)]
        {
            let count = Chess::PATTERNS * PATTERN_WIDTH;
            let weights: Vec<i16> = (0..count).map(|_| rng.random_range(range.clone())).collect();
            let rows = PatternRows::new(&weights);
            assert!(rows.weights() == weights);
            assert_eq!(rows.fit_bytes(), fit_bytes);

            let mut expected = [7_i16; PATTERN_WIDTH];
            for pattern in patterns::<Chess>(fen) {
                for (sum, weight) in expected.iter_mut().zip(&weights[pattern * PATTERN_WIDTH..]) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
            for cpu in Cpu::available() {
                let start = [Block([7; LANES]); 2];
                let sums = dispatch!(cpu, isa => rows.add::<Chess>(isa, &position, &start));
                assert_eq!([sums[0].0, sums[1].0].as_flattened(), expected, "{cpu}");
            }
        }
    }
}
