//! Squares (in xiangqi, points) and their names.

use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use crate::fen::excerpt;
use crate::{Bitboard, Color, Rules};

/// A square, numbered rank by rank from White's or Red's left corner.
///
/// The constants go by name, so `A1` is a corner in chess and on the second rank in xiangqi, whose
/// ranks start at 0. One that the game's board lacks does not compile.
///
/// ```
/// use core_bitboard::{Chess, Square, Xiangqi};
///
/// let e4: Square<Chess> = "e4".parse()?;
/// assert_eq!((e4, e4.file(), e4.rank(), e4.index()), (Square::E4, 4, 3, 28));
/// assert_eq!(e4.step(1, 2), Some(Square::F6));
/// assert_eq!(Square::<Xiangqi>::I9.index(), 89);
/// # Ok::<(), core_bitboard::SquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square<G: Rules>(u8, PhantomData<G>);

impl<G: Rules> Square<G> {
    /// The number of squares on the board.
    pub const COUNT: usize = G::FILES * G::RANKS;

    /// The square on a file and a rank, both counted from 0, if the board has it.
    pub fn new(file: usize, rank: usize) -> Option<Self> {
        (file < G::FILES && rank < G::RANKS).then(|| Self::at(file, rank))
    }

    /// The square that has this [`Square::index`], if the board has it.
    pub fn with_index(index: usize) -> Option<Self> {
        (index < Self::COUNT).then(|| Self::from_index(index))
    }

    /// Every square, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// A number below [`Square::COUNT`], for tables.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The file, 0 being file a.
    #[inline(always)]
    pub const fn file(self) -> usize {
        self.index() % G::FILES
    }

    /// The rank, 0 being White's or Red's back rank.
    #[inline(always)]
    pub const fn rank(self) -> usize {
        self.index() / G::FILES
    }

    /// The same file, with the rank counted from `color`'s own back rank.
    #[inline(always)]
    pub fn seen_by(self, color: Color) -> Self {
        color.pick(self, Self::at(self.file(), G::RANKS - 1 - self.rank()))
    }

    /// The same rank, with left and right swapped.
    #[inline(always)]
    pub const fn mirrored(self) -> Self {
        Self::at(G::FILES - 1 - self.file(), self.rank())
    }

    /// The square so many files to the right and ranks up, unless that is off the board.
    pub fn step(self, files: isize, ranks: isize) -> Option<Self> {
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The greater of the distances in files and in ranks: a chess king's number of steps.
    #[inline(always)]
    pub fn distance(self, other: Self) -> usize {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// The squares strictly between two that share a rank, a file or, in chess, a diagonal.
    /// Otherwise none.
    #[inline(always)]
    pub fn between(self, other: Self) -> Bitboard<G> {
        G::between(self, other)
    }

    /// The set that holds this square alone.
    #[inline(always)]
    pub fn bit(self) -> Bitboard<G> {
        G::bit(self)
    }

    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8, PhantomData)
    }

    #[inline(always)]
    pub(crate) const fn at(file: usize, rank: usize) -> Self {
        Self::from_index(rank * G::FILES + file)
    }

    #[inline(always)]
    pub(crate) const fn offset(self, squares: i8) -> Self {
        Self::from_index(self.0.wrapping_add_signed(squares) as usize)
    }

    const fn named(name: &str, rank: usize) -> Self {
        let (file, rank) = ((name.as_bytes()[0] - b'A') as usize, rank.wrapping_sub(G::FIRST_RANK));
        assert!(file < G::FILES && rank < G::RANKS, "this game's board has no such square");
        Self::at(file, rank)
    }

    pub(crate) fn file_letter(self) -> char {
        char::from(b'a' + self.file() as u8)
    }

    pub(crate) fn name(self, first_rank: usize) -> String {
        format!("{}{}", self.file_letter(), self.rank() + first_rank)
    }

    /// Reads a square from the front of lower-case `text`, and returns it with the rest.
    pub(crate) fn read(text: &str, first_rank: usize) -> Option<(Self, &str)> {
        let file = usize::from(text.bytes().next()?.checked_sub(b'a')?);
        let text = text.get(1..)?;
        let (rank, rest) = match text.strip_prefix("10") {
            Some(rest) => (10, rest),
            None => (text.get(..1)?.parse::<usize>().ok()?, &text[1..]),
        };
        Some((Self::new(file, rank.checked_sub(first_rank)?)?, rest))
    }
}

macro_rules! named_squares {
    ($($rank:literal: $($name:ident)*;)*) => {
        #[expect(missing_docs, reason = "the names say it all")]
        impl<G: Rules> Square<G> {
            $($(pub const $name: Self = Self::named(stringify!($name), $rank);)*)*
        }
    };
}

named_squares! {
    0: A0 B0 C0 D0 E0 F0 G0 H0 I0;
    1: A1 B1 C1 D1 E1 F1 G1 H1 I1;
    2: A2 B2 C2 D2 E2 F2 G2 H2 I2;
    3: A3 B3 C3 D3 E3 F3 G3 H3 I3;
    4: A4 B4 C4 D4 E4 F4 G4 H4 I4;
    5: A5 B5 C5 D5 E5 F5 G5 H5 I5;
    6: A6 B6 C6 D6 E6 F6 G6 H6 I6;
    7: A7 B7 C7 D7 E7 F7 G7 H7 I7;
    8: A8 B8 C8 D8 E8 F8 G8 H8 I8;
    9: A9 B9 C9 D9 E9 F9 G9 H9 I9;
}

impl<G: Rules> Ord for Square<G> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<G: Rules> PartialOrd for Square<G> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Some text does not name a square of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a square of the {game} board")]
pub struct SquareError {
    text: String,
    game: &'static str,
}

/// Reads a name such as `e4`, in either case.
impl<G: Rules> FromStr for Square<G> {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        match Self::read(&text.to_ascii_lowercase(), G::FIRST_RANK) {
            Some((square, "")) => Ok(square),
            _ => Err(SquareError { text: excerpt(text), game: G::NAME }),
        }
    }
}

impl<G: Rules> fmt::Display for Square<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name(G::FIRST_RANK))
    }
}

impl<G: Rules> fmt::Debug for Square<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
