//! What can go wrong in the pipeline.

use std::io;

/// A failure of the pipeline.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error(transparent)]
    File(#[from] files::Error),
    #[error("cannot allocate a hash table: {0}")]
    Memory(io::Error),
    #[error("cannot start the threads: {0}")]
    Threads(io::Error),
    #[error("the games hold no position to train on")]
    NoData,
    #[error("there is no room for more than {0} positions")]
    Full(usize),
    #[error("cannot use the tablebase {0}")]
    Tablebase(String),
    #[error(transparent)]
    Network(#[from] nnue::NetworkError),
    #[error("a network of width {from} cannot start one of width {to}")]
    Narrower { from: usize, to: usize },
    #[error("network {place} differs from the first in its width or buckets")]
    Unlike { place: usize },
}
