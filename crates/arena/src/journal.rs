//! The PGN file of a match: each game is added as it ends, and a resumed match reads them back.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use files::{Error, InFile};

use crate::Summary;

/// No game that we write is longer, so a torn one starts within this of the end.
const LONGEST_GAME: u64 = 1 << 20;

pub(crate) struct Journal {
    file: File,
    path: PathBuf,
}

/// The finished games of a PGN file.
pub(crate) fn summaries(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Summary, Error>>, Error> {
    let games = notation::read(File::open(path).in_file(path)?).in_file(path)?;
    Ok(games.filter_map(move |game| game.map(|game| Summary::of(&game)).in_file(path).transpose()))
}

impl Journal {
    /// Opens the file to add to its end, or else empties it.
    pub(crate) fn open(path: &Path, keeps_old_games: bool) -> Result<Self, Error> {
        let file = File::options().read(true).append(true).create(true).open(path).in_file(path)?;
        if !keeps_old_games && file.metadata().in_file(path)?.is_file() {
            File::create(path).in_file(path)?;
        }
        Ok(Self { file, path: path.to_owned() })
    }

    /// Removes a last game that a crash of the machine cut short.
    pub(crate) fn drop_torn_game(&mut self) -> Result<(), Error> {
        let (start, tail) = self.tail(LONGEST_GAME).in_file(&self.path)?;
        let is_whole = ["1-0", "0-1", "1/2", "*"]
            .iter()
            .any(|result| tail.trim_ascii_end().ends_with(result.as_bytes()));
        let begins_game =
            |&at: &usize| tail[at..].starts_with(b"[Event ") && (at == 0 || tail[at - 1] == b'\n');
        match (0..tail.len()).rfind(begins_game) {
            Some(at) if !is_whole => self.file.set_len(start + at as u64).in_file(&self.path),
            _ => Ok(()),
        }
    }

    fn tail(&mut self, bytes: u64) -> io::Result<(u64, Vec<u8>)> {
        let length = self.file.metadata()?.len();
        let (start, mut tail) = (length.saturating_sub(bytes), Vec::new());
        if length > 0 {
            self.file.seek(SeekFrom::Start(start))?;
            self.file.read_to_end(&mut tail)?;
        }
        Ok((start, tail))
    }

    /// Adds a game in one write. If that fails, the file is left as it was.
    pub(crate) fn append(&mut self, pgn: &str) -> Result<(), Error> {
        let (start, tail) = self.tail(2).in_file(&self.path)?;
        let gap = if tail.is_empty() || tail == b"\n\n" { "" } else { "\n\n" };
        let written = self.file.write_all([gap, pgn].concat().as_bytes());
        written
            .inspect_err(|_| drop(self.file.set_len(start + tail.len() as u64)))
            .in_file(&self.path)
    }
}
