//! Single moves, and what they do to the board.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU16;

use arrayvec::ArrayVec;

use crate::{Coordinates, Piece, Rules, Square};

/// No position of sixteen pieces a side has more moves than this.
pub(crate) const MAX_MOVES: usize = 288;

/// The moves of one position, kept on the stack.
pub type MoveList<G> = ArrayVec<Move<G>, MAX_MOVES>;

/// A move, in 16 bits. It means something only in the position that listed or parsed it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move<G: Rules>(NonZeroU16, PhantomData<G>);

impl<G: Rules> Move<G> {
    const SQUARE_BITS: u32 = Square::<G>::COUNT.next_power_of_two().ilog2();
    const SQUARE_MASK: u16 = (1 << Self::SQUARE_BITS) - 1;
    /// Always set, so that `Option<Move>` takes 16 bits too.
    const MARK: NonZeroU16 = NonZeroU16::new(1 << 15).unwrap();

    /// `special` is 0 for a move that only shifts a piece and takes what it lands on.
    #[inline(always)]
    pub(crate) fn new(from: Square<G>, to: Square<G>, special: u8) -> Self {
        // The masks change nothing, but let the compiler cancel packing against unpacking.
        let [from, to] = [from, to].map(|square| square.index() as u16 & Self::SQUARE_MASK);
        let upper = u16::from(special) << Self::SQUARE_BITS | to;
        Self(Self::MARK | (upper << Self::SQUARE_BITS | from), PhantomData)
    }

    /// Where the piece starts.
    #[inline(always)]
    pub fn from(self) -> Square<G> {
        Square::from_index(usize::from(self.bits() & Self::SQUARE_MASK))
    }

    /// Where the piece lands. For castling, this is the square of the rook.
    #[inline(always)]
    pub fn to(self) -> Square<G> {
        Square::from_index(usize::from(self.bits() >> Self::SQUARE_BITS & Self::SQUARE_MASK))
    }

    /// What a pawn becomes by this move.
    #[inline(always)]
    pub fn promotion(self) -> Option<G::Role> {
        G::promotion(self)
    }

    /// The move as a number that is never 0.
    /// [`Position::move_from_bits`](crate::Position::move_from_bits) reads it back.
    #[inline(always)]
    pub fn bits(self) -> u16 {
        self.0.get()
    }

    /// A move between two squares of the board, which may still be illegal.
    #[inline(always)]
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        let on_board = |square: u16| usize::from(square & Self::SQUARE_MASK) < Square::<G>::COUNT;
        let valid =
            bits >= Self::MARK.get() && on_board(bits) && on_board(bits >> Self::SQUARE_BITS);
        valid.then_some(Self(Self::MARK | bits, PhantomData))
    }

    #[inline(always)]
    pub(crate) fn special(self) -> u8 {
        ((self.bits() ^ Self::MARK.get()) >> (2 * Self::SQUARE_BITS)) as u8
    }
}

/// Writes [`Coordinates::Standard`].
impl<G: Rules> fmt::Display for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Coordinates::Standard))
    }
}

impl<G: Rules> fmt::Debug for Move<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Which of the legal moves to list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// Every move.
    All,
    /// Captures and promotions.
    Noisy,
    /// All the others.
    Quiet,
}

/// The pieces that a move takes off squares and puts on squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Changes<G: Rules> {
    /// The moving piece, where it starts.
    pub lifted: (Piece<G>, Square<G>),
    /// The moving piece, or what it promotes to, where it lands.
    pub placed: (Piece<G>, Square<G>),
    /// The captured piece, or the castling rook where it starts.
    pub also_lifted: Option<(Piece<G>, Square<G>)>,
    /// The castling rook where it lands.
    pub also_placed: Option<(Piece<G>, Square<G>)>,
}

impl<G: Rules> Changes<G> {
    /// The piece that leaves the board.
    #[inline(always)]
    pub fn captured(&self) -> Option<Piece<G>> {
        match (self.also_lifted, self.also_placed) {
            (Some((piece, _)), None) => Some(piece),
            _ => None,
        }
    }
}
