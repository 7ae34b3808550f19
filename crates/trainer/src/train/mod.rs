//! Training a network on a dataset.

mod block;
mod checkpoint;
mod layout;
mod model;
mod optimiser;
mod schedule;
mod student;
#[cfg(test)]
mod tests;
mod trainer;

use std::f32::consts::PI;
use std::fs;
use std::path::Path;

use files::{CHECKSUM_BYTES, InFile};
use nnue::{Architecture, Features, Network};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::{Dataset, Error};
use checkpoint::Progress;
use optimiser::Optimiser;
pub(crate) use schedule::MATURE_WIDTH;
use schedule::{Schedule, is_refined};
pub(crate) use student::{Lesson, Teacher};
use trainer::Trainer;

/// How to train.
#[derive(Clone, Copy, Debug)]
pub struct TrainingConfig<G: Features> {
    /// The network to train.
    pub architecture: Architecture<G>,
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

/// The usual [`TrainingConfig::seed`].
pub const SEED: u64 = 1;

impl<G: Features> TrainingConfig<G> {
    /// For a network that must learn all that it knows from this data.
    pub fn from_scratch(architecture: Architecture<G>) -> Self {
        let Schedule { epochs, rate, decay } = Schedule::FROM_SCRATCH;
        Self { architecture, epochs, rate, decay, is_anchored: false, seed: SEED }
    }

    /// For going on from `start`: fine-tuning, or less still if it is mature and does not grow.
    pub fn continuing(start: &Network<G>, architecture: Architecture<G>) -> Self {
        let Schedule { epochs, rate, decay } = if is_refined(start, architecture) {
            Schedule::REFINING
        } else {
            Schedule::FINE_TUNING
        };
        Self { architecture, epochs, rate, decay, is_anchored: true, seed: SEED }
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
    config: &TrainingConfig<G>,
    start: Option<&Network<G>>,
    out: &Path,
    mut on_progress: impl FnMut(f32, Option<Epoch>),
) -> Result<Network<G>, Error> {
    let (checkpoint, run) =
        (out.with_added_extension("checkpoint"), identify(dataset, config, start));
    let fresh = first_state(config, start)?;
    let (progress, optimiser) = match checkpoint::load(&checkpoint, &fresh)? {
        Some((progress, _)) if progress.run != run => {
            Err(checkpoint::OF_ANOTHER_RUN).in_file(&checkpoint)?
        }
        saved => saved.unwrap_or((Progress { run, epochs: 0 }, fresh)),
    };
    // An unwritable folder should fail now, not after the first epoch.
    checkpoint::save(&checkpoint, progress, &optimiser)?;

    let mut trainer = Trainer::new(optimiser, config.decay);
    for epoch in progress.epochs..config.epochs {
        let mut rng = SmallRng::seed_from_u64(config.seed ^ u64::from(epoch + 1) << 32);
        let training_loss = trainer.epoch(dataset, (epoch, config.epochs), &mut rng, |_, done| {
            on_progress(done, None);
            config.rate * (0.505 + 0.495 * (PI * done).cos())
        });
        checkpoint::save(&checkpoint, Progress { run, epochs: epoch + 1 }, &trainer.optimiser)?;
        let held_out_loss = trainer::mean_loss(trainer.model(), &dataset.held_out);
        on_progress(
            (epoch + 1) as f32 / config.epochs as f32,
            Some(Epoch { number: epoch + 1, training_loss, held_out_loss }),
        );
    }

    // The rate has fallen so far that the last values have no noise to average out.
    trainer.optimiser.restart_average();
    let network = trainer.optimiser.network();
    files::replace(out, network.to_bytes())?;
    fs::remove_file(&checkpoint).in_file(&checkpoint)?;
    Ok(network)
}

fn first_state<G: Features>(
    config: &TrainingConfig<G>,
    start: Option<&Network<G>>,
) -> Result<Optimiser<G>, Error> {
    let mut rng = SmallRng::seed_from_u64(config.seed);
    let Some(start) = start else { return Ok(Optimiser::random(config.architecture, &mut rng)) };
    let mut optimiser = Optimiser::of(start);
    if config.is_anchored {
        optimiser.anchor_here();
    }
    optimiser.grown(config.architecture, &mut rng)
}

/// A checksum of all that decides a run.
fn identify<G: Features>(
    dataset: &Dataset<G>,
    config: &TrainingConfig<G>,
    start: Option<&Network<G>>,
) -> u32 {
    let TrainingConfig { architecture, epochs, rate, decay, is_anchored, seed } = *config;
    let (width, buckets) = (architecture.width(), architecture.buckets());
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(format!("{width} {buckets} {epochs} {rate} {decay} {seed}").as_bytes());
    hasher.update(if is_anchored { b" anchored" } else { b"" });
    hasher.update(
        &dataset.training.iter().flat_map(|sample| sample.label.to_le_bytes()).collect::<Vec<u8>>(),
    );
    // A network's bytes end in their own checksum, which would cancel them out of this one.
    let start = start.map(Network::to_bytes).unwrap_or_default();
    hasher.update(start.last_chunk().unwrap_or(&[0; CHECKSUM_BYTES]));
    hasher.finalize()
}
