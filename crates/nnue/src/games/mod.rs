//! Each game's inputs.

mod chess;
mod xiangqi;
