//! The bitboards of a position and nothing else: all that move generation and perft need.

use crate::cpu::Isa;
use crate::rules::Array;
use crate::{Bitboard, Color, Move, Piece, Role, Rules, Selection, Square};

/// "Ours" is the side to move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board<G: Rules> {
    pub(crate) roles: G::Roles,
    pub(crate) ours: Bitboard<G>,
    pub(crate) theirs: Bitboard<G>,
    pub(crate) rights: G::Rights,
    pub(crate) turn: Color,
}

impl<G: Rules> Board<G> {
    pub(crate) fn empty(turn: Color) -> Self {
        let none = Bitboard::EMPTY;
        Self {
            roles: Array::filled(none),
            ours: none,
            theirs: none,
            rights: Default::default(),
            turn,
        }
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard<G> {
        self.ours | self.theirs
    }

    #[inline(always)]
    pub(crate) fn side(&self, color: Color) -> Bitboard<G> {
        if color == self.turn { self.ours } else { self.theirs }
    }

    /// The pieces of this role, of both sides.
    #[inline(always)]
    pub(crate) fn all(&self, role: G::Role) -> Bitboard<G> {
        self.roles.as_ref()[role.index()]
    }

    #[inline(always)]
    pub(crate) fn pieces(&self, color: Color, role: G::Role) -> Bitboard<G> {
        self.side(color) & self.all(role)
    }

    #[inline(always)]
    pub(crate) fn king(&self, color: Color) -> Square<G> {
        self.pieces(color, G::Role::KING).only()
    }

    #[inline(always)]
    pub(crate) fn is_checked(&self, isa: impl Isa, color: Color) -> bool {
        G::bars_king(isa, self, self.king(color), !color, self.occupied())
    }

    /// Where a piece other than a pawn may land, for these moves.
    #[inline(always)]
    pub(crate) fn landing_squares(&self, selection: Selection) -> Bitboard<G> {
        match selection {
            Selection::All => Bitboard::ANYWHERE - self.ours,
            Selection::Noisy => self.theirs,
            Selection::Quiet => Bitboard::ANYWHERE - self.occupied(),
        }
    }

    /// Puts a piece on squares that lack it, and takes it off squares that have it.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, piece: Piece<G>, squares: Bitboard<G>) {
        self.roles.as_mut()[piece.role.index()] ^= squares;
        if piece.color == self.turn {
            self.ours ^= squares;
        } else {
            self.theirs ^= squares;
        }
    }

    /// The same pieces and rights, with the other side to move.
    #[inline(always)]
    pub(crate) fn turned(&self) -> Self {
        Self { ours: self.theirs, theirs: self.ours, turn: !self.turn, ..*self }
    }

    /// The same rights and turn, with every set of pieces moved as `image` says.
    #[inline(always)]
    pub(crate) fn mapped(mut self, image: impl Fn(Bitboard<G>) -> Bitboard<G>) -> Self {
        for pieces in self.roles.as_mut().iter_mut().chain([&mut self.ours, &mut self.theirs]) {
            *pieces = image(*pieces);
        }
        self
    }

    /// The board after a legal move of a piece of this role.
    #[inline(always)]
    pub(crate) fn played(&self, role: G::Role, mv: Move<G>) -> Self {
        // Copied field by field, it stays in registers.
        let mut next = Self { ..*self };
        G::play(&mut next, role, mv);
        next
    }

    /// Moves our piece, takes whatever it lands on, and hands over the turn. Rights are untouched.
    #[inline(always)]
    pub(crate) fn shift(&mut self, role: G::Role, from: Square<G>, to: Square<G>) {
        let (from, to, roles) = (from.bit(), to.bit(), self.roles.as_mut());
        // Clearing every role is cheaper than a branch on whether this is a capture.
        for pieces in &mut roles[..G::Role::KING.index()] {
            *pieces -= to;
        }
        roles[role.index()] ^= from | to;
        (self.ours, self.theirs) = (self.theirs - to, self.ours ^ (from | to));
        self.turn = !self.turn;
    }

    /// The board after [`Board::shift`].
    #[inline(always)]
    pub(crate) fn shifted(mut self, role: G::Role, from: Square<G>, to: Square<G>) -> Self {
        self.shift(role, from, to);
        self
    }
}
