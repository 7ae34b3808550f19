//! One alpha-beta search for chess and xiangqi. It does no input or output.
//!
//! A [`Searcher`] thinks on the calling thread. An [`Engine`] thinks in the background, on as many
//! threads as it is given.
//!
//! ```
//! use core_bitboard::{Chess, Game, Position};
//! use search::{Limits, Score, Searcher};
//!
//! let game = Game::new(Position::<Chess>::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w")?);
//! let analysis = Searcher::new(16)?.search(&game, &Limits::depth(5));
//! assert_eq!(analysis.best_move().unwrap().to_string(), "a1a8");
//! assert_eq!(analysis.lines[0].score, Score::Mate { plies: 1 });
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod bench;
mod chances;
mod control;
mod correction;
mod engine;
mod gains;
mod games;
mod history;
mod job;
mod limits;
mod openings;
mod params;
mod policy;
mod ranking;
mod score;
mod searcher;
mod skill;
mod tablebase;
mod tables;
mod threats;
mod time;
mod transposition;
mod vote;
mod worker;

pub use analysis::{Analysis, Bound, Line, Report};
pub use bench::Bench;
pub use chances::{Chances, WinModel};
pub use control::Control;
pub use engine::{Engine, TtHit};
pub use games::Searchable;
pub use limits::{Clock, Limits};
pub use openings::random_opening;
pub use params::Tunable;
pub use policy::{
    POLICY_ONE, POLICY_ROW, Policy, PolicyError, PolicyInputs, PolicyTerms, TACTICS_SCALE,
};
pub use score::Score;
pub use searcher::Searcher;
pub use skill::Skill;
pub use tablebase::{Known, Probing, Tablebase};

/// The deepest iteration of a search.
pub const MAX_DEPTH: u32 = 120;
