//! The vector arithmetic of a network. It is all wrapping integer work, so every tier agrees.

use core_bitboard::cpu::Isa;
use core_bitboard::cpu::fearless_simd::prelude::*;
use core_bitboard::cpu::fearless_simd::{i16x32, i32x16};

use crate::LANES;

/// An accumulator's value of 1.0, often called QA.
pub(crate) const ACCUMULATOR_ONE: i16 = 255;

/// One cache line of neurons. A layer is a slice of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Block(pub(crate) [i16; LANES]);

impl Block {
    #[inline(always)]
    pub(crate) fn load<I: Isa>(&self, isa: I) -> i16x32<I::Simd> {
        i16x32::load_array_ref(isa.simd(), &self.0)
    }
}

/// `target = source + added rows - removed rows`, in one pass.
#[inline(always)]
pub(crate) fn update<const ADDED: usize, const REMOVED: usize>(
    isa: impl Isa,
    target: &mut [Block],
    source: &[Block],
    added: [&[Block]; ADDED],
    removed: [&[Block]; REMOVED],
) {
    for (index, (target, source)) in target.iter_mut().zip(source).enumerate() {
        let mut sum = source.load(isa);
        for row in added {
            sum += row[index].load(isa);
        }
        for row in removed {
            sum -= row[index].load(isa);
        }
        sum.store_array(&mut target.0);
    }
}

#[inline(always)]
pub(crate) fn add(isa: impl Isa, target: &mut [Block], row: &[Block]) {
    for (target, row) in target.iter_mut().zip(row) {
        (target.load(isa) + row.load(isa)).store_array(&mut target.0);
    }
}

/// The output layer: the sum of `SCReLU(x) × weight`, where SCReLU is `clamp(x, 0, 1)²`.
#[inline(always)]
pub(crate) fn screlu_dot<const RUNS: usize>(
    isa: impl Isa,
    runs: [(&[Block], &[Block]); RUNS],
) -> i32 {
    let mut sum = i32x16::splat(isa.simd(), 0);
    for (accumulator, weights) in runs {
        for (accumulator, weights) in accumulator.iter().zip(weights) {
            let clamped = accumulator.load(isa).max(0).min(ACCUMULATOR_ONE);
            // Weights are small enough for this product to fit 16 bits; the second one widens.
            sum += (clamped * weights.load(isa)).pairwise_dot_product(clamped);
        }
    }
    sum.reduce_sum()
}
