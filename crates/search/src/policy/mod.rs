//! The policy: how likely each quiet move is to be the best, as learnt from self-play. It knows a
//! position before the histories have met it.
//!
//! Each piece on its square has a row of weights, with one for each square that a piece of the mover
//! can stand on. The rows' sum thus says how well each piece would stand anywhere. A move's logit is
//! what its piece gains by that, plus a weight for the move's tactics.

mod cache;
mod file;
mod inputs;

use std::marker::PhantomData;

use nnue::Features;

pub(crate) use cache::SumCache;
pub use file::PolicyError;
pub use inputs::{PolicyInputs, PolicyTerms};

/// The weights in a row. Xiangqi leaves the last few unused.
pub const POLICY_ROW: usize = 384;
/// A logit of this much doubles a move's odds.
pub const POLICY_ONE: i32 = 32;
/// A move's tactics say more than any one piece does, so their weight counts this many times.
pub const TACTICS_SCALE: i32 = 4;
/// Keeps a move's odds within a float, and its score within the picker's rank.
const LARGEST_LOGIT: i32 = 32 * POLICY_ONE;

/// A policy's quantised weights.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Policy<G: Features> {
    rows: Vec<Row>,
    game: PhantomData<G>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Row([i8; POLICY_ROW]);

/// A sum of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Sum([i16; POLICY_ROW]);

impl<G: Features> Policy<G> {
    /// The last row, which has the weights of tactics. Before it is a row for each of the network's
    /// inputs, and then another for each, which is added if that piece is marked.
    pub const TACTICS_ROW: usize = 2 * G::INPUTS;

    /// The policy whose row of each number, up to [`Policy::TACTICS_ROW`], is `row(number)`.
    pub fn from_fn(row: impl FnMut(usize) -> [i8; POLICY_ROW]) -> Self {
        Self { rows: (0..=Self::TACTICS_ROW).map(row).map(Row).collect(), game: PhantomData }
    }

    #[inline(always)]
    pub(crate) fn logit(&self, sum: &Sum, terms: PolicyTerms) -> i32 {
        let tactics = self.rows[Self::TACTICS_ROW].0[terms.tactics];
        let gain = i32::from(sum.0[terms.to] - sum.0[terms.from]);
        (gain + TACTICS_SCALE * i32::from(tactics)).clamp(-LARGEST_LOGIT, LARGEST_LOGIT)
    }

    /// Adds a row to `sum` if `SIGN` is 1, and takes it away if it is -1.
    #[inline(always)]
    fn add<const SIGN: i16>(&self, sum: &mut Sum, row: usize) {
        for (sum, &weight) in sum.0.iter_mut().zip(&self.rows[row].0) {
            *sum += SIGN * i16::from(weight);
        }
    }
}

/// The denominator of a softmax, by which logits become log-probabilities. A float's bits are
/// nearly its logarithm, so it needs no library call, and every machine finds the same.
#[derive(Default)]
pub(crate) struct LogSumExp(f32);

impl LogSumExp {
    /// A step of one in a logit, in a float's bits.
    const STEP: i32 = (1 << (f32::MANTISSA_DIGITS - 1)) / POLICY_ONE;
    const BITS_OF_ONE: i32 = 1f32.to_bits() as i32;

    #[inline(always)]
    pub(crate) fn add(&mut self, logit: i32) {
        self.0 += f32::from_bits((Self::BITS_OF_ONE + logit * Self::STEP) as u32);
    }

    #[inline(always)]
    pub(crate) fn value(&self) -> i32 {
        (self.0.to_bits() as i32 - Self::BITS_OF_ONE) / Self::STEP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_softmax_is_right_to_within_an_eighth() {
        for logits in [&[0][..], &[-500, -500], &[17, -40, 3, 90, 88], &[-150; 200], &[1024, -1024]]
        {
            let mut total = LogSumExp::default();
            logits.iter().for_each(|&logit| total.add(logit));
            let odds = |logit| (f64::from(logit - total.value()) / f64::from(POLICY_ONE)).exp2();
            let probability: f64 = logits.iter().map(|&logit| odds(logit)).sum();
            assert!((probability - 1.0).abs() < 0.125, "{logits:?} sum to {probability}");
        }
    }
}
