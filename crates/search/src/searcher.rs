//! A search on the calling thread.

use std::io;
use std::sync::Arc;

use core_bitboard::Game;
use nnue::Network;

use crate::job::Job;
use crate::table::Table;
use crate::worker::Worker;
use crate::{Analysis, Control, Limits, Searchable};

/// One thread's search, with a hash table of its own. Without a time limit it is deterministic.
pub struct Searcher<G: Searchable> {
    table: Arc<Table>,
    worker: Worker<G>,
}

impl<G: Searchable> Searcher<G> {
    /// A searcher with the embedded network.
    pub fn new(hash_megabytes: usize) -> io::Result<Self> {
        Self::with_network(hash_megabytes, Arc::new(Network::embedded()))
    }

    /// A searcher with another network.
    pub fn with_network(hash_megabytes: usize, network: Arc<Network<G>>) -> io::Result<Self> {
        let table = Arc::new(Table::new(hash_megabytes)?);
        Ok(Self { worker: Worker::new(Arc::clone(&table), network), table })
    }

    /// Forgets all that earlier searches learnt.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.worker.forget();
    }

    /// Searches the game's current position.
    pub fn search(&mut self, game: &Game<G>, limits: &Limits<G>) -> Analysis<G> {
        self.table.begin_search();
        let job = Job::new(game, limits.clone(), Control::new(false), G::PARAMS);
        self.worker.lead(&job, None)
    }
}
