//! Why a count cannot be made.

use std::path::PathBuf;

use crate::{CheckpointError, MAX_DEPTH};

/// Why a count cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("depth {0} is beyond the limit of {MAX_DEPTH}")]
    TooDeep(u32),
    #[error("{}: {cause}", path.display())]
    Checkpoint { path: PathBuf, cause: CheckpointError },
}
