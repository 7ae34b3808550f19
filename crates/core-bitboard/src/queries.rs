//! Questions about a position: attackers, checks, pins, and whether it is over.

use crate::cpu::Cpu;
use crate::{Bitboard, Color, Coordinates, Move, MoveError, Position, Rules, Square, dispatch};

impl<G: Rules> Position<G> {
    /// The squares of one side's pieces of one kind.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: G::Role) -> Bitboard<G> {
        self.board.pieces(color, role)
    }

    /// The pieces of `by` that attack or defend a square, whether or not they are pinned.
    ///
    /// ```
    /// use core_bitboard::{Bitboard, Chess, Color, Position, Square};
    ///
    /// let attackers = Position::<Chess>::default().attackers(Square::F3, Color::White);
    /// assert_eq!(attackers, Bitboard::from([Square::G1, Square::E2, Square::G2]));
    /// ```
    #[inline]
    pub fn attackers(&self, square: Square<G>, by: Color) -> Bitboard<G> {
        self.attackers_among(square, by, self.occupied())
    }

    /// [`Position::attackers`] if only the `occupied` squares held pieces, which finds x-rays.
    #[inline]
    pub fn attackers_among(
        &self,
        square: Square<G>,
        by: Color,
        occupied: Bitboard<G>,
    ) -> Bitboard<G> {
        dispatch!(Cpu::current(), isa => G::attackers(isa, &self.board, square, by, occupied))
    }

    /// The pieces that give check.
    ///
    /// ```
    /// use core_bitboard::{Position, Square, Xiangqi};
    ///
    /// let position: Position<Xiangqi> = "3k5/9/9/9/4c4/9/9/4B4/9/4K4 w".parse()?;
    /// assert_eq!(position.checkers(), Square::E5.bit());
    /// # Ok::<(), core_bitboard::FenError>(())
    /// ```
    #[inline]
    pub fn checkers(&self) -> Bitboard<G> {
        self.attackers(self.king(self.turn()), !self.turn())
    }

    /// A side's pieces that are pinned: without any one of them, one more piece would attack its
    /// king. In xiangqi that includes a piece on a horse's leg, one of a cannon's two screens, and
    /// the only piece between the generals.
    ///
    /// ```
    /// use core_bitboard::{Chess, Color, Position, Square};
    ///
    /// let position: Position<Chess> = "4k3/8/2n5/1B6/8/8/8/4K3 w".parse()?;
    /// assert_eq!(position.pinned(Color::Black), Square::C6.bit());
    /// # Ok::<(), core_bitboard::FenError>(())
    /// ```
    #[inline]
    pub fn pinned(&self, color: Color) -> Bitboard<G> {
        G::pinned(&if color == self.turn() { self.board } else { self.board.turned() })
    }

    /// Whether a legal move captures, en passant or otherwise.
    #[inline]
    pub fn is_capture(&self, mv: Move<G>) -> bool {
        self.changes(mv).captured().is_some()
    }

    /// Whether a legal move gives check.
    #[inline(never)]
    pub fn gives_check(&self, mv: Move<G>) -> bool {
        let board = self.board.played(self.changes(mv).lifted.0.role, mv);
        dispatch!(Cpu::current(), isa => board.is_checked(isa, board.turn))
    }

    /// The position after a move, or why the move is illegal.
    pub fn try_after(&self, mv: Move<G>) -> Result<Self, MoveError> {
        if self.is_legal(mv) {
            return Ok(self.after(mv));
        }
        let parts = (mv.from(), mv.to(), mv.promotion());
        Err(MoveError::illegal(&mv.to_string(), self, parts, Coordinates::Standard))
    }

    /// Whether the side to move is in check and has no move.
    pub fn is_checkmate(&self) -> bool {
        self.in_check() && self.count_moves() == 0
    }

    /// Whether the side to move is not in check and has no move.
    pub fn is_stalemate(&self) -> bool {
        !self.in_check() && self.count_moves() == 0
    }

    /// Whether neither side has the pieces to win.
    pub fn is_insufficient_material(&self) -> bool {
        G::insufficient_material(&self.board)
    }
}
