//! One count, on all threads.

use std::path::PathBuf;
use std::time::Instant;

use core_bitboard::perft::Breakdown;
use core_bitboard::{Coordinates, Position, Rules};
use rayon::iter::ParallelIterator;

use crate::checkpoint::Figures;
use crate::plan::Plan;
use crate::progress::Meter;
use crate::{
    Checkpoint, CheckpointError, Countable, Error, MAX_DEPTH, Method, Perft, Progress, Report,
    Shard, Stats,
};

/// What to count.
#[derive(Clone, Debug)]
#[must_use]
pub struct Job<G: Rules> {
    position: Position<G>,
    depth: u32,
    shard: Shard,
    stats: bool,
    divide: Option<Coordinates>,
    checkpoint: Option<PathBuf>,
}

impl<G: Countable> Job<G> {
    /// Counts all move sequences of `depth` plies from a position.
    pub fn new(position: Position<G>, depth: u32) -> Self {
        Self { position, depth, shard: Shard::WHOLE, stats: false, divide: None, checkpoint: None }
    }

    /// Counts only one share of them.
    pub fn with_shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    /// Also fills in [`Report::stats`]. That makes every leaf, and uses no transposition table.
    pub fn with_stats(self) -> Self {
        Self { stats: true, ..self }
    }

    /// Also fills in [`Report::divide`], with the moves written this way.
    pub fn with_divide(self, coordinates: Coordinates) -> Self {
        Self { divide: Some(coordinates), ..self }
    }

    /// Keeps finished subtrees in this file, and goes on from those that it has.
    pub fn with_checkpoint(self, path: impl Into<PathBuf>) -> Self {
        Self { checkpoint: Some(path.into()), ..self }
    }

    /// Counts on the threads of the current rayon pool, and reports each finished subtree.
    pub fn run(
        &self,
        perft: &Perft,
        on_progress: impl Fn(Progress) + Sync,
    ) -> Result<Report, Error> {
        if self.depth > MAX_DEPTH {
            return Err(Error::TooDeep(self.depth));
        }
        let began = Instant::now();
        let plan = Plan::new(&self.position, self.depth, self.shard);
        let (subtrees, resumed_nodes) = self.count(&plan, perft, on_progress).map_err(|cause| {
            Error::Checkpoint { path: self.checkpoint.clone().unwrap_or_default(), cause }
        })?;
        let seconds = began.elapsed().as_secs_f64();

        let counts: Vec<u128> = subtrees.iter().map(|figures| figures[0]).collect();
        let nodes = counts.iter().sum();
        let divide = |coordinates| {
            let by_move = plan.by_first_move(&counts).into_iter();
            by_move.map(|(mv, count)| (mv.text(coordinates), count)).collect()
        };
        Ok(Report {
            nodes,
            depth: self.depth,
            seconds,
            nps: ((nodes - resumed_nodes) as f64 / seconds.max(1e-9)) as u64,
            threads: rayon::current_num_threads(),
            cpu: perft.cpu().to_string(),
            method: if self.stats { Method::Plain } else { perft.method() }.to_string(),
            hash: if self.stats { 0 } else { perft.hash_megabytes() },
            shard: self.shard.to_string(),
            fen: self.position.fen(),
            stats: self.stats.then(|| Stats::total(&subtrees)),
            divide: self.divide.map(divide),
        })
    }

    /// Each subtree's figures, and the number of nodes that the checkpoint already had.
    fn count(
        &self,
        plan: &Plan<G>,
        perft: &Perft,
        on_progress: impl Fn(Progress) + Sync,
    ) -> Result<(Vec<Figures>, u128), CheckpointError> {
        let mut finished: Vec<Option<Figures>> = vec![None; plan.paths.len()];
        let open = |path: &PathBuf| Checkpoint::open(path, &self.description(), &mut finished);
        let checkpoint = self.checkpoint.as_ref().map(open).transpose()?;

        let meter = Meter::start(finished.iter().flatten().count(), finished.len(), on_progress);
        let subtrees = plan.map(|subtree, position, depth| {
            if let Some(known) = &finished[subtree] {
                return Ok(known.clone());
            }
            let figures = if self.stats {
                Stats::figures(Breakdown::of(position, depth))
            } else {
                vec![perft.count(position, depth)]
            };
            checkpoint.iter().try_for_each(|checkpoint| checkpoint.record(subtree, &figures))?;
            meter.advance();
            Ok(figures)
        });
        let subtrees = subtrees.collect::<Result<_, CheckpointError>>()?;
        Ok((subtrees, finished.iter().flatten().map(|figures| figures[0]).sum()))
    }

    /// What a checkpoint's first line says of the count.
    fn description(&self) -> String {
        let Self { position, depth, shard, .. } = self;
        let kind = if self.stats { "stats" } else { "count" };
        format!("{} {kind} depth {depth} shard {shard} fen {}", G::NAME, position.fen())
    }
}
