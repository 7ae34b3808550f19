//! Sets of squares, one bit each.

use std::fmt;
use std::hash::Hash;
use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

use crate::mix::{folded_product, random};
use crate::{Rules, Square};

/// A set of squares: a `u64` in chess and a `u128` in xiangqi.
///
/// `|`, `&`, `^`, `-` and `!` are union, intersection, symmetric difference, difference and
/// complement. As an integer, bit `n` stands for the square whose [`Square::index`] is `n`.
///
/// ```
/// use core_bitboard::{Bitboard, Chess, Square, Xiangqi};
///
/// let corner = Bitboard::<Chess>::file(0) & Bitboard::rank(0);
/// assert_eq!((corner.single(), u64::from(corner)), (Some(Square::A1), 1));
/// assert_eq!(Bitboard::<Chess>::from(0xff00), Bitboard::rank(1));
///
/// let corners = Bitboard::<Xiangqi>::from_bits(1 | 1 << 89).unwrap();
/// assert!(corners.into_iter().eq([Square::A0, Square::I9]));
/// assert_eq!((!corners).len(), 88);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bitboard<G: Rules>(pub(crate) G::Word);

impl<G: Rules> Bitboard<G> {
    /// No square.
    pub const EMPTY: Self = Self(G::Word::ZERO);
    /// A mask that lets everything through. It has bits beyond the board, so it is never iterated.
    pub(crate) const ANYWHERE: Self = Self(G::Word::ONES);

    /// Every square.
    #[inline(always)]
    pub fn full() -> Self {
        Self(G::Word::truncated((u128::MAX >> (128 - Square::<G>::COUNT)) << G::FIRST_BIT))
    }

    /// The squares of a file, 0 being file a. None if the board has no such file.
    pub fn file(file: usize) -> Self {
        (0..G::RANKS).filter_map(|rank| Square::new(file, rank)).collect()
    }

    /// The squares of a rank, 0 being White's or Red's back rank. None if there is no such rank.
    pub fn rank(rank: usize) -> Self {
        (0..G::FILES).filter_map(|file| Square::new(file, rank)).collect()
    }

    /// The set that has these [`Bitboard::bits`], unless one of them lies beyond the board.
    #[inline(always)]
    pub fn from_bits(bits: u128) -> Option<Self> {
        (bits >> Square::<G>::COUNT == 0).then(|| Self(G::Word::truncated(bits << G::FIRST_BIT)))
    }

    /// The set as an integer, in which bit `n` is the square with index `n`.
    #[inline(always)]
    pub fn bits(self) -> u128 {
        self.0.into() >> G::FIRST_BIT
    }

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
        self.0.has(square.index() as u32 + G::FIRST_BIT)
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

    /// The square with the highest index.
    #[inline(always)]
    pub fn last(self) -> Option<Square<G>> {
        self.bits().checked_ilog2().map(|index| Square::from_index(index as usize))
    }

    /// The square of a set that has exactly one.
    #[inline(always)]
    pub fn single(self) -> Option<Square<G>> {
        self.first().filter(|_| !self.has_several())
    }

    /// Whether the set has more than one square.
    #[inline(always)]
    pub fn has_several(self) -> bool {
        self.0.without_lowest() != G::Word::ZERO
    }

    /// Whether `other` has every square of this set.
    #[inline(always)]
    pub fn is_subset(self, other: Self) -> bool {
        (self - other).is_empty()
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

    /// Adds `squares` to every index. The caller masks out what would wrap around an edge.
    #[inline(always)]
    pub(crate) fn shift(self, squares: i8) -> Self {
        let distance = u32::from(squares.unsigned_abs());
        Self(if squares > 0 { self.0 << distance } else { self.0 >> distance })
    }

    /// The set if `condition` holds, and the empty set otherwise.
    #[inline(always)]
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::EMPTY }
    }
}

/// The squares of a [`Bitboard`], lowest first.
#[derive(Clone, Debug)]
pub struct Squares<G: Rules>(Bitboard<G>);

impl<G: Rules> Iterator for Squares<G> {
    type Item = Square<G>;

    #[inline(always)]
    fn next(&mut self) -> Option<Square<G>> {
        let square = self.0.first()?;
        self.0 = Bitboard(self.0.0.without_lowest());
        Some(square)
    }

    #[inline(always)]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl<G: Rules> DoubleEndedIterator for Squares<G> {
    #[inline(always)]
    fn next_back(&mut self) -> Option<Square<G>> {
        self.0.last().inspect(|square| self.0 -= square.bit())
    }
}

impl<G: Rules> ExactSizeIterator for Squares<G> {}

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

impl<G: Rules> From<Square<G>> for Bitboard<G> {
    #[inline(always)]
    fn from(square: Square<G>) -> Self {
        square.bit()
    }
}

impl<G: Rules, const N: usize> From<[Square<G>; N]> for Bitboard<G> {
    fn from(squares: [Square<G>; N]) -> Self {
        squares.into_iter().collect()
    }
}

impl<G: Rules> Default for Bitboard<G> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<G: Rules> Not for Bitboard<G> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::full() - self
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
    + Into<u128>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const ONES: Self;

    fn truncated(bits: u128) -> Self;
    fn has(self, bit: u32) -> bool;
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
            fn truncated(bits: u128) -> Self {
                bits as Self
            }

            /// Picking the half first is quicker than shifting or masking both.
            #[inline(always)]
            fn has(self, bit: u32) -> bool {
                let [low, high] = self.halves();
                select_unpredictable(bit % Self::BITS < 64, low, high) >> (bit % 64) & 1 == 1
            }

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
