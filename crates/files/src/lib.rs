//! Care with the user's files: errors that name them, and writes that a kill cannot tear.
//!
//! This serves only Twinrook's own crates.

#![doc(hidden)]

mod draft;

use std::path::{Path, PathBuf};

pub use draft::{Draft, replace};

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

/// Whether writing to one path would change the file at the other.
pub fn are_same(first: &Path, second: &Path) -> bool {
    first == second
        || first
            .canonicalize()
            .is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

/// Refuses an output that is one of `inputs`, among which `-` is stdin.
pub fn spare_inputs(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> Result<(), Error> {
    let is_output =
        |input: &Path| are_same(if input == "-" { Path::new("/dev/stdin") } else { input }, output);
    if inputs.into_iter().any(|input| is_output(input.as_ref())) {
        return Err("it is an input, and would be overwritten").in_file(output);
    }
    Ok(())
}
