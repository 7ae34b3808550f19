//! The kinds of chess piece.

/// A kind of chess piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Role {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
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
