//! A list of a few pieces: far cheaper to set up than a `Position`, and able to move backwards.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use core_bitboard::xiangqi::Role;
use core_bitboard::{Color, Setup};

use crate::ending::is_attacker;
use crate::{Bitboard, Piece, Position, Square};

/// Both generals, eight defenders and six attackers.
pub(crate) const MOST_PIECES: usize = 16;

/// A placement, which may be illegal. A piece is known by its *slot*, its place in the list. The
/// generals' slots are their colours' indexes.
#[derive(Clone, Copy)]
pub(crate) struct Board<'a> {
    pub(crate) pieces: &'a [Piece],
    pub(crate) squares: [Square; MOST_PIECES],
    pub(crate) occupied: Bitboard,
    pub(crate) turn: Color,
}

impl Board<'_> {
    pub(crate) fn placed(&self) -> impl Iterator<Item = (Piece, Square)> {
        self.pieces.iter().copied().zip(self.squares)
    }

    #[inline]
    pub(crate) fn slots(&self, color: Color) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&slot| self.pieces[slot].color == color)
    }

    pub(crate) fn slot_at(&self, square: Square) -> usize {
        self.squares.iter().position(|&other| other == square).expect("a piece is there")
    }

    #[inline]
    pub(crate) fn side(&self, color: Color) -> Bitboard {
        self.slots(color).map(|slot| self.squares[slot]).collect()
    }

    #[inline]
    pub(crate) fn general(&self, color: Color) -> Square {
        self.squares[color.index()]
    }

    /// Whether two pieces share a point.
    #[inline]
    pub(crate) fn has_overlap(&self) -> bool {
        self.occupied.len() < self.pieces.len()
    }

    #[inline]
    pub(crate) fn attacks(&self, slot: usize) -> Bitboard {
        self.pieces[slot].attacks(self.squares[slot], self.occupied)
    }

    /// Whether the side to move could take the other's general, which makes a board illegal.
    /// A piece that has just been `captured` is still listed, but takes nothing.
    #[inline]
    pub(crate) fn exposes_general(&self, captured: Option<usize>) -> bool {
        let (ours, theirs) = (self.general(self.turn), self.general(!self.turn));
        let gives_check = |slot: usize| {
            is_attacker(self.pieces[slot].role)
                && Some(slot) != captured
                && self.attacks(slot).contains(theirs)
        };
        ours.file() == theirs.file() && !ours.between(theirs).meets(self.occupied)
            || self.slots(self.turn).any(gives_check)
    }

    /// Where a piece can go without capturing, even if that exposes its general.
    #[inline]
    pub(crate) fn quiet_targets(&self, slot: usize) -> Bitboard {
        let Piece { color, role } = self.pieces[slot];
        let moves_like = if role == Role::Cannon { Role::Chariot } else { role };
        moves_like.of(color).attacks(self.squares[slot], self.occupied) - self.occupied
    }

    /// Where a piece can have come from without capturing.
    #[inline]
    pub(crate) fn quiet_origins(&self, slot: usize) -> Bitboard {
        let steps = match self.pieces[slot] {
            Piece { role: Role::Horse, .. } => &STEPS[2],
            Piece { role: Role::Soldier, color } => &STEPS[color.index()],
            _ => return self.quiet_targets(slot),
        };
        let steps = steps[self.squares[slot].index()].iter();
        steps
            .filter(|step| !step.must_be_empty.meets(self.occupied))
            .map(|step| step.from)
            .collect()
    }

    /// The board with a piece moved, and the other side to move.
    #[inline]
    pub(crate) fn after(&self, slot: usize, to: Square) -> Self {
        let mut next = Self { turn: !self.turn, ..*self };
        next.occupied = (self.occupied - self.squares[slot].bit()) | to.bit();
        next.squares[slot] = to;
        next
    }

    /// The position, if the rules accept it.
    pub(crate) fn position(&self) -> Option<Position> {
        if self.has_overlap() {
            return None;
        }
        let mut setup = Setup::empty();
        setup.turn = self.turn;
        for (piece, square) in self.placed() {
            setup.put(square, piece);
        }
        setup.position().ok()
    }
}

/// The points that a piece can ever get to, in order.
pub(crate) fn points(Piece { color, role }: Piece) -> Vec<Square> {
    Square::all()
        .filter(|point| role.can_reach(point.file(), point.seen_by(color).rank()))
        .collect()
}

/// A way to arrive at a point.
struct Step {
    from: Square,
    /// That point, and a horse's leg.
    must_be_empty: Bitboard,
}

/// By the point of arrival, for the pieces whose moves cannot simply be reversed.
static STEPS: LazyLock<[Vec<ArrayVec<Step, 8>>; 3]> = LazyLock::new(|| {
    let soldier = |color| Role::Soldier.of(color);
    [soldier(Color::White), soldier(Color::Black), Role::Horse.of(Color::White)].map(steps)
});

fn steps(piece: Piece) -> Vec<ArrayVec<Step, 8>> {
    let mut steps: Vec<_> = Square::all().map(|_| ArrayVec::new()).collect();
    for from in points(piece) {
        for to in piece.attacks(from, Bitboard::EMPTY) {
            let blocks = |point: &Square| !piece.attacks(from, point.bit()).contains(to);
            let leg: Bitboard = Square::all().filter(blocks).collect();
            steps[to.index()].push(Step { from, must_be_empty: leg | from.bit() });
        }
    }
    steps
}
