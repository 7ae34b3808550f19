//! Learning that accumulates: one optimiser, which goes on from generation to generation.

use std::path::PathBuf;

use nnue::{Architecture, Features, Network, PATTERN_WIDTH};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rayon::prelude::*;

use super::checkpoint::{self, Progress};
use super::model::Model;
use super::optimiser::Optimiser;
use super::schedule::{Schedule, is_mature, is_refined};
use super::trainer::{BATCH, Trainer, batch_size};
use crate::{Dataset, Error};

/// A teacher's word is worth at most this many positions, since older games were played worse.
const MOST_INHERITED: usize = 4_000_000;
const MOST_INHERITED_IF_MATURE: usize = 16_000_000;
/// Weight decay stands in for data. Beyond this many positions, it falls with their square root.
const POSITIONS_AT_FULL_DECAY: f32 = 30e6;

/// A network that stands in for games that are gone, since it learnt from them.
pub(crate) struct Teacher<G: Features> {
    pub(crate) network: Network<G>,
    /// The generation that it came out of, which tells it from other teachers.
    pub(crate) generation: u32,
    /// The number of positions that its word is worth.
    pub(crate) positions: usize,
}

impl<G: Features> Teacher<G> {
    /// `lost` is the number of positions that it has learnt from, if that is known.
    pub(crate) fn new(network: Network<G>, generation: u32, lost: Option<u64>) -> Self {
        let architecture = network.architecture();
        let most = if architecture.width() >= PATTERN_WIDTH && !architecture.has_patterns() {
            // Its scores would teach that patterns do not matter.
            0
        } else if is_mature(&network) {
            MOST_INHERITED_IF_MATURE
        } else {
            MOST_INHERITED
        };
        let positions = lost.map_or(most, |lost| lost.min(most as u64) as usize);
        Self { network, generation, positions }
    }

    /// Mixes its own scores into the labels, in the ratio of its positions to the dataset's.
    /// Training on them gives about what training on the lost games as well would.
    pub(crate) fn blend_labels(&self, dataset: &mut Dataset<G>) {
        let share = self.positions as f32 / (self.positions + dataset.positions()) as f32;
        let model = Model::of(&self.network);
        let batches = dataset.training.par_chunks_mut(BATCH);
        batches.for_each(|samples| model.blend_labels(samples, share));
    }
}

/// One generation's training.
pub(crate) struct Lesson<'a, G: Features> {
    /// Holds the optimiser's state between epochs, and between generations.
    pub(crate) checkpoint: PathBuf,
    pub(crate) generation: u32,
    /// The network to go on from if there is no checkpoint. Without one, the weights are random.
    pub(crate) start: Option<&'a Network<G>>,
    pub(crate) teacher: Option<&'a Teacher<G>>,
    /// The network grows to this, unless it is wider already.
    pub(crate) architecture: Architecture<G>,
}

impl<G: Features> Lesson<'_, G> {
    /// Trains, and gives the average of the weights. `on_progress` gets the share done.
    pub(crate) fn learn(
        &self,
        dataset: &Dataset<G>,
        mut on_progress: impl FnMut(f32),
    ) -> Result<Network<G>, Error> {
        let mut rng = SmallRng::seed_from_u64(self.generation.into());
        let (Progress { run, epochs }, optimiser) = self.resume(&mut rng)?;
        let scarcity = (POSITIONS_AT_FULL_DECAY / dataset.positions() as f32).min(1.0);
        let Schedule { epochs: passes, rate, decay } = self.schedule();
        let mut trainer = Trainer::new(optimiser, decay * scarcity.sqrt());
        // The average reaches back about a quarter of an epoch.
        let share = (4.0 * batch_size(dataset) as f32 / dataset.positions() as f32).min(1.0);
        let first = self.generation * Schedule::GENERATION.epochs - passes;
        for epoch in epochs.max(first)..first + passes {
            let mut rng = SmallRng::seed_from_u64(u64::from(epoch) << 32);
            trainer.epoch(dataset, (epoch - first, passes), &mut rng, |optimiser, done| {
                on_progress(done);
                optimiser.update_average(share);
                rate * (1.0 - done)
            });
            let progress = Progress { run, epochs: epoch + 1 };
            checkpoint::save(&self.checkpoint, progress, &trainer.optimiser)?;
        }
        Ok(trainer.optimiser.network())
    }

    pub(super) fn schedule(&self) -> Schedule {
        let Some(teacher) = self.teacher else { return Schedule::GENERATION };
        // A run from nothing knows when its wide network has seen few games.
        let is_experienced = teacher.positions >= MOST_INHERITED_IF_MATURE;
        if is_experienced && is_refined(&teacher.network, self.architecture) {
            Schedule::REFINING
        } else {
            Schedule::GENERATION_WITH_TEACHER
        }
    }

    fn resume(&self, rng: &mut SmallRng) -> Result<(Progress, Optimiser<G>), Error> {
        let fresh = match self.start {
            Some(network) => Optimiser::of(network),
            None => Optimiser::random(self.architecture, rng),
        };
        let (saved, mut optimiser) = match checkpoint::load(&self.checkpoint, &fresh)? {
            Some((progress, optimiser)) => (Some(progress), optimiser),
            None => (None, fresh),
        };
        let run = self.teacher.map_or(0, |teacher| teacher.generation + 1);
        if self.start.is_some() && saved.is_none_or(|saved| saved.run != run) {
            // No game at hand speaks for what the rare inputs have learnt, so decay must spare it.
            optimiser.anchor_here();
        }
        if self.architecture.width() >= optimiser.layout.architecture.width() {
            optimiser = optimiser.grown(self.architecture, rng)?;
        }
        Ok((Progress { run, epochs: saved.map_or(0, |saved| saved.epochs) }, optimiser))
    }
}
