//! Moves in bulk: what the generators hand out, and the sinks that take it.
//!
//! A generator calls its sink once for each piece, or each direction of pawns, with a bitboard of
//! targets. Everything is inlined, so a sink that only counts costs one `popcnt` a set.

use crate::bitboard::Squares;
use crate::{Bitboard, Move, MoveList, Rules, Selection, Square};

/// Where the moves of a set start.
#[derive(Clone, Copy)]
pub(crate) enum Origin<G: Rules> {
    /// All on one square.
    At(Square<G>),
    /// Each this many squares before its target.
    Behind(i8),
}

/// Legal moves of one kind of piece.
#[derive(Clone, Copy)]
pub struct MoveSet<G: Rules> {
    pub(crate) role: G::Role,
    pub(crate) origin: Origin<G>,
    pub(crate) targets: Bitboard<G>,
    pub(crate) special: u8,
}

impl<G: Rules> MoveSet<G> {
    #[inline(always)]
    pub(crate) fn of_piece(role: G::Role, from: Square<G>, targets: Bitboard<G>) -> Self {
        Self { role, origin: Origin::At(from), targets, special: 0 }
    }

    #[inline(always)]
    pub(crate) fn of_step(role: G::Role, step: i8, targets: Bitboard<G>) -> Self {
        Self { role, origin: Origin::Behind(step), targets, special: 0 }
    }

    #[inline(always)]
    pub(crate) fn marked(self, special: u8) -> Self {
        Self { special, ..self }
    }

    #[inline(always)]
    pub(crate) fn from(self, to: Square<G>) -> Square<G> {
        match self.origin {
            Origin::At(from) => from,
            Origin::Behind(step) => to.offset(-step),
        }
    }

    /// The targets of the moves that start or end on one of `squares`.
    #[inline(always)]
    pub(crate) fn touching(self, squares: Bitboard<G>) -> Bitboard<G> {
        let by_origin = match self.origin {
            Origin::At(from) => Bitboard::ANYWHERE.when(squares.contains(from)),
            Origin::Behind(step) => squares.shift(step),
        };
        self.targets & (squares | by_origin)
    }

    #[inline(always)]
    pub(crate) fn moves(self) -> Moves<G> {
        Moves { set: self, targets: self.targets.into_iter() }
    }
}

pub(crate) struct Moves<G: Rules> {
    set: MoveSet<G>,
    targets: Squares<G>,
}

impl<G: Rules> Iterator for Moves<G> {
    type Item = Move<G>;

    #[inline(always)]
    fn next(&mut self) -> Option<Move<G>> {
        let to = self.targets.next()?;
        Some(Move::new(self.set.from(to), to, self.set.special))
    }
}

/// Takes the sets of a generator, and tells it which moves are wanted.
pub trait MoveSink<G: Rules> {
    fn accept(&mut self, set: MoveSet<G>);

    #[inline(always)]
    fn selection(&self) -> Selection {
        Selection::All
    }

    /// Only pieces on these squares are moved.
    #[inline(always)]
    fn movers(&self) -> Bitboard<G> {
        Bitboard::ANYWHERE
    }
}

/// Counts the moves.
pub(crate) struct Counter(pub(crate) u64);

impl<G: Rules> MoveSink<G> for Counter {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        self.0 += set.targets.len() as u64;
    }
}

/// Appends the selected moves to a list.
pub(crate) struct Lister<'a, G: Rules> {
    pub(crate) list: &'a mut MoveList<G>,
    pub(crate) selection: Selection,
}

impl<G: Rules> MoveSink<G> for Lister<'_, G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        for mv in set.moves() {
            self.list.push(mv);
        }
    }

    #[inline(always)]
    fn selection(&self) -> Selection {
        self.selection
    }
}

/// Appends the moves that end on one square to a list.
pub(crate) struct Arrivals<'a, G: Rules> {
    pub(crate) list: &'a mut MoveList<G>,
    pub(crate) target: Square<G>,
}

impl<G: Rules> MoveSink<G> for Arrivals<'_, G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        if set.targets.contains(self.target) {
            self.list.push(Move::new(set.from(self.target), self.target, set.special));
        }
    }
}

/// Looks for one move, among those of its piece alone.
pub(crate) struct Finder<G: Rules> {
    pub(crate) wanted: Move<G>,
    pub(crate) found: bool,
}

impl<G: Rules> MoveSink<G> for Finder<G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        self.found |=
            set.targets.contains(self.wanted.to()) && set.special == self.wanted.special();
    }

    #[inline(always)]
    fn movers(&self) -> Bitboard<G> {
        self.wanted.from().bit()
    }
}
