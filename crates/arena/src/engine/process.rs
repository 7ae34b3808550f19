//! An engine's process, which is killed at a deadline, and never outlives us.
//!
//! Reading and writing simply block, which is cheapest; a watchdog frees them by killing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::{Duration, Instant};

use super::Fault;
use crate::Player;

const LONGEST_LINE: u64 = 1 << 20;
/// What an engine may print in answer to one request: far more than hours of analysis.
const MOST_OUTPUT: usize = 32 << 20;
const WATCH_INTERVAL: Duration = Duration::from_millis(25);
const TIME_TO_QUIT: Duration = Duration::from_millis(500);

/// The operating system's side of a process, shared with the watchdog.
struct ChildProcess {
    child: Child,
    guard: Option<Child>,
    deadline: Option<Instant>,
    is_killed: bool,
}

impl ChildProcess {
    fn kill(&mut self) {
        self.is_killed = true;
        // Waiting closes the guard's input, upon which it kills the whole group.
        self.guard.as_mut().map(Child::wait);
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills the processes that pass their deadline.
#[derive(Default)]
pub(crate) struct Watchdog(Mutex<Vec<Weak<Mutex<ChildProcess>>>>);

impl Watchdog {
    /// Watches until `is_done`. While `is_aborted`, every process that is waited for is killed.
    pub(crate) fn watch(&self, is_aborted: impl Fn() -> bool, is_done: impl Fn() -> bool) {
        while !is_done() {
            thread::sleep(WATCH_INTERVAL);
            lock(&self.0).retain(|handle| {
                let Some(handle) = handle.upgrade() else { return false };
                let mut handle = lock(&handle);
                if handle
                    .deadline
                    .is_some_and(|deadline| Instant::now() >= deadline || is_aborted())
                {
                    handle.kill();
                }
                !handle.is_killed
            });
        }
    }
}

/// Puts the engine in the process group of a shell that kills the group when its input closes. So
/// the engine and its children die even if we are killed with -9, and Ctrl-C reaches only us.
#[cfg(unix)]
fn guard(engine: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("/bin/sh");
    shell
        .args(["-c", "read line; kill -9 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let guard = shell.process_group(0).spawn()?;
    engine.process_group(guard.id() as i32);
    Ok(Some(guard))
}

#[cfg(not(unix))]
fn guard(_engine: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

pub(super) struct Process {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    handle: Arc<Mutex<ChildProcess>>,
    line: Vec<u8>,
    bytes_read: usize,
}

impl Process {
    pub(super) fn spawn(player: &Player, watchdog: &Watchdog) -> io::Result<Self> {
        // A relative command is looked for in the engine's folder, then in ours, then on the PATH.
        let mut nearby = player
            .folder
            .iter()
            .map(|folder| folder.join(&player.command))
            .chain([player.command.clone()]);
        let program = nearby
            .find(|path| path.is_file())
            .map_or_else(|| Ok(player.command.clone()), path::absolute)?;
        let mut command = Command::new(program);
        command
            .args(&player.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        if let Some(folder) = &player.folder {
            command.current_dir(folder);
        }
        let mut guard = guard(&mut command)?;
        let mut child = command.spawn().inspect_err(|_| drop(guard.as_mut().map(Child::wait)))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let handle =
            Arc::new(Mutex::new(ChildProcess { child, guard, deadline: None, is_killed: false }));
        lock(&watchdog.0).push(Arc::downgrade(&handle));
        Ok(Self { input, output: BufReader::new(output), handle, line: Vec::new(), bytes_read: 0 })
    }

    /// Sends `request`, and hands each line to `take` until that returns something.
    pub(super) fn ask<T>(
        &mut self,
        request: &str,
        timeout: Duration,
        mut take: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        lock(&self.handle).deadline = Instant::now().checked_add(timeout);
        self.bytes_read = 0;
        self.send(request)?;
        loop {
            if let Some(answer) = take(String::from_utf8_lossy(self.read_line()?).trim()) {
                lock(&self.handle).deadline = None;
                return Ok(answer);
            }
        }
    }

    /// Sends lines, each of which must end in a line feed.
    pub(super) fn send(&mut self, lines: &str) -> Result<(), Fault> {
        self.input.write_all(lines.as_bytes()).map_err(|_| self.cause_of_death())
    }

    fn read_line(&mut self) -> Result<&[u8], Fault> {
        self.line.clear();
        match self.output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut self.line) {
            Ok(0) | Err(_) => Err(self.cause_of_death()),
            Ok(length) if length as u64 == LONGEST_LINE || self.bytes_read > MOST_OUTPUT => {
                Err(Fault::Flood)
            }
            Ok(length) => {
                self.bytes_read += length;
                Ok(&self.line)
            }
        }
    }

    fn cause_of_death(&self) -> Fault {
        match lock(&self.handle).is_killed {
            true if self.bytes_read as u64 > LONGEST_LINE => Fault::Flood,
            true => Fault::Hang,
            false => Fault::Crash,
        }
    }

    /// Lets the engine end by itself, which some need to save their files.
    pub(super) fn quit(mut self) {
        self.ask("quit\n", TIME_TO_QUIT, |_| None::<()>).ok();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        lock(&self.handle).kill();
    }
}
