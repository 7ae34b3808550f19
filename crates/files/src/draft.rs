//! A file that is written beside its place, and renamed when whole.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::{Error, InFile};

/// Writes a whole file. If this fails or is killed, the old one is still there.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let mut draft = Draft::new(path)?;
    draft.write(bytes)?;
    draft.finish()
}

/// A file in the making. What was at its path stays there until [`Draft::finish`].
pub struct Draft {
    path: PathBuf,
    /// `None` for a device or pipe, which is written directly.
    part: Option<PathBuf>,
    file: File,
}

impl Draft {
    /// Starts an empty file. It takes the permissions of the one that it is to replace.
    pub fn new(path: &Path) -> Result<Self, Error> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = File::create(path).in_file(path)?;
            return Ok(Self { path: path.to_owned(), part: None, file });
        }
        // Resolved, so that a link still leads to the new file.
        let path = path.canonicalize().unwrap_or(path.to_owned());
        let part = path.with_added_extension(format!("{}.part", std::process::id()));
        let file = File::create(&part).in_file(&path)?;
        if let Some(old) = old {
            // Some file systems have none to set.
            file.set_permissions(old.permissions()).ok();
        }
        Ok(Self { path, part: Some(part), file })
    }

    /// Adds to its end.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.file.write_all(bytes.as_ref()).in_file(&self.path)
    }

    /// Puts it in its place.
    pub fn finish(self) -> Result<(), Error> {
        let Some(part) = &self.part else { return Ok(()) };
        self.file.sync_all().and_then(|()| fs::rename(part, &self.path)).in_file(&self.path)
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        self.part.iter().for_each(|part| drop(fs::remove_file(part)));
    }
}
