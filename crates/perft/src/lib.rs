//! Counts move sequences on many threads or machines, with checkpoints.
//!
//! A [`Perft`] counts one subtree on one thread. A [`Job`] cuts a count into subtrees and hands them
//! to the threads of rayon's pool. Its shards can run anywhere, and add up to the whole:
//!
//! ```
//! use core_bitboard::{Chess, Position};
//! use perft::{Job, Perft};
//!
//! let (perft, mut nodes) = (Perft::default().with_hash(1)?, 0);
//! for shard in ["1/2", "2/2"] {
//!     let job = Job::new(Position::<Chess>::default(), 5).with_shard(shard.parse()?);
//!     nodes += job.run(&perft, |_progress| {})?.nodes;
//! }
//! assert_eq!(nodes, 4_865_609);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Suite`] checks a file of known counts, and [`compare`] finds the position in which another
//! move generator goes wrong. The reports serialise to what `perft --json` prints.

mod checkpoint;
mod compare;
mod error;
mod job;
mod plan;
mod progress;
mod report;
mod suite;

pub use checkpoint::{Checkpoint, CheckpointError};
pub use compare::{Comparison, Difference, compare};
pub use core_bitboard::perft::{Countable, MAX_DEPTH, Method, Perft};
pub use error::Error;
pub use files::Shard;
pub use job::Job;
pub use progress::Progress;
pub use report::{Report, Stats};
pub use suite::{Case, Mismatch, Suite, SuiteError, SuiteReport};
