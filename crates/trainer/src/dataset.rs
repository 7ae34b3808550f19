//! The positions of self-play games that are fit to learn from, packed in memory.

use std::marker::PhantomData;
use std::path::PathBuf;

use nnue::Features;

use crate::records::{self, Ply, Record};
use crate::sample::Sample;
use crate::{Error, Labels};

/// Beyond this the game is decided, and the score says nothing more.
const LARGEST_SCORE: u16 = 3000;
/// One game in this many is held out, whole: its positions are too much alike to be split.
const HELD_OUT_ONE_IN: u64 = 40;

/// Training positions for one game.
pub struct Dataset<G: Features> {
    pub(crate) training: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
    game: PhantomData<G>,
}

impl<G: Features> Dataset<G> {
    /// Reads files of self-play games.
    pub fn load(paths: &[PathBuf], labels: Labels) -> Result<Self, Error> {
        let mut dataset = Self { training: Vec::new(), held_out: Vec::new(), game: PhantomData };
        for path in paths {
            records::read(path, |record| dataset.add(&record, labels))?;
        }
        if dataset.training.is_empty() { Err(Error::NoData) } else { Ok(dataset) }
    }

    /// The number of positions to train on, without those held out.
    pub fn positions(&self) -> usize {
        self.training.len()
    }

    pub(crate) fn extend(&mut self, samples: Vec<Sample>) -> Result<(), Error> {
        make_room(&mut self.training, samples.len())?;
        self.training.extend(samples);
        Ok(())
    }

    fn add(&mut self, record: &Record<G>, labels: Labels) -> Result<(), String> {
        let is_held_out = record.start.key().is_multiple_of(HELD_OUT_ONE_IN);
        let samples = if is_held_out { &mut self.held_out } else { &mut self.training };
        make_room(samples, record.plies.len()).map_err(|error| error.to_string())?;
        for (ply, label) in record.replay().zip(labels.of(record)) {
            let Ply { position, mv, score } = ply?;
            // The search evaluates only quiet positions, and a static score cannot see tactics.
            if !position.in_check()
                && !position.is_noisy(mv)
                && score.unsigned_abs() <= LARGEST_SCORE
            {
                samples.push(Sample::new(&position, label));
            }
        }
        Ok(())
    }
}

fn make_room(samples: &mut Vec<Sample>, more: usize) -> Result<(), Error> {
    // Training shuffles indices of 32 bits.
    let fits = u32::try_from(samples.len() + more).is_ok() && samples.try_reserve(more).is_ok();
    if fits { Ok(()) } else { Err(Error::Full(samples.len())) }
}
