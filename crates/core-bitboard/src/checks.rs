//! Which moves give check, for a search that asks it of many moves in one position.

use crate::cpu::Isa;
use crate::{Bitboard, Move, Position, Rules};

/// Tells a position's checks from its other moves, mostly with one lookup. It misses only the
/// checks by castling, en passant or promotion; [`Position::gives_check`] misses none.
#[derive(Clone, Copy)]
pub struct Checks<G: Rules> {
    /// By role, where a piece checks by arriving.
    squares: G::Roles,
    /// The pieces whose leaving changes the lines to the other king, as in a discovered check.
    on_lines: Bitboard<G>,
}

impl<G: Rules> Checks<G> {
    /// The checks of the side to move.
    #[inline(always)]
    pub fn new(isa: impl Isa, position: &Position<G>) -> Self {
        let board = &position.board;
        Self { squares: G::checking_squares(isa, board), on_lines: G::discoverers(board) }
    }

    /// Whether a legal move of the same position is among them.
    #[inline(always)]
    pub fn include(&self, position: &Position<G>, mv: Move<G>) -> bool {
        if self.on_lines.contains(mv.from()) {
            return position.gives_check(mv);
        }
        self.squares.as_ref()[position.moved_role_index(mv)].contains(mv.to())
    }
}
