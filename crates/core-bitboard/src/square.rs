//! Squares (in xiangqi, points) and their names.

use std::fmt;
use std::marker::PhantomData;

use crate::{Bitboard, Color, Rules};

/// A square, numbered rank by rank from White's or Red's left corner.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square<G: Rules>(u8, PhantomData<G>);

impl<G: Rules> Square<G> {
    /// The number of squares on the board.
    pub const COUNT: usize = G::FILES * G::RANKS;

    /// The square on a file and a rank, both counted from 0, if the board has it.
    pub fn new(file: usize, rank: usize) -> Option<Self> {
        (file < G::FILES && rank < G::RANKS).then(|| Self::at(file, rank))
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
