//! Attack maps that count up to two.

use std::ops::{Add, AddAssign};

use crate::{Bitboard, Rules};

/// The squares that some pieces attack. Adding two maps gives that of all their pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attacks<G: Rules> {
    /// Attacked at least once.
    pub once: Bitboard<G>,
    /// Attacked at least twice.
    pub twice: Bitboard<G>,
}

impl<G: Rules> Attacks<G> {
    /// The map of a single attacker.
    #[inline(always)]
    pub fn new(squares: Bitboard<G>) -> Self {
        Self { once: squares, twice: Bitboard::EMPTY }
    }

    /// The part of the map that lies on `squares`.
    #[inline(always)]
    #[must_use]
    pub fn among(self, squares: Bitboard<G>) -> Self {
        Self { once: self.once & squares, twice: self.twice & squares }
    }

    /// The reference for maps that are computed for all pieces at once.
    #[cfg(test)]
    pub(crate) fn one_by_one(
        pieces: Bitboard<G>,
        attacks: impl Fn(crate::Square<G>) -> Bitboard<G>,
    ) -> Self {
        let none = Self::new(Bitboard::EMPTY);
        pieces.into_iter().fold(none, |sum, from| sum + Self::new(attacks(from)))
    }
}

impl<G: Rules> Add for Attacks<G> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        let twice = self.twice | other.twice | self.once & other.once;
        Self { once: self.once | other.once, twice }
    }
}

impl<G: Rules> AddAssign for Attacks<G> {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}
