//! The kinds of chess piece.

use super::Chess;
use crate::{Color, Piece};

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "lowercase"))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Role {
    /// One side's piece of this kind.
    pub const fn of(self, color: Color) -> Piece<Chess> {
        Piece { color, role: self }
    }
}

impl crate::Role for Role {
    const ALL: &'static [Self] =
        &[Self::Pawn, Self::Knight, Self::Bishop, Self::Rook, Self::Queen, Self::King];
    const KING: Self = Self::King;

    #[inline(always)]
    fn index(self) -> usize {
        self as usize
    }

    fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self as usize]
    }

    fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}
