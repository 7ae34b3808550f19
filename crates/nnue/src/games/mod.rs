//! Each game's inputs.

mod chess;
#[cfg(test)]
mod testing;
mod xiangqi;
