//! Each game's inputs.

mod chess;
#[cfg(test)]
pub(crate) mod testing;
mod xiangqi;
