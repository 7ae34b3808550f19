//! Everything that differs between the games.

pub mod chess;
pub mod xiangqi;
