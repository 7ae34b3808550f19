//! The two sides.

use std::ops::Not;

/// A side. Xiangqi's Red, who moves first, is `White`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
pub enum Color {
    /// White in chess, Red in xiangqi.
    White,
    /// The side that moves second.
    Black,
}

impl Color {
    /// Both sides, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::White, Self::Black];

    /// 0 for White and 1 for Black.
    #[inline(always)]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Picks the value that belongs to this side.
    #[inline(always)]
    pub fn pick<T>(self, white: T, black: T) -> T {
        match self {
            Self::White => white,
            Self::Black => black,
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self.pick(Self::Black, Self::White)
    }
}

/// Compiles an expression once for each colour, which makes every shift and mask in it a constant.
macro_rules! with_constant {
    ($color:expr, $name:ident => $work:expr) => {
        match $color {
            $crate::Color::White => {
                let $name = $crate::Color::White;
                $work
            }
            $crate::Color::Black => {
                let $name = $crate::Color::Black;
                $work
            }
        }
    };
}
pub(crate) use with_constant;
