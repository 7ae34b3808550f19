//! A bitboard in each lane of a vector.

use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign,
};

use fearless_simd::prelude::*;

use super::unrolled;
use crate::bitboard::Word;
use crate::{Bitboard, Rules};

/// A truth value in each lane.
pub(crate) type Mask<S> = <S as Simd>::mask64s;
/// A number in each lane.
pub(crate) type Counts<S> = <S as Simd>::u64s;

/// A vector for each word of the bitboards, lowest first. The operators are those of `Bitboard`,
/// which may stand on their right, but `!` also sets bits beyond the board.
#[derive(Clone, Copy)]
pub struct Bitboards<S: Simd, const WORDS: usize>(pub(crate) [S::u64s; WORDS]);

/// Evaluates an expression as a function of its own, compiled for the tier of some bitboards. The
/// compiler still inlines it, but only after simplifying it. Without such seams it meets all of a
/// generator's vector operations at once, and takes many minutes.
macro_rules! vectorized {
    ($bitboards:expr, $work:expr) => {
        $bitboards.simd().vectorize(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use vectorized;

impl<S: Simd, const WORDS: usize> Bitboards<S, WORDS> {
    /// The same set in every lane.
    #[inline(always)]
    pub(crate) fn splat<G: Rules>(simd: S, set: Bitboard<G>) -> Self {
        let [low, high] = set.0.halves();
        let mut words = [S::u64s::splat(simd, high); WORDS];
        words[0] = S::u64s::splat(simd, low);
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn empty(simd: S) -> Self {
        Self([S::u64s::splat(simd, 0); WORDS])
    }

    #[inline(always)]
    pub(crate) fn simd(self) -> S {
        self.0[0].token()
    }

    /// Applies `operate` to each word.
    #[inline(always)]
    pub(crate) fn map(self, operate: impl Fn(S::u64s) -> S::u64s) -> Self {
        let mut words = [operate(self.0[WORDS - 1]); WORDS];
        if WORDS == 2 {
            words[0] = operate(self.0[0]);
        }
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn zip(self, other: Self, operate: impl Fn(S::u64s, S::u64s) -> S::u64s) -> Self {
        let mut words = [operate(self.0[WORDS - 1], other.0[WORDS - 1]); WORDS];
        if WORDS == 2 {
            words[0] = operate(self.0[0], other.0[0]);
        }
        Self(words)
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> Mask<S> {
        if WORDS == 2 { self.0[0] | self.0[WORDS - 1] } else { self.0[0] }.simd_eq(0)
    }

    #[inline(always)]
    pub(crate) fn meets(self, other: Self) -> Mask<S> {
        !(self & other).is_empty()
    }

    /// Whether any lane has a square. Lanes hold similar boards, so a branch on this is mostly
    /// predicted.
    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        self.is_empty().any_false()
    }

    #[inline(always)]
    pub(crate) fn len(self) -> Counts<S> {
        let low = self.0[0].count_ones();
        if WORDS == 2 { low + self.0[WORDS - 1].count_ones() } else { low }
    }

    /// The set in the lanes where `condition` holds, and the empty set in the others.
    #[inline(always)]
    pub(crate) fn when(self, condition: Mask<S>) -> Self {
        let none = S::u64s::splat(self.simd(), 0);
        self.map(
            #[inline(always)]
            |word| condition.select(word, none),
        )
    }

    /// Keeps only the `allowed` squares, in the lanes where `condition` holds.
    #[inline(always)]
    pub(crate) fn restrict(&mut self, condition: Mask<S>, allowed: Self) {
        *self = self.zip(
            allowed,
            #[inline(always)]
            |word, allowed| condition.select(word & allowed, word),
        );
    }

    /// The lowest square in each lane that has one.
    #[inline(always)]
    pub(crate) fn first(self) -> Self {
        let none = S::u64s::splat(self.simd(), 0);
        let mut first = self.map(
            #[inline(always)]
            |word| word & (none - word),
        );
        if WORDS == 2 {
            first.0[WORDS - 1] = self.0[0].simd_eq(0).select(first.0[WORDS - 1], none);
        }
        first
    }

    /// Takes out the lowest square of each lane, unless all lanes have run out.
    #[inline(always)]
    pub(crate) fn pop(&mut self) -> Option<Self> {
        let (first, any) = (self.first(), self.any());
        *self ^= first;
        any.then_some(first)
    }

    /// Adds `squares` to every index. Nothing passes from one word to the other.
    #[inline(always)]
    pub(crate) fn shift(self, squares: i8) -> Self {
        let distance = u32::from(squares.unsigned_abs());
        if squares > 0 {
            self.map(
                #[inline(always)]
                |word| word << distance,
            )
        } else {
            self.map(
                #[inline(always)]
                |word| word >> distance,
            )
        }
    }

    /// The set and all that it reaches over `open` squares in steps of `squares`: a Kogge-Stone
    /// fill, whose reach of 1, 3 or 7 steps doubles with each round.
    #[inline(always)]
    pub(crate) fn fill(mut self, squares: i8, mut open: Self, rounds: u8) -> Self {
        unrolled!(round in [0, 1, 2] => if round < rounds {
            self |= open & self.shift(squares << round);
            open &= open.shift(squares << round);
        });
        self
    }

    /// Each ray from these squares to the east, up to and including its first piece or the `edge`.
    /// That is how far a subtraction borrows, which is cheaper than a fill.
    #[inline(always)]
    pub(crate) fn slide_east<G: Rules>(self, empty: Self, edge: Bitboard<G>) -> Self {
        let stops = !empty | edge | self;
        stops
            ^ stops.zip(
                (self - edge).shift(1),
                #[inline(always)]
                |stops, starts| stops - starts,
            )
    }
}

impl<S: Simd, const WORDS: usize> Not for Bitboards<S, WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.map(
            #[inline(always)]
            |word| !word,
        )
    }
}

macro_rules! set_operators {
    ($($Operator:ident $operate:ident $Assign:ident $assign:ident $words:expr;)*) => {$(
        impl<S: Simd, const WORDS: usize> $Operator for Bitboards<S, WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $operate(self, other: Self) -> Self {
                self.zip(other, #[inline(always)] $words)
            }
        }

        impl<S: Simd, G: Rules, const WORDS: usize> $Operator<Bitboard<G>> for Bitboards<S, WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $operate(self, other: Bitboard<G>) -> Self {
                self.$operate(Self::splat(self.simd(), other))
            }
        }

        impl<S: Simd, const WORDS: usize> $Assign for Bitboards<S, WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$operate(other);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand BitAndAssign bitand_assign |left, right| left & right;
    BitOr bitor BitOrAssign bitor_assign |left, right| left | right;
    BitXor bitxor BitXorAssign bitxor_assign |left, right| left ^ right;
    Sub sub SubAssign sub_assign |left, right| left & !right;
}
