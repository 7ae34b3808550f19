//! Whether two paths lead to one file.

use std::io;
use std::path::{self, Path, PathBuf};

/// The usual file systems there ignore case.
const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// Whether writing to one path would change the file at the other, however they are spelt or
/// linked, and even if the file does not exist yet. Devices and pipes hold nothing to change.
pub fn are_same(first: &Path, second: &Path) -> bool {
    match (first.metadata(), second.metadata()) {
        // Comparing opens both, and opening a pipe would wait for its other end.
        (Ok(one), Ok(other)) => {
            one.is_file()
                && other.is_file()
                && same_file::is_same_file(first, second).unwrap_or(first == second)
        }
        (Err(_), Err(_)) => match (resolve(first), resolve(second)) {
            (Ok(one), Ok(other)) if IGNORES_CASE => one.as_os_str().eq_ignore_ascii_case(other),
            (Ok(one), Ok(other)) => one == other,
            _ => false,
        },
        _ => false,
    }
}

/// The place that a write to `path` reaches, free of links. Only its folder need exist.
pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    match path.canonicalize() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let names_folder = path.to_string_lossy().ends_with(path::is_separator);
            let path = path::absolute(path)?;
            let (folder, name) =
                path.parent().zip(path.file_name()).filter(|_| !names_folder).ok_or(error)?;
            match path.read_link() {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.canonicalize()?.join(name)),
            }
        }
        resolved => resolved,
    }
}
