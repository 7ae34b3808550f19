//! Positions and games as people's files have them.

pub mod epd;
mod text;

pub use text::TextError;
