//! Matches between engines: openings, clocks, a referee, and statistics.
//!
//! A [`Match`] is played into a PGN file, which is also its whole saved state.
//!
//! This is the library behind `twinrook-lab match`, and may change in any release.

mod adjudication;
mod clock;
mod engine;
mod error;
mod games;
pub mod openings;
mod pgn_file;
mod player;
mod pool;
mod record;
mod referee;
mod results;
mod runner;
mod schedule;
mod scoreboard;
pub mod stats;

pub use adjudication::{Adjudication, DrawRule, ResignRule};
pub use clock::TimeControl;
pub use engine::{Divided, PerftEngine};
pub use error::Error;
pub use files::Shard;
pub use games::{MatchGame, MatchGame as Contested};
pub use player::{Player, Protocol};
pub use record::GameResult;
pub use results::{EngineResults, Results, SprtResults};
pub use runner::{Event, Interrupt, Match};
pub use schedule::Format;
pub use scoreboard::Scoreboard;
