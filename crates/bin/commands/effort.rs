//! The flags that limit the search of each position, and the searchers that obey them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::value_parser;
use core_bitboard::Game;
use protocol::Playable;
use search::{Analysis, Limits, MAX_DEPTH, Searchable, Searcher, Tablebase};

use super::game_files::warn;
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

    #[command(flatten)]
    tables: TablesFlag,
}

#[derive(clap::Args)]
pub(crate) struct TablesFlag {
    /// Use the endgame tables in this folder, or in several with ; between them
    #[arg(long, value_name = "DIR")]
    tables: Option<String>,
}

impl TablesFlag {
    pub(crate) fn open<G: Playable>(&self) -> Result<Tables<G>> {
        let Some(folders) = &self.tables else { return Ok(Tables(None)) };
        let opened = G::open_tablebase(folders);
        ensure!(opened.errors.is_empty(), "--tables: {}", opened.errors[0]);
        ensure!(opened.files > 0, "--tables: {folders} holds no endgame table for {}", G::NAME);
        Ok(Tables(opened.tablebase))
    }
}

/// Tables are read when first needed, so those that prove damaged are named at the end.
pub(crate) struct Tables<G: Searchable>(pub(crate) Option<Arc<dyn Tablebase<G>>>);

impl<G: Searchable> Drop for Tables<G> {
    fn drop(&mut self) {
        for error in self.0.iter().flat_map(|tablebase| tablebase.take_errors()) {
            warn(error);
        }
    }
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
    pub(crate) fn searchers<G: Playable>(&self) -> Result<Searchers<G>> {
        self.threads.start()?;
        let tables = self.tables.open()?;
        let each = (0..rayon::current_num_threads()).map(|_| {
            let mut searcher = Searcher::new(HASH_MEGABYTES)?;
            searcher.set_tablebase(tables.0.clone());
            Ok(Mutex::new(searcher))
        });
        Ok(Searchers { each: each.collect::<Result<_>>()?, _tables: tables })
    }
}

/// A searcher for each of rayon's threads.
pub(crate) struct Searchers<G: Searchable> {
    each: Vec<Mutex<Searcher<G>>>,
    _tables: Tables<G>,
}

impl<G: Searchable> Searchers<G> {
    /// Searches from a clean slate, so that it does not matter which thread gets which position.
    pub(crate) fn search(&self, game: &Game<G>, limits: &Limits<G>) -> Analysis<G> {
        let own = &self.each[rayon::current_thread_index().unwrap_or(0)];
        let mut searcher = own.lock().expect("a search does not panic");
        searcher.new_game();
        searcher.search(game, limits)
    }
}
