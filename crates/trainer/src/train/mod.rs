//! Training a network on a dataset.

mod block;
mod checkpoint;
mod model;
mod parameters;
#[cfg(test)]
mod tests;

use std::f32::consts::PI;
use std::fs;
use std::path::Path;

use files::InFile;
use nnue::{Features, Network, Shape, Weights};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::dataset::Sample;
use crate::{Dataset, Error};
use block::Block;
use model::{Layout, Model};
use parameters::Parameters;

const BATCH: usize = 4096;
/// The rate rises over this many steps, while the optimiser's averages fill.
const WARM_UP_STEPS: f32 = 100.0;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig {
    /// The size of the network.
    pub shape: Shape,
    /// Passes over the data.
    pub epochs: u32,
    /// The highest learning rate, from which it falls by a cosine to a hundredth.
    pub rate: f32,
    /// Weight decay: how strongly an input's weights are drawn towards those of similar inputs.
    pub decay: f32,
    /// Whether decay spares what the starting network has learnt, and acts only on changes to it.
    pub is_anchored: bool,
    /// Decides the first weights and the order of the data.
    pub seed: u64,
}

impl TrainingConfig {
    /// The usual [`TrainingConfig::decay`].
    pub const DECAY: f32 = 1.0;
    /// The usual [`TrainingConfig::seed`].
    pub const SEED: u64 = 1;

    /// For a network that must learn all that it knows from this data.
    pub fn from_scratch(shape: Shape) -> Self {
        let (decay, seed) = (Self::DECAY, Self::SEED);
        Self { shape, epochs: 8, rate: 0.0015, decay, is_anchored: false, seed }
    }

    /// For a network that has learnt from other data, which it must not forget.
    pub fn fine_tuning(shape: Shape) -> Self {
        Self { epochs: 3, rate: 0.0003, is_anchored: true, ..Self::from_scratch(shape) }
    }
}

/// The mean squared errors after an epoch.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Epoch {
    /// From 1.
    pub number: u32,
    /// Over the epoch's batches.
    pub training_loss: f64,
    /// On games that are never trained on. NaN if the data is too small to have any.
    pub held_out_loss: f64,
}

/// Trains on rayon's threads and writes the network to `out`. A run that was cut off goes on from
/// the checkpoint that it left beside `out`. `on_progress` gets the share done, and each epoch's end.
pub fn train<G: Features>(
    dataset: &Dataset<G>,
    config: &TrainingConfig,
    start: Option<&Network<G>>,
    out: &Path,
    mut on_progress: impl FnMut(f32, Option<Epoch>),
) -> Result<Network<G>, Error> {
    let mut trainer = Trainer::new(dataset, config, start)?;
    let (checkpoint, run) =
        (out.with_added_extension("checkpoint"), identify(dataset, config, start));
    let epochs_done = checkpoint::load::<G>(&checkpoint, run, &mut trainer.parameters)?;
    // An unwritable folder should fail now, not after the first epoch.
    checkpoint::save::<G>(&checkpoint, run, epochs_done, &trainer.parameters)?;

    let steps_per_epoch = dataset.positions().div_ceil(BATCH);
    let steps = steps_per_epoch as f32 * config.epochs as f32;
    for epoch in epochs_done..config.epochs {
        let mut rng = SmallRng::seed_from_u64(config.seed ^ u64::from(epoch + 1) << 32);
        let mut order: Vec<u32> = (0..dataset.positions() as u32).collect();
        order.shuffle(&mut rng);
        let mut loss = 0.0;
        for (step, indices) in (epoch as usize * steps_per_epoch + 1..).zip(order.chunks(BATCH)) {
            let done = step as f32 / steps;
            let rate = config.rate
                * (0.505 + 0.495 * (PI * done).cos())
                * (step as f32 / WARM_UP_STEPS).min(1.0);
            loss += trainer.step(&batch(dataset, indices, &mut rng), rate);
            on_progress(done, None);
        }
        checkpoint::save::<G>(&checkpoint, run, epoch + 1, &trainer.parameters)?;
        let (training_loss, held_out_loss) = (loss / order.len() as f64, trainer.held_out_loss());
        on_progress(
            (epoch + 1) as f32 / config.epochs as f32,
            Some(Epoch { number: epoch + 1, training_loss, held_out_loss }),
        );
    }

    let network = trainer.network();
    files::replace(out, network.to_bytes())?;
    fs::remove_file(&checkpoint).in_file(&checkpoint)?;
    Ok(network)
}

