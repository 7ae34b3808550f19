//! Patterns: inputs that tell how pieces bear on each other, such as a threat or a passed pawn.
//!
//! From pieces on squares alone, a network needs billions of positions to work these out. A move
//! changes too many patterns for an update to pay, so they are found afresh for each score, and
//! only the first neurons of the mover's perspective see them.

use core_bitboard::{Bitboard, Color, Piece, Position, Role, Square};

use crate::Features;

/// All that patterns and buckets depend on: where the pieces are, and who moves.
pub struct Placement<G: Features> {
    pub(crate) turn: Color,
    pub(crate) sides: [Bitboard<G>; 2],
    pub(crate) roles: [Bitboard<G>; 8],
    /// [`Position::mailbox`], followed by empty squares.
    mailbox: [u8; 256],
}

impl<G: Features> Placement<G> {
    /// A board without pieces.
    #[inline(always)]
    pub fn empty(turn: Color) -> Self {
        let mailbox = [Piece::<G>::COUNT as u8; _];
        Self { turn, sides: [Bitboard::EMPTY; _], roles: [Bitboard::EMPTY; _], mailbox }
    }

    /// `piece` is a [`Piece::index`].
    #[inline(always)]
    pub fn put(&mut self, piece: usize, square: Square<G>) {
        self.sides[piece % 2] |= square.bit();
        self.roles[piece / 2] |= square.bit();
        self.mailbox[square.index()] = piece as u8;
    }

    /// The [`Piece::index`] on the square of an index. An empty square gives [`Piece::COUNT`], as
    /// does any index beyond the board.
    #[inline(always)]
    pub(crate) fn piece_on(&self, square: u8) -> usize {
        self.mailbox[usize::from(square)].into()
    }

    /// The same for the index at an offset from a square's.
    #[inline(always)]
    pub(crate) fn piece_beside(&self, square: Square<G>, offset: i8) -> usize {
        self.piece_on((square.index() as u8).wrapping_add_signed(offset))
    }

    /// The index of the role that stands on a square.
    #[inline(always)]
    pub(crate) fn role_on(&self, square: Square<G>) -> usize {
        self.piece_on(square.index() as u8) / 2
    }

    #[inline(always)]
    pub(crate) fn occupied(&self) -> Bitboard<G> {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub(crate) fn of(position: &Position<G>) -> Self {
        let mut placement = Self::empty(position.turn());
        placement.sides = [position.side(Color::White), position.side(Color::Black)];
        for &role in G::Role::ALL {
            placement.roles[role.index()] = position.all(role);
        }
        placement.mailbox[..position.mailbox().len()].copy_from_slice(position.mailbox());
        placement
    }
}

/// Takes a position's patterns.
pub trait PatternSink {
    /// Called for each pattern as often as it occurs.
    fn see(&mut self, pattern: usize);
}

/// The first of the sets that has a square, or else `sets.len()`. It counts, since branches would miss.
#[inline(always)]
pub(crate) fn first_with<G: Features>(sets: &[Bitboard<G>], square: Square<G>) -> usize {
    let (mut union, mut index) = (Bitboard::EMPTY, 0);
    for &set in sets {
        union |= set;
        index += usize::from(!union.contains(square));
    }
    index
}

/// Patterns of one kind, told apart by `N` small numbers.
#[derive(Clone, Copy)]
pub(crate) struct Family<const N: usize> {
    start: usize,
    /// How many values of each number are told apart. Greater ones count as the greatest of these.
    sizes: [usize; N],
}

impl<const N: usize> Family<N> {
    /// The family whose first pattern has the number `start`.
    pub(crate) const fn at(start: usize, sizes: [usize; N]) -> Self {
        Self { start, sizes }
    }

    /// The family whose patterns are numbered after this one's.
    pub(crate) const fn then<const M: usize>(self, sizes: [usize; M]) -> Family<M> {
        Family::at(self.end(), sizes)
    }

    pub(crate) const fn end(self) -> usize {
        let (mut count, mut place) = (1, 0);
        while place < N {
            (count, place) = (count * self.sizes[place], place + 1);
        }
        self.start + count
    }

    #[inline(always)]
    #[expect(
        clippy::needless_range_loop,
        reason = "`zip` is not always inlined into a tier's code"
    )]
    pub(crate) fn pattern(self, values: [usize; N]) -> usize {
        let mut index = 0;
        for place in 0..N {
            index = index * self.sizes[place] + values[place].min(self.sizes[place] - 1);
        }
        self.start + index
    }
}
