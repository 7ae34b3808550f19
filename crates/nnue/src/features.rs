//! What a network sees of a position.

use core_bitboard::cpu::Isa;
use core_bitboard::{Color, Piece, Position, Rules, Square};

use crate::{PatternSink, Placement};

/// One side's way of looking at the board: its own pieces at the bottom, perhaps mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    /// Whose view it is.
    pub color: Color,
    /// Whether left and right are swapped.
    pub mirrored: bool,
}

/// A game that has networks. Use it as a bound; its hidden items may change.
pub trait Features: Rules {
    /// The number of inputs: one for each piece on each square that it can reach.
    const INPUTS: usize;

    /// The number of patterns that a position can show.
    #[doc(hidden)]
    const PATTERNS: usize = 0;

    /// The file of the network that is built in.
    #[doc(hidden)]
    const EMBEDDED: &'static [u8];

    /// Whether views are mirrored to keep the own king on the left. If not, they never are, and
    /// training should mirror at random.
    #[doc(hidden)]
    const MIRRORS_BY_KING: bool;

    /// The input that a piece on a square turns on.
    #[doc(hidden)]
    fn input(view: View, piece: Piece<Self>, square: Square<Self>) -> usize;

    /// Reports the patterns of a position, as its mover sees them. Mirroring does not change them.
    #[doc(hidden)]
    fn find_patterns(_isa: impl Isa, _placement: &Placement<Self>, _sink: &mut impl PatternSink) {}

    /// The worth of White's or Red's piece on a square, for [`Network::seed`](crate::Network::seed).
    #[doc(hidden)]
    fn seed_value(role: Self::Role, square: Square<Self>) -> i32;

    /// Whether White's or Red's piece can ever stand on a square.
    #[doc(hidden)]
    fn can_stand(role: Self::Role, square: Square<Self>) -> bool;
}

impl View {
    /// How `color` looks at a position.
    #[inline(always)]
    pub fn of<G: Features>(position: &Position<G>, color: Color) -> Self {
        Self { color, mirrored: G::MIRRORS_BY_KING && position.king(color).file() >= G::FILES / 2 }
    }
}
