//! Saving the game, however the program is left.

use std::fs;
use std::path::{Path, PathBuf};

use play::Messages;

/// Holds the game as PGN, for the player's commands and the signal handler alike.
pub(super) struct Autosave {
    /// How the files that it names itself begin.
    stem: String,
    /// The game, unless there is nothing worth keeping.
    pgn: Option<String>,
    /// The game's own file, and what that holds. No other file is ever overwritten.
    home: Option<(PathBuf, String)>,
}

impl Autosave {
    pub(super) fn new(stem: String) -> Self {
        Self { stem, pgn: None, home: None }
    }

    pub(super) fn hold(&mut self, pgn: Option<String>) {
        self.pgn = pgn;
    }

    /// Begins with another game, which was perhaps loaded from a file.
    pub(super) fn begin(&mut self, source: Option<(PathBuf, String)>) {
        (self.pgn, self.home) = (None, source);
    }

    /// Saves the game if it has changed, and says how that went. If no file can be written, the
    /// answer holds the game itself.
    pub(super) fn rescue(&mut self, messages: &Messages) -> Option<String> {
        let pgn = self
            .pgn
            .clone()
            .filter(|pgn| self.home.as_ref().is_none_or(|(_, saved)| saved != pgn))?;
        Some(
            self.save(&pgn, None, messages).unwrap_or_else(|failure| format!("{failure}\n\n{pgn}")),
        )
    }

    /// Writes the game to `path`, or else to its own file or a new one. Either way, there is a message.
    pub(super) fn save(
        &mut self,
        pgn: &str,
        path: Option<&Path>,
        messages: &Messages,
    ) -> Result<String, String> {
        let is_intact = |(path, saved): &&(PathBuf, String)| {
            fs::read(path).is_ok_and(|bytes| bytes == saved.as_bytes())
        };
        let home = self.home.as_ref().filter(is_intact).map(|(path, _)| path.as_path());
        let path = path.or(home).map_or_else(|| self.unused_name(), Path::to_owned);
        let file = path.display();
        let written = match home {
            Some(home) if files::are_same(home, &path) => files::replace(&path, pgn),
            _ if path.exists() => return Err(messages.format("save-exists", &[("file", &file)])),
            _ => files::create(&path, pgn),
        };
        written.map_err(|error| {
            messages.format(
                "save-failed",
                &[("file", &file), ("cause", &messages.file_error(&*error.cause))],
            )
        })?;
        let message = messages.format("saved", &[("file", &file)]);
        self.home = Some((path, pgn.to_owned()));
        Ok(message)
    }

    fn unused_name(&self) -> PathBuf {
        let mut names =
            (1_u64..).map(|number| PathBuf::from(format!("{}-{number}.pgn", self.stem)));
        names.find(|name| name.symlink_metadata().is_err()).expect("a folder holds fewer files")
    }
}
