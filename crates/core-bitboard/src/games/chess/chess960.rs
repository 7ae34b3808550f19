//! Chess960's start positions, in Scharnagl's numbering.

use super::{Chess, Role, Square, rank};
use crate::{Color, Piece, Position, Setup};

impl Position<Chess> {
    /// The Chess960 start position with this number, from 0 to 959.
    ///
    /// ```
    /// use core_bitboard::{Chess, Position};
    ///
    /// assert_eq!(Position::<Chess>::chess960(518), Some(Position::default()));
    /// assert!(Position::<Chess>::chess960(0).unwrap().fen().starts_with("bbqnnrkr/"));
    /// ```
    pub fn chess960(number: u32) -> Option<Self> {
        Self::double_chess960(number, number)
    }

    /// A start position of Double Fischer Random Chess, in which each side has its own number.
    pub fn double_chess960(white: u32, black: u32) -> Option<Self> {
        let mut setup = Setup::empty();
        for (color, number) in Color::ALL.into_iter().zip([white, black]) {
            for (square, role) in rank(color, 1).into_iter().zip(back_rank(number)?) {
                setup.put(square, Piece { color, role });
                setup.put(Square::at(square.file(), 1).seen_by(color), Role::Pawn.of(color));
                setup.castling_rooks |= square.bit().when(role == Role::Rook);
            }
        }
        Some(setup.position().expect("every start position is legal"))
    }
}

/// The number's digits place the light bishop, the dark bishop, the queen and the two knights, each
/// among the files still free. The king takes the middle one of the last three.
fn back_rank(number: u32) -> Option<[Role; 8]> {
    let number = number as usize;
    let mut knight_pairs = (0..5).flat_map(|left| (left + 1..5).map(move |right| (left, right)));
    let (left_knight, right_knight) = knight_pairs.nth(number / 96)?;
    let (light, dark) = (2 * (number % 4) + 1, 2 * (number / 4 % 4));

    let mut roles = vec![Role::Rook, Role::King, Role::Rook];
    roles.insert(left_knight, Role::Knight);
    roles.insert(right_knight, Role::Knight);
    roles.insert(number / 16 % 6, Role::Queen);
    roles.insert(light.min(dark), Role::Bishop);
    roles.insert(light.max(dark), Role::Bishop);
    roles.try_into().ok()
}
