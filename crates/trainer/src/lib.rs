//! The pipeline that makes a network: self-play, training, and a match to see whether it is better.
//!
//! This is the library behind `twinrook-lab`, and may change in any release.

mod average;
mod calibration;
mod datagen;
mod dataset;
mod drills;
mod duel;
mod error;
mod evolve;
mod labels;
mod network_file;
mod policy;
mod records;
mod referee;
mod sample;
mod starts;
#[cfg(test)]
mod testing;
mod train;

pub use average::average;
pub use calibration::{Band, Calibration};
pub use datagen::{SelfPlay, generate};
pub use dataset::Dataset;
pub use error::Error;
pub use evolve::{Evolution, Generation, Stage};
pub use labels::Labels;
pub use network_file::network_kind;
pub use policy::{policy_kind, train_policy};
pub use train::{Epoch, SEED, TrainingConfig, train};
