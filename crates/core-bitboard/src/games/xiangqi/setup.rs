//! Which placements of xiangqi pieces can arise.

use super::{Bitboard, Board, Role, Square, Xiangqi, lookup};
use crate::rules::Mechanics;
use crate::{Color, FenError, Role as _};

impl Role {
    /// Whether Red's piece of this kind can ever get to a point. For Black's, count the rank from
    /// Black's side.
    pub const fn can_reach(self, file: usize, rank: usize) -> bool {
        let in_palace = matches!((file, rank), (3..=5, 0..=2));
        match self {
            Self::General => in_palace,
            Self::Advisor => in_palace && (file + rank) % 2 == 1,
            Self::Elephant => matches!((file, rank), (2 | 6, 0 | 4) | (0 | 4 | 8, 2)),
            Self::Soldier => rank >= 5 || (rank >= 3 && file.is_multiple_of(2)),
            Self::Horse | Self::Cannon | Self::Chariot => true,
        }
    }

    /// The points that either side's piece of this kind can get to.
    pub(super) const fn points(self) -> Bitboard {
        let (mut bits, mut point) = (0, 0);
        while point < 90 {
            let (file, rank) = (point % 9, point / 9);
            bits |=
                ((self.can_reach(file, rank) || self.can_reach(file, 9 - rank)) as u128) << point;
            point += 1;
        }
        crate::Bitboard(bits << Xiangqi::FIRST_BIT)
    }

    fn in_set(self) -> usize {
        match self {
            Self::General => 1,
            Self::Soldier => 5,
            _ => 2,
        }
    }
}

pub(super) fn check_placement(board: &Board) -> Result<(), FenError> {
    for color in Color::ALL {
        for &role in Role::ALL {
            let pieces = board.pieces(color, role);
            if pieces.len() > role.in_set() {
                return Err(FenError::too_many::<Xiangqi>(
                    color,
                    role.name(),
                    pieces.len(),
                    role.in_set(),
                ));
            }
            let unreachable =
                |square: &Square| !role.can_reach(square.file(), square.seen_by(color).rank());
            if let Some(square) = pieces.into_iter().find(unreachable) {
                return Err(FenError::misplaced(color, role, square));
            }
        }
    }
    if lookup::chariot(board.king(Color::White), board.occupied())
        .contains(board.king(Color::Black))
    {
        return Err(FenError::FacingGenerals);
    }
    Ok(())
}
