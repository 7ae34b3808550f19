//! A search in the background, on threads that share only the transposition table (Lazy SMP).

#[cfg_attr(target_family = "wasm", path = "engine/no_thread.rs")]
mod thread;

use std::io;
use std::sync::{Arc, mpsc};

use core_bitboard::{Game, Move, Position};
use nnue::Network;

use self::thread::Thread;
use crate::job::Job;
use crate::params::Params;
use crate::transposition::{self, TranspositionTable};
use crate::worker::{Duty, ThreadData};
use crate::{Bound, Control, Limits, Probing, Report, Score, Searchable, Tunable};

/// What the transposition table holds on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TtHit<G: Searchable> {
    /// The best move found.
    pub best_move: Option<Move<G>>,
    /// The score, and how it relates to the true one.
    pub score: Option<(Score, Bound)>,
    /// The depth of the search behind it.
    pub depth: u32,
}

/// A pool of search threads. Whatever changes it first stops a search that is still running.
pub struct Engine<G: Searchable> {
    threads: Vec<Thread<G>>,
    tt: Arc<TranspositionTable>,
    hash_megabytes: usize,
    network: Arc<Network<G>>,
    params: Params,
    probing: Option<Probing<G>>,
    latest_search: Control,
    /// Whether the table has been cleared since the last search.
    is_tt_clear: bool,
}

impl<G: Searchable> Engine<G> {
    /// An engine with one thread and the embedded network.
    pub fn new(hash_megabytes: usize) -> io::Result<Self> {
        let mut engine = Self {
            threads: Vec::new(),
            tt: Arc::new(TranspositionTable::new(hash_megabytes)?),
            hash_megabytes,
            network: Arc::new(Network::embedded()),
            params: G::PARAMS,
            probing: None,
            latest_search: Control::new(),
            is_tt_clear: false,
        };
        engine.set_threads(1)?;
        // The system hands out the table's pages now, rather than on the first search's clock.
        engine.clear_tt();
        Ok(engine)
    }

    /// Starts a search and returns at once, or in WebAssembly when it is over. `on_report` is called
    /// on a search thread.
    pub fn go(
        &mut self,
        game: &Game<G>,
        limits: Limits<G>,
        mut on_report: impl FnMut(Report<G>) + Send + 'static,
    ) -> Control {
        self.latest_search.stop();
        self.latest_search = Control::started(limits.pondering);
        self.is_tt_clear = false;
        self.tt.begin_search();
        let (control, probing) = (self.latest_search.clone(), self.probing.clone());
        let job = Arc::new(Job::new(game, limits, control, self.params, probing));

        let leader_job = Arc::clone(&job);
        self.threads[0].run(move |data| {
            let analysis = G::run(data, &leader_job, Duty::Main(Some(&mut on_report)));
            // The answer does not wait for the helpers, which a busy machine may not run for long.
            leader_job.control.stop();
            on_report(Report::Finished(analysis));
        });
        for (number, helper) in self.threads.iter().enumerate().skip(1) {
            let job = Arc::clone(&job);
            helper.run(move |data| drop(G::run(data, &job, Duty::Helper(number))));
        }
        self.latest_search.clone()
    }

    /// Forgets all that earlier searches learnt.
    pub fn new_game(&mut self) {
        self.on_every_worker(|data, _| data.forget());
        if !self.is_tt_clear {
            self.clear_tt();
        }
    }

    /// Replaces the transposition table, unless it has this size already. On failure the old one stays.
    pub fn set_hash(&mut self, megabytes: usize) -> io::Result<()> {
        if megabytes != self.hash_megabytes {
            let tt = Arc::new(TranspositionTable::new(megabytes)?);
            (self.tt, self.hash_megabytes) = (Arc::clone(&tt), megabytes);
            self.on_every_worker(move |data, _| data.tt = tt);
            self.clear_tt();
        }
        Ok(())
    }

    /// Sets the number of threads, which is at least one. On failure the old number stays.
    pub fn set_threads(&mut self, count: usize) -> io::Result<()> {
        self.latest_search.stop();
        let before = self.threads.len();
        let grown = (before..count).try_for_each(|_| {
            Thread::spawn(Arc::clone(&self.tt), Arc::clone(&self.network))
                .map(|new| self.threads.push(new))
        });
        let kept = if grown.is_ok() { count.max(1) } else { before };
        self.threads.drain(kept..).for_each(Thread::join);
        grown
    }

    /// Evaluates with another network from now on.
    pub fn set_network(&mut self, network: Network<G>) {
        if network != *self.network {
            let network = Arc::new(network);
            self.network = Arc::clone(&network);
            self.on_every_worker(move |data, _| data.use_network(network));
            self.new_game();
        }
    }

    /// Consults a tablebase from now on, or none.
    pub fn set_tablebase(&mut self, probing: Option<Probing<G>>) {
        self.probing = probing;
        self.new_game();
    }

    /// The network's score for a position, without any search.
    pub fn evaluate(&self, position: &Position<G>) -> Score {
        Score::new(crate::worker::within_eval_range(self.network.evaluate(position)))
    }

    /// What the transposition table holds on a position. This does not disturb a search.
    pub fn probe(&self, position: &Position<G>) -> Option<TtHit<G>> {
        let entry = self.tt.probe(transposition::key(position), 0)?;
        Some(TtHit {
            best_move: position.move_from_bits(entry.move_bits),
            score: entry.bound.map(|bound| (Score::new(entry.score), bound)),
            depth: entry.depth.unsigned_abs(),
        })
    }

    /// The numbers that [`Engine::tune`] can change: none, unless built with the `tune` feature.
    pub fn tunables() -> Vec<Tunable> {
        if cfg!(feature = "tune") { G::PARAMS.tunables() } else { Vec::new() }
    }

    /// Sets one of the [`Engine::tunables`] for the searches to come.
    pub fn tune(&mut self, name: &str, value: i32) {
        self.params.set(name, value);
    }

    fn clear_tt(&mut self) {
        self.is_tt_clear = true;
        let threads = self.threads.len();
        self.on_every_worker(move |data, number| data.tt.clear(number, threads));
    }

    /// Stops any search, and waits until every worker has done `task`, which is told its number.
    fn on_every_worker(
        &self,
        task: impl FnOnce(&mut ThreadData<G>, usize) + Clone + Send + 'static,
    ) {
        self.latest_search.stop();
        let (working, all_done) = mpsc::channel::<()>();
        for (number, thread) in self.threads.iter().enumerate() {
            let (task, working) = (task.clone(), working.clone());
            thread.run(move |worker| {
                task(worker, number);
                drop(working);
            });
        }
        drop(working);
        all_done.recv().ok();
    }
}

impl<G: Searchable> Drop for Engine<G> {
    fn drop(&mut self) {
        self.latest_search.stop();
        self.threads.drain(..).for_each(Thread::join);
    }
}
