//! Pieces, and what the kinds of piece of both games have in common.

use std::fmt::Debug;
use std::hash::Hash;

use crate::{Color, Rules};

/// A kind of piece: [`chess::Role`](crate::chess::Role) or [`xiangqi::Role`](crate::xiangqi::Role).
pub trait Role: Copy + Eq + Hash + Debug + Send + Sync + 'static {
    /// Every kind, cheapest first, with the king last.
    const ALL: &'static [Self];
    /// The king or general.
    const KING: Self;

    /// The place in [`Role::ALL`].
    fn index(self) -> usize;

    /// The upper-case letter that FEN uses.
    fn letter(self) -> char;

    /// The English name, in lower case.
    fn name(self) -> &'static str;

    /// Reads a FEN letter of either case.
    fn from_letter(letter: char) -> Option<Self>;
}

/// A kind of piece and its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece<G: Rules> {
    /// The owner.
    pub color: Color,
    /// The kind.
    pub role: G::Role,
}

impl<G: Rules> Piece<G> {
    /// The number of different pieces.
    pub const COUNT: usize = 2 * G::Role::ALL.len();

    /// A number below [`Piece::COUNT`], for tables.
    #[inline(always)]
    pub fn index(self) -> usize {
        2 * self.role.index() + self.color.index()
    }

    /// The FEN letter: upper case for White or Red.
    pub fn letter(self) -> char {
        self.color.pick(self.role.letter(), self.role.letter().to_ascii_lowercase())
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Self { color, role: G::Role::from_letter(letter)? })
    }
}
