//! Xiangqi endgame tables: distances to mate, and the wins that come from the Asian rules on
//! perpetual check and chase. [`Value`] says exactly what an entry means.
//!
//! ```
//! use core_bitboard::Position;
//! use egtb::{Ending, Tables, Value};
//!
//! # let folder = tempfile::tempdir()?;
//! # let folder = folder.path();
//! for ending in Ending::with_smaller(&["KNvKA".parse()?]) {
//!     egtb::generate(ending, folder, &|_| {})?;
//! }
//!
//! let (tables, _errors) = Tables::open([folder]);
//! let position = Position::from_fen("9/9/4ka3/9/9/9/9/9/9/5K2N w")?;
//! let Some(Value::Win(distance)) = tables.probe(&position) else { panic!("the horse wins") };
//! assert_eq!(distance.plies_to_mate(), Some(37));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board;
mod ending;
mod format;
mod generate;
mod home;
mod index;
mod perpetual;
mod probe;
mod summary;
mod table;
mod value;
mod verify;

use core_bitboard::Xiangqi;

pub use ending::{Ending, EndingError};
pub use files::Error;
pub use generate::{STEPS_PER_ENTRY, generate, is_generated, memory_needed};
pub use probe::Tables;
pub use summary::Summary;
pub use value::{Distance, Value};
pub use verify::verify;

/// Is told, from any thread, how many more steps of some work are done.
pub type Progress<'a> = &'a (dyn Fn(u64) + Sync);

type Bitboard = core_bitboard::Bitboard<Xiangqi>;
type Move = core_bitboard::Move<Xiangqi>;
type Piece = core_bitboard::Piece<Xiangqi>;
type Position = core_bitboard::Position<Xiangqi>;
type Square = core_bitboard::Square<Xiangqi>;
