//! Care with the user's files.

use std::path::Path;

/// Whether writing to one path would change the file at the other.
pub(crate) fn are_same(first: &Path, second: &Path) -> bool {
    first == second
        || first
            .canonicalize()
            .is_ok_and(|first| second.canonicalize().is_ok_and(|second| first == second))
}
