//! Generations: play with the best network, add the games to the pool, and learn on from all of it.

mod folder;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use arena::stats::Tally;
use nnue::{Architecture, Buckets, Network};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use search::{Searchable, Tablebase};

use crate::drills::drills;
use crate::duel::duel;
use crate::train::{Lesson, MATURE_WIDTH, Teacher};
use crate::{Dataset, Error, Labels, SelfPlay, generate, records, referee};

const MATCH_NODES: u64 = 1000;
/// Each generation plays this many times the plies of the one before.
const GROWTH: f64 = 1.25;
/// The pool's positions for each drill from the tablebase.
const POSITIONS_PER_DRILL: usize = 16;

/// A run of generations.
#[derive(Clone)]
pub struct Evolution<G: Searchable> {
    /// Holds `N.games` and `N.nnue` for each generation, `N.best.nnue` for the network that came
    /// out of it as the best, and `best.nnue` for the latest of those. `0.best.nnue` is the origin,
    /// and `training.checkpoint` the optimiser's state.
    pub folder: PathBuf,
    /// The plies of self-play in the first generation.
    pub first_plies: u64,
    /// The nodes for each move of self-play.
    pub nodes: u64,
    /// The pairs of games in each match.
    pub pairs: u64,
    /// The network is at least this wide, whatever the size of the pool.
    pub least_width: usize,
    /// Gives exact results for games and drills.
    pub tablebase: Option<Arc<dyn Tablebase<G>>>,
    /// Self-play stops at this time. The games so far are still learnt from.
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
    /// The width of the new network.
    pub width: usize,
    /// Its results against the best so far.
    pub tally: Tally,
    /// Whether it is now the best.
    pub is_kept: bool,
}

impl<G: Searchable> Evolution<G> {
    /// Carries out the next generation, or returns `None` if there is no time to play any game. A
    /// new run starts from `origin`, or else from the seed. `on_progress` gets the generation, its
    /// stage, and the share done.
    pub fn advance(
        &self,
        origin: Option<&Network<G>>,
        on_progress: impl Fn(u32, Stage, f32) + Sync,
    ) -> Result<Option<Generation>, Error> {
        let number = self.next_generation();
        Architecture::<G>::new(self.least_width, Buckets::Pieces(1))?;
        self.check_result_file(number)?;
        let is_from_nothing = self.settle_origin(origin)? == Network::seed();
        let champion = Arc::new(self.load(number - 1, "best.nnue")?);

        if self.play(number, &champion, |done| on_progress(number, Stage::Playing, done))? == 0 {
            return Ok(None);
        }
        let training = |done: f32| on_progress(number, Stage::Training, done);
        let teacher = self.teacher(number, is_from_nothing)?;
        let (challenger, positions) = self.learn(number, &champion, teacher.as_ref(), training)?;
        let challenger = Arc::new(challenger);

        let pairs_done = AtomicU64::new(0);
        let matching = || {
            let done = pairs_done.fetch_add(1, Ordering::Relaxed) + 1;
            on_progress(number, Stage::Matching, done as f32 / self.pairs as f32);
        };
        let tally = duel(&challenger, &champion, self.pairs, MATCH_NODES, matching)?;
        let is_kept = !is_clearly_worse(&tally);
        self.keep_as_best(number, if is_kept { &challenger } else { &champion })?;
        let width = challenger.architecture().width();
        Ok(Some(Generation { number, positions, width, tally, is_kept }))
    }

    fn planned_plies(&self, generation: u32) -> u64 {
        (self.first_plies as f64 * GROWTH.powi(generation as i32 - 1)) as u64
    }

    /// Returns the plies that the generation has.
    fn play(
        &self,
        generation: u32,
        champion: &Arc<Network<G>>,
        on_progress: impl Fn(f32),
    ) -> Result<u64, Error> {
        let plies = self.planned_plies(generation);
        let self_play = SelfPlay {
            nodes: self.nodes,
            plies,
            deadline: Some(self.deadline),
            seed: rand::random(),
            tablebase: self.tablebase.clone(),
        };
        let games = self.file(generation, "games");
        generate(champion, &self_play, &games, |done| on_progress(done as f32 / plies as f32))
    }

    /// The generation's network, and the number of positions that it has learnt from.
    fn learn(
        &self,
        generation: u32,
        champion: &Network<G>,
        teacher: Option<&Teacher<G>>,
        on_progress: impl FnMut(f32),
    ) -> Result<(Network<G>, usize), Error> {
        let pool = (1..=generation).map(|number| self.file(number, "games"));
        let pool: Vec<_> = pool.filter(|path| path.exists()).collect();
        let labels = Labels::for_plies(records::plies::<G>(&pool)?);
        let mut dataset = Dataset::load(&pool, labels)?;
        let trained = self.file(generation, "nnue");
        if trained.exists() {
            // The run was cut off in its match.
            return Ok((self.load(generation, "nnue")?, dataset.positions()));
        }
        let inherited = teacher.map_or(0, |teacher| teacher.positions);
        let architecture = self.architecture(dataset.positions() + inherited, champion)?;
        if let Some(teacher) = teacher.filter(|teacher| teacher.positions > 0) {
            teacher.blend_labels(&mut dataset);
        }
        if let Some(tablebase) = self.tablebase.as_deref() {
            let count = dataset.positions() / POSITIONS_PER_DRILL;
            let mut rng = SmallRng::seed_from_u64(generation.into());
            dataset.extend(drills(tablebase, champion, count, &mut rng))?;
            referee::check(Some(tablebase))?;
        }
        let lesson = Lesson {
            checkpoint: self.folder.join("training.checkpoint"),
            generation,
            start: Some(champion).filter(|&champion| *champion != Network::seed()),
            teacher,
            architecture,
        };
        let network = lesson.learn(&dataset, on_progress)?;
        files::replace(&trained, network.to_bytes())?;
        Ok((network, dataset.positions()))
    }

    /// The best network of the last generation whose games are gone, or else the origin, unless
    /// that is the seed.
    fn teacher(&self, current: u32, is_from_nothing: bool) -> Result<Option<Teacher<G>>, Error> {
        let lost = (1..current).filter(|&number| !self.file(number, "games").exists());
        let generation = lost.clone().next_back().unwrap_or(0);
        let network = self.load(generation, "best.nnue")?;
        let lost_plies = lost.map(|number| self.planned_plies(number)).fold(0, u64::saturating_add);
        let teacher = Teacher::new(network, generation, is_from_nothing.then_some(lost_plies));
        Ok(Some(teacher).filter(|teacher| teacher.network != Network::seed()))
    }

    /// The widest network that the positions can fill, and never less than the champion.
    fn architecture(
        &self,
        positions: usize,
        champion: &Network<G>,
    ) -> Result<Architecture<G>, Error> {
        let (width, buckets) = match positions / 1_000_000 {
            0..1 => (32, 1),
            1..3 => (64, 1),
            3..50 => (128, 8),
            50..500 => (MATURE_WIDTH, 8),
            _ => (512, 8),
        };
        let present = champion.architecture();
        let buckets = match present.bucket_count().max(buckets) {
            2.. if !G::MATERIAL_BUCKETS.is_empty() => Buckets::Material,
            count => Buckets::Pieces(count),
        };
        Ok(Architecture::new(width.max(present.width()).max(self.least_width), buckets)?)
    }
}

/// A short match cannot show a generation's small gain, so it only guards against a large loss: a
/// score some two standard errors below even.
fn is_clearly_worse(tally: &Tally) -> bool {
    let games = tally.total() as f64;
    tally.points() < games / 2.0 - 0.75 * games.sqrt()
}
