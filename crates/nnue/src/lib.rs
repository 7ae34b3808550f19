//! Evaluation by an efficiently updatable neural network.
//!
//! The network has one hidden layer, computed from each side's perspective with the same weights. A move
//! changes only a few inputs, so an [`Evaluator`] updates its accumulators instead of recomputing it.
//! It also sees patterns, such as threats and passed pawns, which are found for each score.
//!
//! ```
//! use core_bitboard::{Chess, Position};
//! use nnue::Network;
//!
//! let a_queen_up = Position::<Chess>::from_fen("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w")?;
//! assert!(Network::embedded().evaluate(&a_queen_up) > 300);
//! # Ok::<(), core_bitboard::FenError>(())
//! ```

mod architecture;
mod evaluator;
mod features;
mod file;
mod games;
mod kernels;
mod layers;
mod network;
mod pattern_rows;
mod patterns;
mod seed;
mod weights;

pub use architecture::{Architecture, Buckets, Rows, Table};
pub use evaluator::Evaluator;
pub use features::{Features, Perspective};
pub use file::NetworkError;
pub use network::Network;
pub use pattern_rows::PATTERN_WIDTH;
pub use patterns::{PatternSink, Placement};
pub use weights::Weights;

/// The score, in centipawns, of an output of 1. An output is the log-odds of winning.
pub const SCALE: i32 = 400;

/// Weights are held in blocks of this many, which fill whole vector registers on every tier.
pub const LANES: usize = 32;

#[cfg(test)]
mod tests;
