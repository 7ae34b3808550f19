//! The flags that limit the search of each position, and the searchers that obey them.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use clap::value_parser;
use core_bitboard::Game;
use search::{Analysis, Limits, MAX_DEPTH, Searchable, Searcher};

use super::threads::Threads;

const HASH_MEGABYTES: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Effort {
    /// Search each position for this many milliseconds
    #[arg(long, value_name = "MS", value_parser = value_parser!(u32).range(1..))]
    movetime: Option<u32>,

    /// Search this many nodes of each position
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Search each position to this depth
    #[arg(long, value_name = "D")]
    #[arg(value_parser = value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
    depth: Option<u32>,

    #[command(flatten)]
    threads: Threads,
}

impl Effort {
    /// The limits that the flags give, or `usual` if they give none.
    pub(crate) fn or<G: Searchable>(&self, usual: Limits<G>) -> Limits<G> {
        let mut limits = Limits::default();
        limits.move_time = self.movetime.map(|time| Duration::from_millis(time.into()));
        (limits.nodes, limits.depth) = (self.nodes, self.depth);
        if limits == Limits::default() { usual } else { limits }
    }

    /// Starts rayon's pool.
    pub(crate) fn searchers<G: Searchable>(&self) -> Result<Searchers<G>> {
        self.threads.start()?;
        let each = (0..rayon::current_num_threads())
            .map(|_| Searcher::new(HASH_MEGABYTES).map(Mutex::new));
        Ok(Searchers(each.collect::<Result<_, _>>()?))
    }
}

/// A searcher for each of rayon's threads.
pub(crate) struct Searchers<G: Searchable>(Vec<Mutex<Searcher<G>>>);

impl<G: Searchable> Searchers<G> {
    /// Searches from a clean slate, so that it does not matter which thread gets which position.
    pub(crate) fn search(&self, game: &Game<G>, limits: &Limits<G>) -> Analysis<G> {
        let own = &self.0[rayon::current_thread_index().unwrap_or(0)];
        let mut searcher = own.lock().expect("a search does not panic");
        searcher.new_game();
        searcher.search(game, limits)
    }
}
