//! Pieces, and what the kinds of piece of both games have in common.

use std::fmt::{self, Debug, Write};
use std::hash::Hash;

use crate::cpu::Cpu;
use crate::{Bitboard, Color, Rules, Square, dispatch};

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

    /// Reads a FEN letter.
    pub fn from_letter(letter: char) -> Option<Self> {
        let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
        Some(Self { color, role: G::Role::from_letter(letter)? })
    }

    /// The squares that this piece attacks from a square: those on which it could capture, were an
    /// enemy there. A ray includes the piece that stops it, and a cannon attacks only beyond its
    /// screen.
    ///
    /// ```
    /// use core_bitboard::{Bitboard, Color, Square, chess, xiangqi};
    ///
    /// let rook = chess::Role::Rook.of(Color::White);
    /// let blockers = Bitboard::from([Square::A3, Square::B1]);
    /// assert_eq!(rook.attacks(Square::A1, blockers), blockers | Square::A2.bit());
    ///
    /// let horse = xiangqi::Role::Horse.of(Color::White);
    /// assert_eq!(horse.attacks(Square::A0, Square::A1.bit()), Square::C1.bit());
    /// ```
    #[inline]
    pub fn attacks(self, from: Square<G>, occupied: Bitboard<G>) -> Bitboard<G> {
        dispatch!(Cpu::current(), isa => G::attacks(isa, self, from, occupied))
    }
}

/// Writes the FEN letter.
impl<G: Rules> fmt::Display for Piece<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}
