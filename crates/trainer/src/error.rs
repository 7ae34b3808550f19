//! What can go wrong in the pipeline.

use std::io;
use std::path::{Path, PathBuf};

/// A failure of the pipeline.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error("cannot allocate a hash table: {0}")]
    Memory(io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(io::Error),
    #[error("the games hold no position to train on")]
    NoData,
    #[error("a network of width {from} cannot start one of width {to}")]
    Narrower { from: usize, to: usize },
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
