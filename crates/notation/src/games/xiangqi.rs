//! ICCS: the two points of a move, as in `H2-E2`.

use core_bitboard::{Coordinates, Move, MoveError, Position, Xiangqi};

use super::{Notated, NotationError};

impl Notated for Xiangqi {
    const PGN_TAGS: &'static [(&'static str, &'static str)] =
        &[("Game", "Chinese Chess"), ("Format", "ICCS")];

    fn write_move(_position: &Position<Self>, mv: Move<Self>) -> String {
        format!("{}-{}", mv.from(), mv.to()).to_ascii_uppercase()
    }

    fn read_move(position: &Position<Self>, text: &str) -> Result<Move<Self>, NotationError> {
        position.parse_move(text, Coordinates::Standard).map_err(|error| match error {
            MoveError::Malformed(_) => NotationError::Malformed,
            _ => NotationError::Illegal,
        })
    }
}
