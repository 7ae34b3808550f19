//! Questions that only a xiangqi position can answer.

use super::{Bitboard, Move, Xiangqi, chase};
use crate::Position;

/// The enemy pieces that a move newly threatens to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chases {
    /// Those that the threatening piece did not even attack before.
    pub direct: Bitboard,
    /// Those that it did: they lost their protection, say, or the attacker was unpinned.
    pub indirect: Bitboard,
}

impl Position<Xiangqi> {
    /// What a legal move that captures nothing chases under the Asian rules, whatever the position's
    /// own rule set.
    ///
    /// ```
    /// use core_bitboard::{Coordinates, Position, Square, Xiangqi};
    ///
    /// let position: Position<Xiangqi> = "3k5/9/9/1c7/9/9/9/9/9/R3K4 w".parse()?;
    /// let chases = position.chases(position.parse_move("a0b0", Coordinates::Standard)?);
    /// assert_eq!((chases.direct, chases.indirect.len()), (Square::B6.bit(), 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chases(&self, mv: Move) -> Chases {
        let chase::Chases { direct, indirect } = chase::chases(&self.board, mv.from(), mv.to());
        Chases { direct, indirect }
    }
}
