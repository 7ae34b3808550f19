//! `Debug Log File`: the dialogue, for finding out what a client really sends.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

const RECEIVED: &str = ">> ";
const SENT: &str = "<< ";

#[derive(Default)]
pub(crate) struct Log(Option<File>);

impl Log {
    /// Adds to the end of a log, and refuses a file that holds anything else.
    pub(crate) fn open(path: &Path) -> io::Result<Self> {
        let file = File::options().append(true).create(true).open(path)?;
        let mut start = Vec::new();
        if file.metadata()?.is_file() {
            File::open(path)?.take(RECEIVED.len() as u64).read_to_end(&mut start)?;
        }
        if !["", RECEIVED, SENT].iter().any(|mark| mark.as_bytes() == start) {
            return Err(io::Error::other("it holds something other than a log"));
        }
        Ok(Self(Some(file)))
    }

    pub(crate) fn received(&mut self, text: &str) {
        self.write(RECEIVED, text);
    }

    pub(crate) fn sent(&mut self, text: &str) {
        self.write(SENT, text);
    }

    /// A full disk must not cost the game, so a failure is ignored.
    fn write(&mut self, mark: &str, text: &str) {
        if let Some(file) = &mut self.0 {
            let lines: String = text.split('\n').flat_map(|line| [mark, line, "\n"]).collect();
            file.write_all(lines.as_bytes()).ok();
        }
    }
}
