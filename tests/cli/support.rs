//! Running the binaries.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

pub const CHESS: &str = env!("CARGO_BIN_EXE_twinrook-chess");
pub const XIANGQI: &str = env!("CARGO_BIN_EXE_twinrook-xiangqi");
pub const LAB: &str = env!("CARGO_BIN_EXE_twinrook-lab");

/// Only a hang takes this long, however busy the machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// A command line, split as a shell would.
pub fn command(program: &str, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(shlex::split(arguments).unwrap());
    command
}

/// The exit status, stdout and stderr.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), stdout, stderr)
}

/// The stdout of a run that must succeed, and say nothing on stderr.
pub fn stdout(program: &str, arguments: &str) -> String {
    let (status, stdout, stderr) = outcome(&mut command(program, arguments));
    assert_eq!((status, stderr.as_str()), (0, ""), "{arguments}");
    stdout
}

pub fn json(program: &str, arguments: &str) -> Value {
    serde_json::from_str(&stdout(program, &format!("{arguments} --json"))).unwrap()
}

/// Asserts status 2, and one line on stderr that holds `cause`.
pub fn assert_refused(program: &str, arguments: &str, cause: &str) {
    let (status, stdout, stderr) = outcome(&mut command(program, arguments));
    assert_eq!(
        (status, stdout.as_str(), stderr.lines().count()),
        (2, "", 1),
        "{arguments}: {stderr}"
    );
    assert!(stderr.contains(cause), "{arguments}: {stderr}");
}

pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "waited in vain until {what}");
        thread::sleep(Duration::from_millis(5));
    }
}

#[cfg(unix)]
pub fn write_script(path: &std::path::Path, body: &str) {
    // Written by a child, since a file that this process has open for writing cannot be run.
    let mut writer = Command::new("sh");
    writer
        .args(["-c", "printf '#!/bin/sh\n%s\n' \"$1\" >\"$0\" && chmod +x \"$0\""])
        .arg(path)
        .arg(body);
    assert!(writer.status().unwrap().success());
}

/// A conversation with an engine.
pub struct Client {
    engine: Child,
    lines: Receiver<String>,
}

impl Client {
    pub fn new(program: &str) -> Self {
        let mut engine =
            Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (output, (sender, lines)) =
            (BufReader::new(engine.stdout.take().unwrap()), mpsc::channel());
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self { engine, lines }
    }

    /// Sends lines with CR LF, as Windows clients do.
    pub fn send(&mut self, lines: &str) {
        write!(self.engine.stdin.as_mut().unwrap(), "{}\r\n", lines.replace('\n', "\r\n")).unwrap();
    }

    /// Sends lines, and returns those that come back, up to the first that holds `last`.
    pub fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        self.send(lines);
        let mut answer = Vec::<String>::new();
        while answer.last().is_none_or(|line| !line.contains(last)) {
            answer.push(
                self.lines
                    .recv_timeout(PATIENCE)
                    .unwrap_or_else(|_| panic!("no {last} after {lines}: {answer:?}")),
            );
        }
        answer
    }

    /// The line that answers a `go`.
    pub fn best(&mut self, lines: &str) -> String {
        self.ask(lines, "bestmove").pop().unwrap()
    }

    /// The memory that the system has handed out to the engine.
    #[cfg(target_os = "linux")]
    pub fn resident_kilobytes(&self) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.engine.id())).unwrap();
        let mut words = status.split_whitespace().skip_while(|&word| word != "RssAnon:");
        words.nth(1).unwrap().parse().unwrap()
    }

    /// Ends the input, and returns the remaining lines of an engine that must exit with status 0.
    pub fn finish(mut self) -> Vec<String> {
        drop(self.engine.stdin.take());
        wait_until("the engine exits", || self.engine.try_wait().unwrap().is_some());
        assert!(self.engine.wait().unwrap().success());
        self.lines.iter().collect()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        self.engine.kill().ok();
        self.engine.wait().ok();
    }
}

/// A scratch folder in which commands run.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| std::fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = command(program, arguments);
        command.current_dir(&self.0);
        command
    }

    /// The exit status, stdout and stderr of a run with this on stdin.
    pub fn run(&self, program: &str, arguments: &str, input: &str) -> (i32, String, String) {
        let stdin = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&stdin, input).unwrap();
        outcome(self.command(program, arguments).stdin(stdin.reopen().unwrap()))
    }
}
