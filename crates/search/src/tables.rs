//! The shapes of the tables that learn about moves. They are as large as either game needs, since
//! constant lengths spare most bounds checks.

use core_bitboard::{Color, Move, Position};
use nnue::Perspective;

use crate::Searchable;

const SQUARES: usize = 90;
const PIECE_TOS: usize = 768;

/// By a move's origin and target.
pub(crate) type Butterfly<T> = [[T; SQUARES]; SQUARES];
pub(crate) type ByPieceTo<T> = [T; PIECE_TOS];
/// By an earlier piece-to, which may be none, and this one.
pub(crate) type Continuations<T> = [ByPieceTo<T>; PIECE_TOS + 1];

/// A table that would be too large to build on the stack.
pub(crate) fn filled<Row: Clone, const ROWS: usize>(row: Row) -> Box<[Row; ROWS]> {
    vec![row; ROWS].try_into().unwrap_or_else(|_| unreachable!("the lengths agree"))
}

/// A piece and the square that it moves to, as one index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct PieceTo(u16);

impl PieceTo {
    /// Stands for a null move, and for the moves before the root. Its history stays zero.
    pub(crate) const fn none<G: Searchable>() -> Self {
        Self(G::INPUTS as u16)
    }

    /// The network's numbering leaves out the squares that a piece cannot reach, so xiangqi's
    /// fit in tables of chess's size.
    #[inline(always)]
    pub(crate) fn of<G: Searchable>(position: &Position<G>, mv: Move<G>) -> Self {
        let perspective = Perspective { color: Color::White, mirrored: false };
        Self(G::input(perspective, position.piece_index_at(mv.from()), mv.to()) as u16)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
