//! Which pieces are on the board, which is what picks a table.

use core_bitboard::chess::Role;
use core_bitboard::{Color, Role as _};

use crate::{MOST_PIECES, Position};

/// The number of pieces, by side and role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Material([[u8; 6]; 2]);

/// A piece as the files write it: 1 to 6 from pawn to king, and 8 more for the second side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Code(pub(crate) u8);

impl Code {
    pub(crate) fn color(self) -> Color {
        Color::ALL[usize::from(self.0 >= 8)]
    }

    pub(crate) fn role(self) -> Option<Role> {
        Role::ALL.get(usize::from(self.0 % 8).checked_sub(1)?).copied()
    }
}

impl Material {
    pub(crate) fn of(position: &Position) -> Self {
        Self(Color::ALL.map(|color| {
            std::array::from_fn(|role| {
                (position.side(color) & position.all(Role::ALL[role])).len() as u8
            })
        }))
    }

    /// Reads a name such as `KRPvKR`.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let (first, second) = name.split_once('v').filter(|_| name.len() <= MOST_PIECES + 1)?;
        let mut material = Self::default();
        for (side, letters) in material.0.iter_mut().zip([first, second]) {
            for letter in letters.chars() {
                side[Role::from_letter(letter)?.index()] += 1;
            }
        }
        material.0.iter().all(|side| side[Role::King.index()] == 1).then_some(material)
    }

    pub(crate) fn from_codes(codes: &[Code]) -> Option<Self> {
        let mut material = Self::default();
        for code in codes {
            material.0[code.color().index()][code.role()?.index()] += 1;
        }
        Some(material)
    }

    pub(crate) fn swapped(self) -> Self {
        Self([self.0[1], self.0[0]])
    }

    pub(crate) fn is_symmetric(self) -> bool {
        self == self.swapped()
    }

    pub(crate) fn pieces(self) -> usize {
        self.0.as_flattened().iter().map(|&count| usize::from(count)).sum()
    }

    pub(crate) fn sides_with_pawns(self) -> usize {
        self.0.iter().filter(|side| side[Role::Pawn.index()] > 0).count()
    }

    /// Whether some piece other than a king is the only one of its kind and colour.
    pub(crate) fn has_unique_piece(self) -> bool {
        self.0.iter().any(|side| side[..Role::King.index()].contains(&1))
    }
}
