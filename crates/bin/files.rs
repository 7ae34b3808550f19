//! Care with the user's files.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

/// Whether writing to one path would change the file at the other.
pub(crate) fn are_same(first: &Path, second: &Path) -> bool {
    first == second
        || first
            .canonicalize()
            .is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}

/// Writes a whole file. If this fails or is killed, the old one is still there.
pub(crate) fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut draft = Draft::new(path, &[])?;
    draft.write(bytes)?;
    draft.finish()
}

/// A file in the making. What was at its path stays there until [`Draft::finish`].
pub(crate) struct Draft {
    path: PathBuf,
    /// `None` for a device or pipe, which is written directly.
    part: Option<PathBuf>,
    file: File,
}

impl Draft {
    /// Refuses a path that is one of `inputs`.
    pub(crate) fn new(path: &Path, inputs: &[PathBuf]) -> Result<Self> {
        let is_input = inputs.iter().any(|input| {
            are_same(if input == "-" { Path::new("/dev/stdin") } else { input }, path)
        });
        ensure!(!is_input, "{} is an input, and would be overwritten", path.display());
        let is_special = path.exists() && !path.is_file();
        // Resolved, so that a link still leads to the new file.
        let path = path.canonicalize().ok().filter(|_| !is_special).unwrap_or(path.to_owned());
        let part = (!is_special)
            .then(|| path.with_added_extension(format!("{}.part", std::process::id())));
        let file = File::create(part.as_ref().unwrap_or(&path)).with_context(|| failure(&path))?;
        Ok(Self { path, part, file })
    }

    pub(crate) fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.file.write_all(bytes.as_ref()).with_context(|| failure(&self.path))
    }

    pub(crate) fn finish(self) -> Result<()> {
        let Some(part) = &self.part else { return Ok(()) };
        let moved = self.file.sync_all().and_then(|()| fs::rename(part, &self.path));
        moved.with_context(|| failure(&self.path))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.part.iter().for_each(|part| drop(fs::remove_file(part)));
    }
}

fn failure(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
