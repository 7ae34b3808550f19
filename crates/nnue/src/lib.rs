//! Evaluation by an efficiently updatable neural network.
//!
//! The network has one hidden layer, computed from each side's view with the same weights. A move
//! changes only a few inputs, so an [`Evaluator`] updates that layer instead of recomputing it.
//!
//! ```
//! use core_bitboard::{Chess, Position};
//! use nnue::Network;
//!
//! let a_queen_up = Position::<Chess>::from_fen("4k3/pppp4/8/8/8/8/PPPP4/3QK3 w")?;
//! assert!(Network::embedded().evaluate(&a_queen_up) > 300);
//! # Ok::<(), core_bitboard::FenError>(())
//! ```

mod evaluator;
mod features;
mod file;
mod games;
mod kernels;
mod network;
mod seed;

pub use evaluator::Evaluator;
pub use features::{Features, View};
pub use file::NetworkError;
pub use network::{Network, Shape, Weights};

/// The score, in centipawns, of an output of 1. An output is the log-odds of winning.
pub const SCALE: i32 = 400;

#[cfg(test)]
mod tests;
