//! Opening books: Polyglot for chess, and the same layout for xiangqi. XQWizard's books are read too.
//!
//! ```
//! use book::{Book, Builder};
//! use core_bitboard::{Coordinates, Position, Xiangqi};
//!
//! let start = Position::<Xiangqi>::default();
//! let cannon_to_centre = start.parse_move("h2e2", Coordinates::Standard)?;
//! let mut builder = Builder::default();
//! builder.add(&start, cannon_to_centre, 3);
//!
//! let mut book = Book::<Xiangqi, _>::new(std::io::Cursor::new(builder.to_bytes(1)))?;
//! assert_eq!(book.moves(&start)?, [(cannon_to_centre, 3)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builder;
mod entry;
mod games;
mod reader;
mod xqwizard;

pub use builder::Builder;
pub use games::Booked;
pub use reader::{Book, BookError};
