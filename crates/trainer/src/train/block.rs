//! Runs of 32 numbers, which the compiler turns into whole vector registers on every tier.

use std::ops::AddAssign;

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

impl AddAssign for Block {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        for index in 0..LANES {
            self.0[index] += other.0[index];
        }
    }
}

#[inline(always)]
pub(super) fn add(target: &mut [Block], source: &[Block]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += *source;
    }
}
