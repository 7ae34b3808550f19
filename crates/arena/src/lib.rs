//! Matches between engines: openings, clocks, a referee, and statistics.
//!
//! A [`Match`] is played into a PGN file, which is also its whole saved state, and a [`Report`] reads
//! such files back. A [`Duel`] plays single pairs of games, for a tuner.
//!
//! This is the library behind `twinrook-lab`, and may change in any release.

mod adjudication;
mod arena;
pub mod check;
mod clock;
pub mod cluster;
mod duel;
mod engine;
mod engines_json;
mod error;
mod game_result;
mod games;
mod interrupt;
mod log;
pub mod openings;
mod pgn_file;
mod player;
mod pool;
mod pv;
mod record;
mod referee;
mod report;
mod results;
mod resume;
mod runner;
mod schedule;
mod scoreboard;
mod settings;
pub mod stats;
pub mod tune;

pub use adjudication::{Adjudication, DrawRule, ResignRule, TablebaseRule};
pub use arena::GameRules;
pub use clock::TimeControl;
pub use duel::Duel;
pub use engine::{Channel, Divided, PerftEngine, Tap, Traffic, available_cpus};
pub use engines_json::configured_engine;
pub use error::Error;
pub use game_result::GameResult;
pub use games::MatchGame;
pub use interrupt::Interrupt;
pub use log::{Level, Log};
pub use player::{Player, Protocol};
pub use pool::FinishedGame;
pub use pv::PvCheck;
pub use record::{MoveNotation, PgnStyle};
pub use report::{Report, Section};
pub use results::{EngineResults, Results, SprtResults};
pub use runner::Event;
pub use schedule::{Format, Schedule};
pub use scoreboard::Scoreboard;
pub use settings::{Match, Output};
