//! Care with the user's files: errors that name them, a [`Guard`] against writing over the wrong
//! one, writes that a kill cannot tear, and checksums that show damage.

mod atomic;
mod checksum;
mod guard;
mod header;
mod identity;
mod kind;
mod shard;

use std::path::{Path, PathBuf};

pub use atomic::{AtomicFile, create, replace};
pub use checksum::{CHECKSUM_BYTES, verified, with_checksum};
pub use guard::Guard;
pub use header::{Format, HEADER_BYTES, HeaderError};
pub use identity::are_same;
pub use kind::Kind;
pub use shard::Shard;

/// Any error, or a message.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// What went wrong with a file.
#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct Error {
    path: PathBuf,
    /// The error, without the file's name.
    pub cause: Cause,
}

/// Names the file that an error is about.
pub trait InFile<T> {
    /// The same result, with any error blamed on `path`.
    fn in_file(self, path: &Path) -> Result<T, Error>;
}

impl<T, E: Into<Cause>> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T, Error> {
        self.map_err(|cause| Error { path: path.to_owned(), cause: cause.into() })
    }
}
