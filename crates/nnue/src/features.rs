//! What a network sees of a position.

use core_bitboard::cpu::Isa;
use core_bitboard::{Color, Position, Rules, Square};

use crate::{PatternSink, Placement};

/// A side's perspective on the board: its own pieces at the bottom, perhaps mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Perspective {
    /// Whose perspective it is.
    pub color: Color,
    /// Whether left and right are swapped.
    pub mirrored: bool,
}

/// A game that has networks. Its items describe the inputs, for evaluator and trainer alike.
pub trait Features: Rules {
    /// The number of inputs: one for each piece on each square that it can reach.
    const INPUTS: usize;

    /// A network with patterns sees the first so many, for one of these rising numbers.
    const PATTERN_COUNTS: &'static [usize];

    /// The number of patterns that a position can show.
    const PATTERNS: usize = Self::PATTERN_COUNTS[Self::PATTERN_COUNTS.len() - 1];

    /// The number that every network with patterns sees.
    const BASIC_PATTERNS: usize = Self::PATTERN_COUNTS[0];

    /// For each of the buckets by material, if the game has any, its typical number of pieces.
    const MATERIAL_BUCKETS: &'static [usize] = &[];

    /// The file of the network that is built in.
    const EMBEDDED: &'static [u8];

    /// Whether perspectives are mirrored to keep the own king on the left. If not, they never are, and
    /// training should mirror at random.
    const MIRRORS_BY_KING: bool;

    /// The input that a piece on a square turns on. `piece` is a [`Piece::index`](core_bitboard::Piece::index).
    fn input(perspective: Perspective, piece: usize, square: Square<Self>) -> usize;

    /// Reports the patterns of a position, as its mover sees them, to a network that knows `count`
    /// patterns. Mirroring does not change them.
    fn find_patterns(
        isa: impl Isa,
        placement: &Placement<Self>,
        count: usize,
        sink: &mut impl PatternSink,
    );

    /// Which of the [`Features::MATERIAL_BUCKETS`] a position is in.
    fn material_bucket(_placement: &Placement<Self>) -> usize {
        0
    }

    /// The worth of White's or Red's piece on a square, for [`Network::seed`](crate::Network::seed).
    fn seed_value(role: Self::Role, square: Square<Self>) -> i32;

    /// Whether White's or Red's piece can ever stand on a square.
    fn can_stand(role: Self::Role, square: Square<Self>) -> bool;
}

impl Perspective {
    /// How `color` looks at a position.
    #[inline(always)]
    pub fn of<G: Features>(position: &Position<G>, color: Color) -> Self {
        Self { color, mirrored: G::MIRRORS_BY_KING && position.king(color).file() >= G::FILES / 2 }
    }
}
