//! Passes over a dataset, in batches whose gradients the threads share out.

use core_bitboard::cpu::Cpu;
use core_bitboard::dispatch;
use nnue::Features;
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rayon::prelude::*;

use super::block::{self, Block};
use super::model::Model;
use super::optimiser::Optimiser;
use crate::Dataset;
use crate::sample::Sample;

/// The batch that learning rates are given for.
pub(super) const BATCH: usize = 4096;

/// A step passes over all weights, which can cost more than its gradient. So a dataset that gives
/// steps enough has larger batches.
pub(super) fn batch_size<G: Features>(dataset: &Dataset<G>) -> usize {
    BATCH * (dataset.positions() / 5_000_000).clamp(1, 4)
}

pub(super) struct Trainer<G: Features> {
    pub(super) optimiser: Optimiser<G>,
    decay: f32,
    model: Model<G>,
    /// One for each thread.
    pub(super) gradients: Vec<Vec<Block>>,
}

impl<G: Features> Trainer<G> {
    pub(super) fn new(optimiser: Optimiser<G>, decay: f32) -> Self {
        let gradients = vec![optimiser.layout.zeros(); rayon::current_num_threads()];
        Self { model: Model::of(&optimiser.network()), optimiser, decay, gradients }
    }

    /// Pass `number` of `count`, from 0, in random order. It returns the mean loss. `before_step` gets
    /// the share of all passes that the step completes, and gives the learning rate.
    ///
    /// Output weights are quantised so coarsely that it would bias the scores of each bucket. So the
    /// second half of the last pass keeps them rounded, and the other weights make up for it.
    pub(super) fn epoch(
        &mut self,
        dataset: &Dataset<G>,
        (number, count): (u32, u32),
        rng: &mut SmallRng,
        mut before_step: impl FnMut(&mut Optimiser<G>, f32) -> f32,
    ) -> f64 {
        let mut order: Vec<u32> = (0..dataset.positions() as u32).collect();
        order.shuffle(rng);
        let size = batch_size(dataset);
        // Adam's noise stays the same if the rate grows with the root of the batch.
        let scale = (size as f32 / BATCH as f32).sqrt();
        let (steps, mut loss) = (order.len().div_ceil(size), 0.0);
        for (step, indices) in (1..).zip(order.chunks(size)) {
            let done = (number as f32 + step as f32 / steps as f32) / count as f32;
            let rate = before_step(&mut self.optimiser, done);
            loss += self.step(&batch(dataset, indices, rng), scale * rate);
            if number + 1 == count && 2 * step > steps {
                self.optimiser.layout.round_outputs(&mut self.optimiser.values);
            }
        }
        loss / order.len() as f64
    }

    /// Learns from one batch, and returns its summed loss.
    pub(super) fn step(&mut self, samples: &[Sample], rate: f32) -> f64 {
        let loss = self.find_gradient(samples);
        self.optimiser.step(&mut self.gradients[0], samples.len(), rate, self.decay);
        loss
    }

    /// Leaves the gradient in the first of `gradients`, which must all be zero before.
    pub(super) fn find_gradient(&mut self, samples: &[Sample]) -> f64 {
        let mut gradients = std::mem::take(&mut self.gradients);
        let (model, share) = (self.model(), samples.len().div_ceil(gradients.len()));
        let shares = samples.par_chunks(share).zip(&mut gradients);
        let loss = shares.map(|(samples, gradient)| model.loss(samples, Some(gradient))).sum();
        if let [total, others @ ..] = &mut gradients[..] {
            for other in others {
                dispatch!(Cpu::current(), isa => block::add(isa, total, other));
                other.fill(Block::default());
            }
            self.optimiser.layout.spread(total);
        }
        self.gradients = gradients;
        loss
    }

    /// The model of the present values.
    pub(super) fn model(&mut self) -> &Model<G> {
        self.optimiser.layout.combine(&self.optimiser.values, &mut self.model.weights);
        &self.model
    }
}

fn batch<G: Features>(dataset: &Dataset<G>, indices: &[u32], rng: &mut SmallRng) -> Vec<Sample> {
    let mut samples: Vec<Sample> =
        indices.iter().map(|&index| dataset.training[index as usize]).collect();
    if !G::MIRRORS_BY_KING {
        samples.iter_mut().filter(|_| rng.random()).for_each(|sample| *sample = sample.mirrored());
    }
    samples
}

/// The mean squared error. NaN without samples.
pub(super) fn mean_loss<G: Features>(model: &Model<G>, samples: &[Sample]) -> f64 {
    let losses = samples.par_chunks(BATCH).map(|samples| model.loss(samples, None));
    losses.sum::<f64>() / samples.len() as f64
}
