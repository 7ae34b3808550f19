//! Telling the caller how far the work has come.

use std::sync::atomic::{AtomicU64, Ordering};

/// How far some work has come. Any thread may report it, so reports can overtake each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The parts that are finished, including those that a checkpoint had.
    pub done: u64,
    /// The number of parts.
    pub total: u64,
}

/// Counts finished parts for an observer.
pub(crate) struct Meter<F> {
    done: AtomicU64,
    total: u64,
    observer: F,
}

impl<F: Fn(Progress)> Meter<F> {
    pub(crate) fn start(done: usize, total: usize, observer: F) -> Self {
        let (done, total) = (done as u64, total as u64);
        observer(Progress { done, total });
        Self { done: done.into(), total, observer }
    }

    pub(crate) fn advance(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        (self.observer)(Progress { done, total: self.total });
    }
}
