//! Matches between engines: openings, clocks, a referee, and statistics.
//!
//! A [`Match`] is played into a PGN file, which is also its whole saved state.
//!
//! The public interface to this is `twinrook-lab match`.

#![doc(hidden)]

mod adjudication;
mod clock;
mod engine;
mod error;
mod games;
mod hall;
mod journal;
pub mod openings;
mod player;
mod record;
mod referee;
mod runner;
mod schedule;
mod scoreboard;
pub mod stats;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use clock::TimeControl;
pub use engine::{Divided, PerftEngine};
pub use error::Error;
pub use games::Contested;
pub use player::{Player, Protocol};
pub use record::Summary;
pub use runner::{Event, Interrupt, Match};
pub use schedule::{Format, Shard};
pub use scoreboard::Scoreboard;
