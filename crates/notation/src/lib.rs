//! Positions and games as people's files have them.
//!
//! [`read`] splits any kind of game file into [`Text`]s, whose moves are still words. A [`Record`] is
//! such a game with each move found on the board, and can be written again in any [`Style`].
//!
//! ```
//! use core_bitboard::Xiangqi;
//! use notation::{Notation, Record, Style};
//!
//! for text in notation::read("1. 炮二平五 马８进７".as_bytes())? {
//!     let record = Record::<Xiangqi>::resolve(&text?, None)?;
//!     let pgn = record.to_pgn(Style::new(Notation::Wxf, Default::default()));
//!     assert!(pgn.contains("1. C2.5 H8+7 *"));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Notated`] reads and writes single moves, and [`epd`] reads test suites.
//!
//! ```
//! use core_bitboard::{Chess, Position};
//! use notation::Notated;
//!
//! let start = Position::<Chess>::default();
//! let mv = Chess::read_move(&start, "Sf3", "de".parse()?)?;
//! assert_eq!(Chess::write_move(&start, mv, Chess::standard_style()), "Nf3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod compression;
mod encoding;
pub mod epd;
mod export;
mod formats;
mod games;
mod line;
mod record;
mod resolve;
mod san;
mod source;
mod style;
mod text;

pub use encoding::Encoding;
pub use formats::{Exported, NullMoveError, read, read_with_encoding};
pub use games::{Notated, NotationError};
pub use line::Line;
pub use record::{Item, Record};
pub use resolve::{Fault, Warning};
pub use source::FileError;
pub use style::{Language, Notation, Style};
pub use text::{Text, Token};
