//! The rules of chess, Chess960 and xiangqi on bitboards.
//!
//! The game is a type parameter, [`Chess`] or [`Xiangqi`]. A [`Position`] is a small value that is
//! copied to make a move; a [`Game`] also remembers how it got there, which repetition rules need.
//!
//! ```
//! use core_bitboard::{Chess, Coordinates, Game};
//!
//! let mut game = Game::<Chess>::default();
//! assert_eq!(game.position().legal_moves().len(), 20);
//!
//! for text in ["f2f3", "e7e5", "g2g4", "d8h4"] {
//!     game.play_text(text, Coordinates::Standard)?;
//! }
//! let outcome = game.outcome().expect("the game is over");
//! assert_eq!(outcome.result(), "0-1");
//! assert_eq!(outcome.to_string(), "White is checkmated");
//! # Ok::<(), core_bitboard::MoveError>(())
//! ```
//!
//! Xiangqi works the same way, and knows who checked or chased throughout a repetition:
//!
//! ```
//! use core_bitboard::{Coordinates, Game, Position, Xiangqi};
//!
//! let start = Position::<Xiangqi>::from_fen("4k4/7R1/9/9/9/9/9/9/9/3K5 w")?;
//! let mut game = Game::new(start);
//! for text in "h8h9 e9e8 h9h8 e8e9 h8h9 e9e8 h9h8 e8e9".split(' ') {
//!     game.play_text(text, Coordinates::Standard)?;
//! }
//! assert_eq!(game.outcome().unwrap().to_string(), "Red gave perpetual check");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Move generation is fully legal, and uses the best instructions of the CPU that it runs on.
//!
//! | To | Use |
//! |---|---|
//! | Get a position | [`Position::from_fen`], [`Position::chess960`], or a [`Setup`], piece by piece |
//! | List, read and make moves | [`Position::legal_moves`], [`Position::parse_move`], [`Position::after`] |
//! | See checks and pins | [`Position::checkers`], [`Position::pinned`], [`Position::attackers`] |
//! | See chess's rights | [`Position::castling_rook`], [`Position::en_passant_square`] |
//! | Look up attacks | [`Piece::attacks`], [`Square::between`], [`chess::geometry`] |
//! | Learn why a move is illegal | [`Position::violation`] |
//! | Write a search | [`Position::key`], [`Position::see_ge`], [`Position::verdict`], and `examples/material.rs` |
//! | Count move sequences | [`perft`] |
//!
//! The feature `serde` serialises positions, games, moves, squares, pieces and bitboards as their
//! usual text.

mod attacks;
mod bitboard;
mod board;
mod checks;
mod color;
mod coordinates;
pub mod cpu;
mod diagram;
mod fen;
mod game;
mod games;
pub mod memory;
mod mix;
mod move_set;
mod moves;
mod outcome;
pub mod perft;
mod piece;
mod position;
mod queries;
mod rule_set;
mod rules;
mod see;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod square;
mod verdict;
mod violation;
mod zobrist;

pub use attacks::Attacks;
pub use bitboard::{Bitboard, Squares};
pub use checks::Checks;
pub use color::Color;
pub use coordinates::{Coordinates, MoveError};
pub use fen::FenError;
pub use game::Game;
pub use games::chess::{self, Chess};
pub use games::xiangqi::{self, Xiangqi};
pub use moves::{Changes, Move, MoveList, Selection};
pub use outcome::{Outcome, Reason, result_text};
pub use piece::{Piece, Role};
pub use position::Position;
pub use rule_set::{RepetitionRule, RuleSet};
pub use rules::Rules;
pub use setup::Setup;
pub use square::{Square, SquareError};
pub use violation::{Offence, Violation};
