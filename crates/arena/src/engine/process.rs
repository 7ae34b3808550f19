//! An engine's process, which is killed at a deadline, and never outlives us.
//!
//! Reading and writing simply block, which is cheapest; the watchdog frees them by killing.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use files::InFile;

use super::system::ProcessGroup;
use super::tap::{ProcessTap, StderrTail};
use super::watchdog::{ChildProcess, Watchdog, lock};
use super::{Channel, Fault, Tap};
use crate::{Error, Player};

const LONGEST_LINE: u64 = 1 << 20;
/// What an engine may print in answer to one request: far more than hours of analysis.
const MOST_OUTPUT: usize = 32 << 20;
const TIME_TO_QUIT: Duration = Duration::from_millis(500);
/// A process closes its pipes a moment before its exit status can be had.
const TIME_TO_EXIT: Duration = Duration::from_millis(200);

pub(crate) struct Process {
    /// `None` once closed.
    input: Option<Arc<ChildStdin>>,
    output: BufReader<ChildStdout>,
    stderr: StderrTail,
    child: Arc<Mutex<ChildProcess>>,
    tap: Option<ProcessTap>,
    timeout_scale: f64,
    line: Vec<u8>,
    bytes_read: usize,
}

impl Process {
    pub(crate) fn spawn(
        player: &Player,
        watchdog: &Watchdog,
        tap: Option<&Tap>,
        cpus: &[usize],
    ) -> Result<Self, Error> {
        let open = |path| File::options().append(true).create(true).open(path).in_file(path);
        let stderr_copy = player.stderr.as_deref().map(open).transpose()?;
        let (program, arguments) = player.command_line();
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &player.folder {
            command.current_dir(folder);
        }
        let (mut child, group) = ProcessGroup::spawn(&mut command, cpus)
            .map_err(|cause| Error::Start { command: player.command.clone(), cause })?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), stderr) = pipes.expect("all three are piped");
        let (name, process) = (player.name.clone(), child.id());
        let tap = tap.map(|tap| ProcessTap { tap: tap.clone(), name, process });
        let stderr =
            StderrTail::follow(stderr, stderr_copy, tap.clone()).map_err(Error::Threads)?;

        let (group, deadline, ping) = (Some(group), None, None);
        let child =
            Arc::new(Mutex::new(ChildProcess { child, group, deadline, ping, is_killed: false }));
        watchdog.watch(&child);
        Ok(Self {
            input: Some(Arc::new(input)),
            output: BufReader::new(output),
            stderr,
            child,
            tap,
            timeout_scale: player.timeout_scale,
            line: Vec::new(),
            bytes_read: 0,
        })
    }

    /// Sends `request`, and hands each line to `take` until that returns something.
    pub(crate) fn ask<T>(
        &mut self,
        request: &str,
        timeout: Duration,
        take: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.ask_on_clock(request, None, timeout, take)
    }

    /// As [`Process::ask`]. If there is a `clock`, the engine is told to stop and is pinged when that
    /// has run out, and only then does `timeout` begin.
    pub(super) fn ask_on_clock<T>(
        &mut self,
        request: &str,
        clock: Option<Duration>,
        timeout: Duration,
        mut take: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        let flag_fall = Instant::now() + clock.unwrap_or_default();
        let timeout = Duration::try_from_secs_f64(timeout.as_secs_f64() * self.timeout_scale);
        let deadline = timeout.ok().and_then(|timeout| flag_fall.checked_add(timeout));
        self.set_alarms(deadline, clock.map(|_| flag_fall));
        self.bytes_read = 0;
        self.send(request)?;
        loop {
            self.read_line()?;
            let line = String::from_utf8_lossy(&self.line);
            self.tap.iter().for_each(|tap| tap.show(Channel::Stdout, &line));
            if let Some(answer) = take(line.trim()) {
                self.set_alarms(None, None);
                return Ok(answer);
            }
        }
    }

    fn set_alarms(&self, deadline: Option<Instant>, ping: Option<Instant>) {
        let mut child = lock(&self.child);
        (child.deadline, child.ping) = (deadline, ping.zip(self.input.clone()));
    }

    /// Sends lines, each of which must end in a line feed.
    pub(crate) fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.tap.iter().for_each(|tap| tap.show(Channel::Stdin, lines));
        let Some(mut input) = self.input.as_deref() else { return Ok(()) };
        input.write_all(lines.as_bytes()).map_err(|_| self.cause_of_death())
    }

    pub(crate) fn close_input(&mut self) {
        self.input = None;
    }

    fn read_line(&mut self) -> Result<(), Fault> {
        self.line.clear();
        match self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line) {
            Ok(0) | Err(_) => Err(self.cause_of_death()),
            Ok(length) if length as u64 == LONGEST_LINE || self.bytes_read > MOST_OUTPUT => {
                Err(Fault::Flood)
            }
            Ok(length) => {
                self.bytes_read += length;
                Ok(())
            }
        }
    }

    fn cause_of_death(&self) -> Fault {
        match lock(&self.child).is_killed {
            true if self.bytes_read as u64 > LONGEST_LINE => Fault::Flood,
            true => Fault::Hang,
            false => Fault::Crash,
        }
    }

    /// Kills the engine, and returns lines for its author: how it ended, and the end of its stderr.
    pub(crate) fn post_mortem(self, fault: &Fault) -> Vec<String> {
        let began = Instant::now();
        let status = loop {
            let status = lock(&self.child).child.try_wait().ok().flatten();
            if *fault != Fault::Crash || status.is_some() || began.elapsed() > TIME_TO_EXIT {
                break status.filter(|_| *fault == Fault::Crash);
            }
            thread::sleep(Duration::from_millis(2));
        };
        lock(&self.child).kill();
        let stderr = self.stderr.take().into_iter().map(|line| format!("stderr: {line}"));
        let lines = status.map(|status| format!("ended with {status}")).into_iter().chain(stderr);
        lines.map(|line| line.replace(char::is_control, " ")).collect()
    }

    /// Lets the engine end by itself, which some need to save their files.
    pub(crate) fn quit(mut self) {
        self.ask("quit\n", TIME_TO_QUIT, |_| None::<()>).ok();
        lock(&self.child).kill();
        self.stderr.take();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        lock(&self.child).kill();
    }
}
