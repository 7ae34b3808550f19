//! Syzygy endgame tablebases, in Ronald de Man's format.
//!
//! Each file is opened and checked when it is first probed, and every read is checked against its bounds: a damaged
//! file gives an error or no answer, and never a crash.
//!
//! ```
//! use core_bitboard::Position;
//! use syzygy::{Tables, Wdl};
//!
//! let (tables, errors) = Tables::open(["no/such/folder"]);
//! assert_eq!(errors.len(), 1);
//! assert_eq!(tables.wdl(&"8/8/8/8/8/2k5/8/KBN5 w".parse()?), None);
//! assert_eq!(tables.wdl(&"8/8/8/8/8/2k5/8/K7 w".parse()?), Some(Wdl::Draw));
//! # Ok::<(), core_bitboard::FenError>(())
//! ```

mod bytes;
mod geometry;
mod indexing;
mod material;
mod probe;
mod root;
mod stream;
mod table;
mod tables;

pub use probe::Wdl;
pub use tables::{OpenError, Tables};

type Position = core_bitboard::Position<core_bitboard::Chess>;

/// The format has no larger tables.
pub const MOST_PIECES: usize = 7;
