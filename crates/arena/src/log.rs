//! A log of a match, with fastchess's levels.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use files::InFile;
use flate2::Compression;
use flate2::write::GzEncoder;

use crate::{Channel, Error, Traffic};

/// How much a line matters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Level {
    Trace,
    Info,
    #[default]
    Warn,
    Error,
    Fatal,
}

/// A file that any thread may write lines to.
pub struct Log {
    level: Level,
    /// The writer, until it is closed or fails.
    sink: Mutex<io::Result<Box<dyn Write + Send>>>,
}

impl Log {
    /// Opens the file for the lines of `level` and above.
    pub fn open(path: &Path, level: Level, appends: bool, compresses: bool) -> Result<Self, Error> {
        let mut options = File::options();
        options.create(true).write(true).append(appends).truncate(!appends);
        let file = options.open(path).in_file(path)?;
        let sink: Box<dyn Write + Send> = match compresses {
            true => Box::new(GzEncoder::new(file, Compression::fast())),
            false => Box::new(file),
        };
        Ok(Self { level, sink: Mutex::new(Ok(sink)) })
    }

    /// Adds a line, if it matters enough.
    pub fn write(&self, level: Level, text: &str) {
        if level >= self.level {
            self.put(&format!("{level:?}").to_uppercase(), text);
        }
    }

    /// Adds a line to or from an engine.
    pub fn write_traffic(&self, Traffic { name, process, channel, line }: Traffic) {
        let arrow = match channel {
            Channel::Stdin => "<---",
            Channel::Stdout => "--->",
            Channel::Stderr => "<stderr> --->",
        };
        self.put("Engine", &format!("<{process}> {name} {arrow} {line}"));
    }

    fn put(&self, label: &str, text: &str) {
        let time = jiff::Timestamp::now().strftime("%H:%M:%S%.6f");
        let line = format!("[{label:6}] [{time}] {}\n", text.replace(char::is_control, " "));
        let mut sink = self.sink.lock().unwrap_or_else(PoisonError::into_inner);
        if let Ok(Err(error)) = sink.as_mut().map(|sink| sink.write_all(line.as_bytes())) {
            *sink = Err(error);
        }
    }

    /// Finishes the file, and returns the first error in writing it.
    pub fn close(&self) -> io::Result<()> {
        let mut sink = self.sink.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut *sink, Ok(Box::new(io::sink())))?.flush()
    }
}
