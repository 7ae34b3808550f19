//! What can stop a match or a comparison. In a match, an engine's faults only lose it a game.

use std::io;
use std::path::PathBuf;

/// Why a match cannot start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(transparent)]
    File(#[from] files::Error),
    #[error("cannot start {}: {cause}", command.display())]
    Start { command: PathBuf, cause: io::Error },
    #[error("{} {cause}", command.display())]
    Perft { command: PathBuf, cause: String },
    #[error("cannot start a thread for each game: {0}")]
    Threads(io::Error),
    #[error("cannot adjudicate by tablebases: {0}")]
    Tablebases(String),
    #[error("{pattern:?} is not a regular expression: {cause}")]
    Pattern { pattern: String, cause: regex_lite::Error },
    #[error("{0}")]
    Cluster(String),
    #[error("{0}")]
    Tuning(String),
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    System(#[from] io::Error),
}
