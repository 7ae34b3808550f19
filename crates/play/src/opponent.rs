//! Running a session's searches on the calling thread.

use std::io;
use std::sync::Arc;

use search::{Searcher, Tablebase};

use crate::{Event, Purpose, Session, Teachable};

const HASH_MEGABYTES: usize = 16;

/// The searchers behind the engine's moves and its advice.
pub struct Opponent<G: Teachable> {
    player: Searcher<G>,
    adviser: Searcher<G>,
}

impl<G: Teachable> Opponent<G> {
    /// An opponent with the embedded network. It fails only for lack of memory.
    pub fn new(tablebase: Option<Arc<dyn Tablebase<G>>>) -> io::Result<Self> {
        let searcher = || -> io::Result<_> {
            let mut searcher = Searcher::new(HASH_MEGABYTES)?;
            searcher.set_tablebase(tablebase.clone());
            Ok(searcher)
        };
        Ok(Self { player: searcher()?, adviser: searcher()? })
    }

    /// The searcher for a task with this purpose, for a caller who runs tasks themselves.
    pub fn searcher(&mut self, purpose: Purpose) -> &mut Searcher<G> {
        if purpose == Purpose::Reply { &mut self.player } else { &mut self.adviser }
    }

    /// Runs the session's tasks, until it waits for the person.
    pub fn respond(&mut self, session: &mut Session<G>) -> Vec<Event<G>> {
        let mut events = Vec::new();
        while let Some(task) = session.task() {
            let analysis = self.searcher(task.purpose).search(&task.game, &task.limits);
            events.extend(session.complete(&task, &analysis));
        }
        events
    }
}
