//! A thread that kills engines at their deadlines, which frees whoever is blocked on their pipes.

use std::io::{self, Write};
use std::process::{Child, ChildStdin};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::system::ProcessGroup;
use crate::Interrupt;

const WATCH_INTERVAL: Duration = Duration::from_millis(25);

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The operating system's side of an engine, shared with the watchdog.
pub(super) struct ChildProcess {
    pub(super) child: Child,
    pub(super) group: Option<ProcessGroup>,
    pub(super) deadline: Option<Instant>,
    /// When to tell the engine to stop, which shows whether it is late or hung.
    pub(super) ping: Option<(Instant, Arc<ChildStdin>)>,
    pub(super) is_killed: bool,
}

impl ChildProcess {
    pub(super) fn kill(&mut self) {
        self.is_killed = true;
        self.group = None;
        self.child.kill().ok();
        self.child.wait().ok();
    }

    fn check(&mut self, is_aborted: bool) {
        let now = Instant::now();
        if self.deadline.is_some_and(|deadline| now >= deadline || is_aborted) {
            self.kill();
        } else if let Some((_, input)) = self.ping.take_if(|(time, _)| now >= *time) {
            // On a thread of its own, as the write blocks if the engine has stopped reading.
            thread::Builder::new().spawn(move || (&*input).write_all(b"stop\nisready\n")).ok();
        }
    }
}

/// Its thread ends when this is dropped.
pub(crate) struct Watchdog(Arc<Watched>);

struct Watched {
    children: Mutex<Vec<Weak<Mutex<ChildProcess>>>>,
    /// The caller's, and our own.
    interrupts: [Interrupt; 2],
}

impl Watchdog {
    pub(crate) fn start(interrupt: Interrupt) -> io::Result<Self> {
        let interrupts = [interrupt, Interrupt::default()];
        let watchdog = Self(Arc::new(Watched { children: Mutex::default(), interrupts }));
        let watched = Arc::downgrade(&watchdog.0);
        thread::Builder::new().spawn(move || {
            while watched.upgrade().map(|watched| Self(watched).check_all()).is_some() {
                thread::sleep(WATCH_INTERVAL);
            }
        })?;
        Ok(watchdog)
    }

    /// From now on, every engine that is waited for is killed.
    pub(crate) fn abort(&self) {
        self.0.interrupts[1].raise();
    }

    pub(crate) fn is_aborted(&self) -> bool {
        self.0.interrupts.iter().any(Interrupt::is_raised)
    }

    pub(super) fn watch(&self, child: &Arc<Mutex<ChildProcess>>) {
        lock(&self.0.children).push(Arc::downgrade(child));
    }

    fn check_all(&self) {
        lock(&self.0.children).retain(|child| {
            child.upgrade().map(|child| lock(&child).check(self.is_aborted())).is_some()
        });
    }
}
