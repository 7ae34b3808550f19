//! Making a chess move: the special moves, and the rights that come and go.

use super::castling::landings;
use super::{Bitboard, Board, Chess, Move, Piece, Role, Square, lookup, rank};
use crate::{Changes, Position};

// What `Move::special` holds. The noisy moves come last.
pub(super) const CASTLING: u8 = 1;
pub(super) const EN_PASSANT: u8 = 2;
pub(super) const PROMOTIONS: [u8; 4] = [7, 6, 5, 4];

const BACK_RANKS: Bitboard = crate::Bitboard(0xff00_0000_0000_00ff);

/// The rooks that may still castle and the en passant target, which can never share a square.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rights(pub(super) Bitboard);

impl Rights {
    #[inline(always)]
    pub(super) fn castling(self) -> Bitboard {
        self.0 & BACK_RANKS
    }

    #[inline(always)]
    pub(super) fn en_passant(self) -> Bitboard {
        self.0 - BACK_RANKS
    }

    #[inline(always)]
    pub(super) fn without_en_passant(self) -> Self {
        Self(self.castling())
    }
}

impl Position<Chess> {
    /// The square on which a pawn may legally capture en passant.
    #[inline]
    pub fn en_passant_square(&self) -> Option<Square> {
        self.board.rights.en_passant().first()
    }

    /// The square that a pawn's double step has just skipped, or that the FEN named, whether or not
    /// any pawn may capture there. It plays no part in the key, the FEN or repetition.
    #[inline]
    pub fn double_step_square(&self) -> Option<Square> {
        self.skipped
    }
}

impl Move {
    /// Whether the move castles. Its target is then the square of the rook.
    #[inline(always)]
    pub fn is_castling(self) -> bool {
        self.special() == CASTLING
    }

    /// Whether the move captures en passant.
    #[inline(always)]
    pub fn is_en_passant(self) -> bool {
        self.special() == EN_PASSANT
    }

    /// The square of the pawn that an en passant capture takes.
    #[inline(always)]
    fn passed_pawn(self) -> Square {
        Square::at(self.to().file(), self.from().rank())
    }
}

#[inline(always)]
pub(super) fn promotion(mv: Move) -> Option<Role> {
    match mv.special() {
        4 => Some(Role::Knight),
        5 => Some(Role::Bishop),
        6 => Some(Role::Rook),
        7 => Some(Role::Queen),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn skipped_square(role: Role, mv: Move) -> Option<Square> {
    let (from, to) = (mv.from().index(), mv.to().index());
    (role == Role::Pawn && from.abs_diff(to) == 16).then(|| Square::from_index(from.midpoint(to)))
}

#[inline(always)]
pub(super) fn play(board: &mut Board, role: Role, mv: Move) {
    let (us, from, to) = (board.turn, mv.from(), mv.to());
    if mv.is_castling() {
        castle(board, from, to);
    } else {
        board.shift(role, from, to);
    }
    // A right dies when its rook moves or is captured, and both die when the king moves.
    let mut rights =
        board.rights.castling() - from.bit() - to.bit() - rank(us, 1).when(role == Role::King);
    if role == Role::Pawn {
        if let Some(passed) = skipped_square(role, mv) {
            let capturers = lookup::pawn(us, passed) & board.ours & board.all(Role::Pawn);
            rights |= passed.bit().when(!capturers.is_empty());
        } else if mv.is_en_passant() {
            board.toggle(Piece { color: !us, role }, mv.passed_pawn().bit());
        } else if let Some(promoted) = promotion(mv) {
            board.toggle(Piece { color: us, role }, to.bit());
            board.toggle(Piece { color: us, role: promoted }, to.bit());
        }
    }
    board.rights = Rights(rights);
}

#[inline(always)]
fn castle(board: &mut Board, king: Square, rook: Square) {
    let (color, landings) = (board.turn, landings(king, rook));
    board.toggle(Piece { color, role: Role::King }, king.bit() ^ landings.king.bit());
    board.toggle(Piece { color, role: Role::Rook }, rook.bit() ^ landings.rook.bit());
    *board = board.turned();
}

#[inline(always)]
pub(super) fn amend_changes(mv: Move, changes: &mut Changes<Chess>) {
    if mv.special() == 0 {
        return;
    }
    let color = changes.lifted.0.color;
    if let Some(role) = promotion(mv) {
        changes.placed.0.role = role;
    } else if mv.is_en_passant() {
        changes.also_lifted = Some((Piece { color: !color, role: Role::Pawn }, mv.passed_pawn()));
    } else {
        let (rook, landings) = (Piece { color, role: Role::Rook }, landings(mv.from(), mv.to()));
        changes.placed.1 = landings.king;
        changes.also_lifted = Some((rook, mv.to()));
        changes.also_placed = Some((rook, landings.rook));
    }
}
