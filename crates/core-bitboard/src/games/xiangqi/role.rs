//! The kinds of xiangqi piece.

use super::Xiangqi;
use crate::{Color, Piece};

/// A kind of xiangqi piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Soldier,
    Elephant,
    Advisor,
    Horse,
    Cannon,
    Chariot,
    General,
}

impl Role {
    /// One side's piece of this kind.
    pub const fn of(self, color: Color) -> Piece<Xiangqi> {
        Piece { color, role: self }
    }
}

impl crate::Role for Role {
    const ALL: &'static [Self] = &[
        Self::Soldier,
        Self::Elephant,
        Self::Advisor,
        Self::Horse,
        Self::Cannon,
        Self::Chariot,
        Self::General,
    ];
    const KING: Self = Self::General;

    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }

    fn letter(self) -> char {
        ['P', 'B', 'A', 'N', 'C', 'R', 'K'][self as usize]
    }

    fn name(self) -> &'static str {
        ["soldier", "elephant", "advisor", "horse", "cannon", "chariot", "general"][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        match letter.to_ascii_uppercase() {
            'E' => Some(Self::Elephant),
            'H' => Some(Self::Horse),
            letter => Self::ALL.iter().copied().find(|role| role.letter() == letter),
        }
    }
}
