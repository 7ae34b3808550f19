//! The saved games: the same files that `play` leaves in the terminal.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

const MOST_LISTED: usize = 50;
/// No one game is as long as this.
const MOST_BYTES: u64 = 1 << 20;

#[derive(Deserialize, Serialize)]
pub(super) struct SavedGame {
    name: String,
    pgn: String,
}

pub(super) struct Shelf {
    folder: PathBuf,
    /// How its files' names begin.
    stem: String,
}

impl Shelf {
    pub(super) fn new(folder: PathBuf, game: &str) -> Self {
        Self { folder: Path::new(".").join(folder), stem: format!("twinrook-{game}-") }
    }

    /// Newest first.
    pub(super) fn games(&self) -> Vec<SavedGame> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let dated = entries.filter_map(|entry| {
            let name = entry.file_name().into_string().ok().filter(|name| self.is_own(name))?;
            Some((entry.metadata().ok()?.modified().ok()?, name))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort_by_key(|&(time, _)| Reverse(time));
        let games = dated
            .into_iter()
            .filter_map(|(_, name)| Some(SavedGame { pgn: self.read(&name)?, name }));
        games.take(MOST_LISTED).collect()
    }

    /// Replaces the game's own file if that is as the page last saw it. No other is ever overwritten.
    pub(super) fn save(
        &self,
        pgn: String,
        previous: Option<SavedGame>,
    ) -> Result<SavedGame, files::Error> {
        if let Some(SavedGame { name, pgn: old }) = previous
            && self.read(&name) == Some(old)
        {
            files::replace(&self.folder.join(&name), &pgn)?;
            return Ok(SavedGame { name, pgn });
        }
        let mut names = (1_u64..).map(|number| format!("{}{number}.pgn", self.stem));
        let is_free = |name: &String| self.folder.join(name).symlink_metadata().is_err();
        let name = names.find(is_free).expect("a folder holds fewer files");
        files::create(&self.folder.join(&name), &pgn)?;
        Ok(SavedGame { name, pgn })
    }

    fn is_own(&self, name: &str) -> bool {
        let number = name.strip_prefix(&self.stem).and_then(|rest| rest.strip_suffix(".pgn"));
        number.is_some_and(|number| number.parse::<u64>().is_ok())
    }

    fn read(&self, name: &str) -> Option<String> {
        let path = self.is_own(name).then(|| self.folder.join(name))?;
        path.symlink_metadata().ok().filter(|file| file.is_file() && file.len() <= MOST_BYTES)?;
        fs::read_to_string(path).ok()
    }
}
