//! What can stop a match or a comparison. In a match, an engine's faults only lose it a game.

use std::io;
use std::path::{Path, PathBuf};

/// Why a match cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("cannot start {}: {cause}", command.display())]
    Start { command: PathBuf, cause: io::Error },
    #[error("{} {cause}", command.display())]
    Perft { command: PathBuf, cause: String },
    #[error("cannot start a thread for each game: {0}")]
    Threads(io::Error),
    #[error(transparent)]
    System(#[from] io::Error),
}

/// Names the file that an error is about.
pub(crate) trait InFile<T> {
    fn in_file(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: ToString> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error::File { path: path.to_owned(), cause: cause.to_string() })
    }
}
