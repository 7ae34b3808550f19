//! Runs of 32 numbers, which the compiler turns into whole vector registers on every tier.

use core_bitboard::cpu::Isa;
use core_bitboard::cpu::fearless_simd::f32x16;
use core_bitboard::cpu::fearless_simd::prelude::*;
use nnue::LANES;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(super) struct Block(pub(super) [f32; LANES]);

impl Block {
    #[inline(always)]
    pub(super) fn from_fn(mut lane: impl FnMut(usize) -> f32) -> Self {
        let mut block = Self([0.0; LANES]);
        for index in 0..LANES {
            block.0[index] = lane(index);
        }
        block
    }

    #[inline(always)]
    pub(super) fn load<I: Isa>(&self, isa: I) -> Registers<I> {
        let ((low, high), simd) = (self.0.split_at(LANES / 2), isa.simd());
        Registers { isa, low: f32x16::from_slice(simd, low), high: f32x16::from_slice(simd, high) }
    }

    /// Sums by halves, since the compiler may not reorder a plain sum into vectors.
    #[inline(always)]
    pub(super) fn sum(self) -> f32 {
        let eight: [f32; 8] = std::array::from_fn(|i| {
            (self.0[i] + self.0[i + 8]) + (self.0[i + 16] + self.0[i + 24])
        });
        let four: [f32; 4] = std::array::from_fn(|i| eight[i] + eight[i + 4]);
        (four[0] + four[2]) + (four[1] + four[3])
    }
}

/// A block in vector registers. Left to itself, the compiler vectorises a loop of sums across the
/// blocks, or two lanes at a time, and either is several times slower.
#[derive(Clone, Copy)]
pub(super) struct Registers<I: Isa> {
    isa: I,
    low: f32x16<I::Simd>,
    high: f32x16<I::Simd>,
}

impl<I: Isa> Registers<I> {
    #[inline(always)]
    pub(super) fn add(&mut self, block: &Block) {
        let other = block.load(self.isa);
        self.low += other.low;
        self.high += other.high;
    }

    /// With each number brought within `limit` of zero.
    #[inline(always)]
    pub(super) fn clamped(self, limit: f32) -> Self {
        let (low, high) = (self.low.max(-limit).min(limit), self.high.max(-limit).min(limit));
        Self { low, high, ..self }
    }

    #[inline(always)]
    pub(super) fn add_to(mut self, block: &mut Block) {
        self.add(block);
        *block = self.block();
    }

    #[inline(always)]
    pub(super) fn block(self) -> Block {
        let mut block = Block::default();
        self.low.store_slice(&mut block.0[..LANES / 2]);
        self.high.store_slice(&mut block.0[LANES / 2..]);
        block
    }
}

#[inline(always)]
pub(super) fn add(isa: impl Isa, target: &mut [Block], source: &[Block]) {
    for (target, source) in target.iter_mut().zip(source) {
        source.load(isa).add_to(target);
    }
}
