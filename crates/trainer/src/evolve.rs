//! Generations: play with the best network, train on the games, and keep whichever wins a match.
//!
//! All state is files in one folder, each complete or safely cut short, so a run that is killed at
//! any point goes on where it was.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use arena::stats::Tally;
use files::{Guard, InFile, Kind};
use nnue::{Network, Shape};
use search::Searchable;

use crate::duel::duel;
use crate::{Dataset, Error, Labels, SelfPlay, TrainingConfig, generate, train};

const MATCH_NODES: u64 = 1000;
/// Each generation plays this many times the plies of the one before.
const GROWTH: f64 = 1.25;
/// A network is trained on the games of this many generations.
const WINDOW: u32 = 6;

/// A run of generations.
#[derive(Clone, Debug)]
pub struct Evolution {
    /// Holds `N.games` and `N.nnue` for each generation, `N.best.nnue` for the network that came
    /// out of it as the best, and `best.nnue` for the latest of those. `0.best.nnue` is the origin.
    pub folder: PathBuf,
    /// The plies of self-play in the first generation.
    pub first_plies: u64,
    /// The nodes for each move of self-play.
    pub nodes: u64,
    /// The pairs of games in each match.
    pub pairs: u64,
    /// Self-play stops at this time.
    pub deadline: Instant,
}

/// What a generation is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Stage {
    Playing,
    Training,
    Matching,
}

/// How a generation went.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Generation {
    /// From 1.
    pub number: u32,
    /// The positions trained on.
    pub positions: usize,
    /// The size of the new network.
    pub shape: Shape,
    /// Its results against the best so far.
    pub tally: Tally,
    /// Whether it is now the best.
    pub has_won: bool,
}

impl Evolution {
    /// Carries out the next generation, or returns `None` if time runs out first. A new run starts
    /// from `origin`, or else from the seed. `on_progress` gets the generation, its stage, and the share done.
    pub fn advance<G: Searchable>(
        &self,
        origin: Option<&Network<G>>,
        on_progress: impl Fn(u32, Stage, f32) + Sync,
    ) -> Result<Option<Generation>, Error> {
        let number =
            (1..u32::MAX).find(|&number| !self.file(number, "best.nnue").exists()).unwrap_or(1);
        self.check_result_file(number)?;
        let is_from_nothing = self.settle_origin(origin)? == Network::seed();
        let champion = Arc::new(self.load::<G>(number - 1, "best.nnue")?);

        let plies = (self.first_plies as f64 * GROWTH.powi(number as i32 - 1)) as u64;
        let self_play = SelfPlay {
            nodes: self.nodes,
            plies,
            deadline: Some(self.deadline),
            seed: rand::random(),
        };
        let playing = |done: u64| on_progress(number, Stage::Playing, done as f32 / plies as f32);
        if generate(&champion, &self_play, &self.file(number, "games"), playing)? < plies {
            return Ok(None);
        }

        let window =
            (1..=number).rev().take(WINDOW as usize).map(|number| self.file(number, "games"));
        let dataset = Dataset::load(
            &window.filter(|path| path.exists()).collect::<Vec<_>>(),
            Labels::default(),
        )?;
        let positions = dataset.positions();
        let challenger = Arc::new(if self.file(number, "nnue").exists() {
            self.load(number, "nnue")?
        } else {
            let start = Some(&*champion).filter(|&champion| *champion != Network::seed());
            let training = |done: f32, _| on_progress(number, Stage::Training, done);
            let config = if is_from_nothing {
                TrainingConfig::from_scratch
            } else {
                TrainingConfig::fine_tuning
            };
            train(
                &dataset,
                &config(shape(positions, start)),
                start,
                &self.file(number, "nnue"),
                training,
            )?
        });
        drop(dataset);

        let pairs_done = AtomicU64::new(0);
        let matching = || {
            let done = pairs_done.fetch_add(1, Ordering::Relaxed) + 1;
            on_progress(number, Stage::Matching, done as f32 / self.pairs as f32);
        };
        let tally = duel(&challenger, &champion, self.pairs, MATCH_NODES, matching)?;
        let has_won = 2.0 * tally.points() > tally.total() as f64;
        let best = if has_won { &challenger } else { &champion }.to_bytes();
        self.check_result_file(number)?;
        files::replace(&self.result_file(), &best)?;
        files::replace(&self.file(number, "best.nnue"), &best)?;
        Ok(Some(Generation { number, positions, shape: challenger.shape(), tally, has_won }))
    }

    /// Where the best network so far is kept.
    pub fn result_file(&self) -> PathBuf {
        self.folder.join("best.nnue")
    }

    /// Refuses a `best.nnue` of which the run has no copy, since it would be lost.
    fn check_result_file(&self, generation: u32) -> Result<(), Error> {
        let path = self.result_file();
        let Ok(length) = path.metadata().map(|file| file.len()) else { return Ok(()) };
        let is_copy = |copy: PathBuf| {
            copy.metadata().is_ok_and(|copy| copy.len() == length)
                && fs::read(copy).is_ok_and(|copy| fs::read(&path).is_ok_and(|best| best == copy))
        };
        // A kill may have come between writing it and writing this generation's copy.
        let earlier = (0..generation).rev().map(|number| self.file(number, "best.nnue"));
        if !earlier.chain([self.file(generation, "nnue")]).any(is_copy) {
            Err("this run did not write it, and would replace it; move it out of the folder, \
                 and name it with --from to improve on it")
            .in_file(&path)?;
        }
        Ok(Guard::default().replaces(&path, Kind::SELF_CHECKED).map(drop)?)
    }

    /// The network that the run started from. The folder keeps it, as it decides how to train.
    fn settle_origin<G: Searchable>(
        &self,
        asked: Option<&Network<G>>,
    ) -> Result<Network<G>, Error> {
        let path = self.file(0, "best.nnue");
        if !path.exists() {
            fs::create_dir_all(&self.folder).in_file(&self.folder)?;
            files::replace(&path, asked.cloned().unwrap_or_else(Network::seed).to_bytes())?;
        }
        let origin = self.load(0, "best.nnue")?;
        if asked.is_some_and(|asked| *asked != origin) {
            Err("its run started from another network").in_file(&self.folder)?;
        }
        Ok(origin)
    }

    fn file(&self, generation: u32, extension: &str) -> PathBuf {
        self.folder.join(format!("{generation}.{extension}"))
    }

    fn load<G: Searchable>(&self, generation: u32, extension: &str) -> Result<Network<G>, Error> {
        let path = self.file(generation, extension);
        Ok(Network::load(&path).in_file(&path)?)
    }
}

/// The widest network that the data can fill, and never narrower than the one that it starts from.
fn shape<G: Searchable>(positions: usize, start: Option<&Network<G>>) -> Shape {
    let (width, buckets) = match positions / 1_000_000 {
        0..1 => (32, 1),
        1..3 => (64, 1),
        3..30 => (128, 1),
        30..200 => (256, 4),
        _ => (512, 8),
    };
    let at_least = start.map_or((0, 0), |start| (start.shape().width(), start.shape().buckets()));
    Shape::new(width.max(at_least.0), buckets.max(at_least.1)).expect("both shapes are valid")
}
