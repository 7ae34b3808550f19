//! A search on the calling thread.

use std::io;
use std::sync::Arc;

use core_bitboard::Game;
use nnue::Network;

use crate::job::Job;
use crate::transposition::TranspositionTable;
use crate::worker::{Duty, Listener, ThreadData};
use crate::{Analysis, Control, Limits, Probing, Report, Searchable, Tablebase};

/// One thread's search, with a hash table of its own. Without a time limit it is deterministic.
pub struct Searcher<G: Searchable> {
    tt: Arc<TranspositionTable>,
    data: ThreadData<G>,
    probing: Option<Probing<G>>,
}

impl<G: Searchable> Searcher<G> {
    /// A searcher with the embedded network.
    pub fn new(hash_megabytes: usize) -> io::Result<Self> {
        Self::with_network(hash_megabytes, Arc::new(Network::embedded()))
    }

    /// A searcher with another network.
    pub fn with_network(hash_megabytes: usize, network: Arc<Network<G>>) -> io::Result<Self> {
        let tt = Arc::new(TranspositionTable::new(hash_megabytes)?);
        Ok(Self { data: ThreadData::new(Arc::clone(&tt), network), tt, probing: None })
    }

    /// Consults a tablebase from now on, or none.
    pub fn set_tablebase(&mut self, tablebase: Option<Arc<dyn Tablebase<G>>>) {
        self.probing = tablebase.map(Probing::new);
    }

    /// Forgets all that earlier searches learnt.
    pub fn new_game(&mut self) {
        self.tt.clear(0, 1);
        self.data.forget();
    }

    /// Searches the game's current position.
    pub fn search(&mut self, game: &Game<G>, limits: &Limits<G>) -> Analysis<G> {
        self.run(game, limits, Control::new(), None)
    }

    /// Searches until a limit is reached or `control` is stopped, which another thread or
    /// `on_progress` may do. `on_progress` is told of each iteration but the last.
    pub fn search_with(
        &mut self,
        game: &Game<G>,
        limits: &Limits<G>,
        control: &Control,
        mut on_progress: impl FnMut(Analysis<G>),
    ) -> Analysis<G> {
        let mut listener = |report| {
            if let Report::Progress(analysis) = report {
                on_progress(analysis);
            }
        };
        self.run(game, limits, control.clone(), Some(&mut listener))
    }

    fn run(
        &mut self,
        game: &Game<G>,
        limits: &Limits<G>,
        control: Control,
        listener: Listener<G>,
    ) -> Analysis<G> {
        self.tt.begin_search();
        let job = Job::new(game, limits.clone(), control, G::PARAMS, self.probing.clone());
        G::run(&mut self.data, &job, Duty::Main(listener))
    }
}
