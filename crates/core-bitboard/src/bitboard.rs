//! Sets of squares, one bit each.

use std::fmt;
use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use crate::mix::{folded_product, random};
use crate::{Rules, Square};

/// A set of squares: a `u64` in chess and a `u128` in xiangqi.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bitboard<G: Rules>(pub(crate) G::Word);

impl<G: Rules> Bitboard<G> {
    /// No square.
    pub const EMPTY: Self = Self(G::Word::ZERO);
    /// A mask that lets everything through. It has bits beyond the board, so it is never iterated.
    pub(crate) const ANYWHERE: Self = Self(G::Word::ONES);

    /// Whether the set has no square.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The number of squares.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.ones() as usize
    }

    /// Whether the set has `square`.
    #[inline(always)]
    pub fn contains(self, square: Square<G>) -> bool {
        self.meets(square.bit())
    }

    /// Whether the sets share a square.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The square with the lowest index.
    #[inline(always)]
    pub fn first(self) -> Option<Square<G>> {
        if self.is_empty() { None } else { Some(self.only()) }
    }

    /// A hash of the set, the same on every machine.
    #[inline(always)]
    pub fn digest(self) -> u64 {
        let [low, high] = self.0.halves();
        folded_product(low ^ high.wrapping_mul(const { random(1) | 1 }), const { random(2) | 1 })
    }

    /// The square of a set that is known to have one.
    #[inline(always)]
    pub(crate) fn only(self) -> Square<G> {
        Square::from_index((self.0.lowest() - G::FIRST_BIT) as usize)
    }

    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        self.0.without_lowest() != G::Word::ZERO
    }

    /// Adds `squares` to every index. The caller masks out what would wrap around an edge.
    #[inline(always)]
    pub(crate) fn shift(self, squares: i8) -> Self {
        let distance = u32::from(squares.unsigned_abs());
        Self(if squares > 0 { self.0 << distance } else { self.0 >> distance })
    }

    /// The set if `condition` holds, and the empty set otherwise.
    #[inline(always)]
    pub(crate) fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }
}

/// The squares of a [`Bitboard`], lowest first.
pub struct Squares<G: Rules>(Bitboard<G>);

impl<G: Rules> Iterator for Squares<G> {
    type Item = Square<G>;

    #[inline(always)]
    fn next(&mut self) -> Option<Square<G>> {
        let square = self.0.first()?;
        self.0 = Bitboard(self.0.0.without_lowest());
        Some(square)
    }
}

impl<G: Rules> IntoIterator for Bitboard<G> {
    type Item = Square<G>;
    type IntoIter = Squares<G>;

    #[inline(always)]
    fn into_iter(self) -> Squares<G> {
        Squares(self)
    }
}

impl<G: Rules> FromIterator<Square<G>> for Bitboard<G> {
    fn from_iter<I: IntoIterator<Item = Square<G>>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.bit())
    }
}

impl<G: Rules> fmt::Debug for Bitboard<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}

macro_rules! set_operators {
    ($($Operator:ident $operate:ident $Assign:ident $assign:ident;)*) => {$(
        impl<G: Rules> $Operator for Bitboard<G> {
            type Output = Self;

            #[inline(always)]
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$operate(other.0))
            }
        }

        impl<G: Rules> $Assign for Bitboard<G> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$operate(other);
            }
        }
    )*};
}

set_operators! {
    BitAnd bitand BitAndAssign bitand_assign;
    BitOr bitor BitOrAssign bitor_assign;
    BitXor bitxor BitXorAssign bitxor_assign;
}

/// The squares of the first set that the second lacks.
impl<G: Rules> std::ops::Sub for Bitboard<G> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl<G: Rules> std::ops::SubAssign for Bitboard<G> {
    #[inline(always)]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// The integer behind a bitboard.
pub trait Word:
    Copy
    + Eq
    + Hash
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const ONES: Self;

    fn ones(self) -> u32;
    fn lowest(self) -> u32;
    fn without_lowest(self) -> Self;
    fn halves(self) -> [u64; 2];
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const ONES: Self = Self::MAX;

            #[inline(always)]
            fn ones(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> u32 {
                self.trailing_zeros()
            }

            #[inline(always)]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline(always)]
            fn halves(self) -> [u64; 2] {
                [self as u64, (self as u128 >> 64) as u64]
            }
        }
    )*};
}

words!(u64, u128);
