//! Atomic writes: a file is written beside its place, and renamed when whole.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use crate::identity::resolve;
use crate::{Error, InFile};

/// Writes a whole file. If this fails or is killed, the old one is still there.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let mut file = AtomicFile::new(path)?;
    file.write(bytes)?;
    file.finish()
}

/// Writes a new file, whole or not at all. It fails if anything has that name.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let write = || {
        let (mut file, temporary) = temporary_beside(path)?;
        file.write_all(bytes.as_ref())?;
        file.sync_all()?;
        temporary.persist_noclobber(path).map_err(io::Error::from)
    };
    write().in_file(path)
}

/// A file in the making. What was at its path stays there until [`AtomicFile::finish`].
pub struct AtomicFile {
    path: PathBuf,
    file: File,
    /// From where to where. `None` for a device or pipe, which is written directly.
    rename: Option<(TempPath, PathBuf)>,
}

impl AtomicFile {
    /// Starts an empty file. It takes the permissions of the one that it is to replace.
    pub fn new(path: &Path) -> Result<Self, Error> {
        let old = path.metadata().ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            let file = File::create(path).in_file(path)?;
            return Ok(Self { path: path.to_owned(), file, rename: None });
        }
        // Resolved, so that a link still leads to the new file.
        let target = resolve(path).in_file(path)?;
        let (file, temporary) = temporary_beside(&target).in_file(path)?;
        if let Some(old) = old {
            // Some file systems have none to set.
            file.set_permissions(old.permissions()).ok();
        }
        Ok(Self { path: path.to_owned(), file, rename: Some((temporary, target)) })
    }

    /// Adds to its end.
    pub fn write(&mut self, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
        self.file.write_all(bytes.as_ref()).in_file(&self.path)
    }

    /// Puts it in its place.
    pub fn finish(self) -> Result<(), Error> {
        let Some((temporary, target)) = self.rename else { return Ok(()) };
        self.file.sync_all().in_file(&self.path)?;
        temporary.persist(target).map_err(io::Error::from).in_file(&self.path)
    }
}

/// A new file in the same folder, which is deleted when its path is dropped.
pub(crate) fn temporary_beside(path: &Path) -> io::Result<(File, TempPath)> {
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    // Created as any other file is, since tempfile's own are private to their owner.
    let made = tempfile::Builder::new()
        .prefix("twinrook-")
        .suffix(".part")
        .make_in(folder, |path| File::create_new(path));
    made.map(NamedTempFile::into_parts)
}
