//! A search thread.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use core_bitboard::memory::SharedLines;
use nnue::Network;

use crate::Searchable;
use crate::transposition::TranspositionTable;
use crate::worker::ThreadData;

/// Several times what the deepest line needs.
const STACK_BYTES: usize = 8 << 20;
/// A thread's stack and histories, and room to spare.
const THREAD_MEGABYTES: usize = 16;

type Task<G> = Box<dyn FnOnce(&mut ThreadData<G>) + Send>;

/// A long-lived thread that owns a worker and runs tasks on it, in order.
pub(super) struct Thread<G: Searchable> {
    tasks: Sender<Task<G>>,
    handle: JoinHandle<()>,
}

impl<G: Searchable> Thread<G> {
    pub(super) fn spawn(tt: Arc<TranspositionTable>, network: Arc<Network<G>>) -> io::Result<Self> {
        // A worker that could not allocate its histories would abort the program.
        drop(SharedLines::new(THREAD_MEGABYTES)?);
        let (tasks, inbox) = mpsc::channel::<Task<G>>();
        let (starting, started) = mpsc::channel::<()>();
        let handle = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let mut worker = ThreadData::new(tt, network);
            drop(starting);
            inbox.into_iter().for_each(|task| task(&mut worker));
        })?;
        // The histories are filled now, rather than on the clock.
        started.recv().ok();
        Ok(Self { tasks, handle })
    }

    pub(super) fn run(&self, task: impl FnOnce(&mut ThreadData<G>) + Send + 'static) {
        self.tasks.send(Box::new(task)).expect("a worker lives as long as its engine");
    }

    pub(super) fn join(self) {
        drop(self.tasks);
        self.handle.join().ok();
    }
}
