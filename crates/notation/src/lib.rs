//! Positions and games as people's files have them.

pub mod epd;
mod games;
pub mod pgn;
mod text;

pub use games::{Notated, NotationError};
pub use text::TextError;
