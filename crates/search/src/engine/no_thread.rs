//! What takes a search thread's place in WebAssembly, which has none.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use nnue::Network;

use crate::Searchable;
use crate::transposition::TranspositionTable;
use crate::worker::ThreadData;

/// Owns a worker, and runs each task on it at once.
pub(super) struct Thread<G: Searchable>(RefCell<ThreadData<G>>);

impl<G: Searchable> Thread<G> {
    pub(super) fn spawn(tt: Arc<TranspositionTable>, network: Arc<Network<G>>) -> io::Result<Self> {
        Ok(Self(ThreadData::new(tt, network).into()))
    }

    pub(super) fn run(&self, task: impl FnOnce(&mut ThreadData<G>) + Send + 'static) {
        task(&mut self.0.borrow_mut());
    }

    pub(super) fn join(self) {}
}
