//! The signals that reach a running search.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

// The standard clock, or in WebAssembly the browser's.
use web_time::Instant;

/// A handle on one search. An early signal is not lost, and a late one cannot reach the next search.
#[derive(Clone, Debug)]
pub struct Control(Arc<Signals>);

#[derive(Debug)]
struct Signals {
    began: Instant,
    /// When our own clock started, which under pondering is later, or never.
    clock_started: OnceLock<Instant>,
    stop: AtomicBool,
    nodes: AtomicU64,
    tablebase_hits: AtomicU64,
}

impl Default for Control {
    fn default() -> Self {
        Self::new()
    }
}

impl Control {
    /// A handle for one [`Searcher::search_with`](crate::Searcher::search_with). Time counts from now.
    pub fn new() -> Self {
        Self::started(false)
    }

    pub(crate) fn started(pondering: bool) -> Self {
        let began = Instant::now();
        let clock_started = if pondering { OnceLock::new() } else { began.into() };
        Self(Arc::new(Signals {
            began,
            clock_started,
            stop: false.into(),
            nodes: 0.into(),
            tablebase_hits: 0.into(),
        }))
    }

    /// Ends the search as soon as it has a move.
    pub fn stop(&self) {
        self.0.stop.store(true, Relaxed);
    }

    /// The opponent played the expected move: our clock runs from now.
    pub fn ponder_hit(&self) {
        self.0.clock_started.get_or_init(Instant::now);
    }

    pub(crate) fn is_stopped(&self) -> bool {
        self.0.stop.load(Relaxed)
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.0.began.elapsed()
    }

    /// `None` while pondering.
    pub(crate) fn time_on_clock(&self) -> Option<Duration> {
        self.0.clock_started.get().map(Instant::elapsed)
    }

    pub(crate) fn add_tablebase_hits(&self, hits: u64) -> u64 {
        self.0.tablebase_hits.fetch_add(hits, Relaxed) + hits
    }

    /// Adds a thread's latest nodes, and returns the total of all threads.
    pub(crate) fn add_nodes(&self, nodes: u64) -> u64 {
        self.0.nodes.fetch_add(nodes, Relaxed) + nodes
    }
}
