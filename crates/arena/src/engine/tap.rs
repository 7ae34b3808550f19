//! Listening in on engines: every line for a log, and the end of stderr for a forfeit.

use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::watchdog::lock;

/// Enough for a panic message with its backtrace.
const LINES_KEPT: usize = 40;
/// A longer line is taken as several.
const LONGEST_LINE: u64 = 1000;
/// A child that escaped the kill may hold the pipe open for ever.
const TIME_TO_DRAIN: Duration = Duration::from_millis(500);

/// One of an engine's three streams.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Channel {
    Stdin,
    Stdout,
    Stderr,
}

/// A line to or from an engine.
#[derive(Clone, Copy, Debug)]
pub struct Traffic<'a> {
    /// The player's name.
    pub name: &'a str,
    /// Tells apart the player's processes.
    pub process: u32,
    /// Where the line went.
    pub channel: Channel,
    /// Without its end. It may hold any characters.
    pub line: &'a str,
}

/// Is shown all traffic, from many threads.
#[derive(Clone)]
pub struct Tap(pub Arc<dyn Fn(Traffic) + Send + Sync>);

impl fmt::Debug for Tap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Tap")
    }
}

/// A tap on one process.
#[derive(Clone)]
pub(super) struct ProcessTap {
    pub(super) tap: Tap,
    pub(super) name: String,
    pub(super) process: u32,
}

impl ProcessTap {
    pub(super) fn show(&self, channel: Channel, lines: &str) {
        for line in lines.lines() {
            (self.tap.0)(Traffic { name: &self.name, process: self.process, channel, line });
        }
    }
}

/// The last lines of an engine's stderr, which a thread keeps draining.
pub(super) struct StderrTail {
    lines: Arc<Mutex<VecDeque<String>>>,
    /// Disconnects when the stream has ended.
    ended: Receiver<()>,
}

impl StderrTail {
    pub(super) fn follow(
        stderr: ChildStderr,
        mut copy: Option<File>,
        tap: Option<ProcessTap>,
    ) -> io::Result<Self> {
        let (open, ended) = mpsc::channel();
        let tail = Self { lines: Arc::default(), ended };
        let (lines, mut stderr) = (Arc::clone(&tail.lines), BufReader::new(stderr));
        thread::Builder::new().spawn(move || {
            let mut bytes = Vec::new();
            while let Ok(1..) = stderr.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes) {
                copy = copy.filter(|mut file| file.write_all(&bytes).is_ok());
                let line = String::from_utf8_lossy(bytes.trim_ascii_end()).into_owned();
                tap.iter().for_each(|tap| tap.show(Channel::Stderr, &line));
                let mut lines = lock(&lines);
                if lines.len() == LINES_KEPT {
                    lines.pop_front();
                }
                lines.extend(Some(line).filter(|line| !line.is_empty()));
                bytes.clear();
            }
            drop(open);
        })?;
        Ok(tail)
    }

    /// The lines, once the engine is dead.
    pub(super) fn take(&self) -> VecDeque<String> {
        self.ended.recv_timeout(TIME_TO_DRAIN).ok();
        std::mem::take(&mut lock(&self.lines))
    }
}
