//! Matches between engines: openings, clocks, a referee, and statistics.

pub mod openings;
pub mod stats;