/// A checksum of all that decides a run.
fn identify<G: Features>(
    dataset: &Dataset<G>,
    config: &TrainingConfig,
    start: Option<&Network<G>>,
) -> u32 {
    let TrainingConfig { shape, epochs, rate, decay, is_anchored, seed } = *config;
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(
        format!("{} {} {epochs} {rate} {decay} {seed}", shape.width(), shape.buckets()).as_bytes(),
    );
    hasher.update(if is_anchored { b" anchored" } else { b"" });
    hasher.update(
        &dataset.training.iter().flat_map(|sample| sample.label.to_le_bytes()).collect::<Vec<u8>>(),
    );
    // A network's bytes end in their own checksum, which would cancel them out of this one.
    let start = start.map(Network::to_bytes).unwrap_or_default();
    hasher.update(start.last_chunk().unwrap_or(&[0; 4]));
    hasher.finalize()
}

fn batch<G: Features>(dataset: &Dataset<G>, indices: &[u32], rng: &mut SmallRng) -> Vec<Sample> {
    let mut samples: Vec<Sample> =
        indices.iter().map(|&index| dataset.training[index as usize]).collect();
    if !G::MIRRORS_BY_KING {
        samples.iter_mut().filter(|_| rng.random()).for_each(|sample| *sample = sample.mirrored());
    }
    samples
}

struct Trainer<'a, G: Features> {
    dataset: &'a Dataset<G>,
    config: &'a TrainingConfig,
    layout: Layout,
    parameters: Parameters,
    weights: Vec<Block>,
    /// One for each thread.
    gradients: Vec<Vec<Block>>,
}

impl<'a, G: Features> Trainer<'a, G> {
    fn new(
        dataset: &'a Dataset<G>,
        config: &'a TrainingConfig,
        start: Option<&Network<G>>,
    ) -> Result<Self, Error> {
        let layout = Layout {
            shape: config.shape,
            inputs: G::INPUTS,
            patterns: config.shape.patterns::<G>(),
        };
        let mut parameters =
            Parameters::new::<G>(layout, &mut SmallRng::seed_from_u64(config.seed));
        if let Some(start) = start {
            let (from, to) = (start.shape().width(), config.shape.width());
            if from > to {
                return Err(Error::Narrower { from, to });
            }
            parameters.inherit(&Weights::from(start));
            if config.is_anchored {
                parameters.anchor_here();
            }
        }
        let gradients =
            vec![vec![Block::default(); parameters.blocks()]; rayon::current_num_threads()];
        Ok(Self {
            dataset,
            config,
            layout,
            parameters,
            weights: vec![Block::default(); layout.blocks()],
            gradients,
        })
    }

    /// Learns from one batch, and returns its summed loss.
    fn step(&mut self, samples: &[Sample], rate: f32) -> f64 {
        let loss = self.find_gradient(samples);
        self.parameters.step(&mut self.gradients[0], samples.len(), rate, self.config.decay);
        loss
    }

    /// Leaves the gradient in the first of `gradients`, which must all be zero before.
    fn find_gradient(&mut self, samples: &[Sample]) -> f64 {
        let mut gradients = std::mem::take(&mut self.gradients);
        let (model, share) = (self.model(), samples.len().div_ceil(gradients.len()));
        let shares = samples.par_chunks(share).zip(&mut gradients);
        let loss = shares.map(|(samples, gradient)| model.loss(samples, Some(gradient))).sum();
        if let [total, others @ ..] = &mut gradients[..] {
            for other in others {
                parameters::add(total, other);
                other.fill(Block::default());
            }
            self.parameters.spread(total);
        }
        self.gradients = gradients;
        loss
    }

    fn model(&mut self) -> Model<'_, G> {
        self.parameters.combine(&mut self.weights);
        Model { layout: self.layout, weights: &self.weights, dataset: self.dataset }
    }

    fn held_out_loss(&mut self) -> f64 {
        let (samples, model) = (&self.dataset.held_out, self.model());
        samples.par_chunks(BATCH).map(|samples| model.loss(samples, None)).sum::<f64>()
            / samples.len() as f64
    }

    fn network(&mut self) -> Network<G> {
        self.parameters.combine(&mut self.weights);
        self.layout.export(&self.weights).quantise()
    }
}
