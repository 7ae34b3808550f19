//! Chess has 768 inputs: 12 pieces on 64 squares.

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Piece, Role as _, Square};

use crate::{Features, View};

impl Features for Chess {
    const INPUTS: usize = 768;
    const EMBEDDED: &'static [u8] = include_bytes!(env!("EMBEDDED_chess"));
    const MIRRORS_BY_KING: bool = true;

    #[inline(always)]
    fn input(view: View, piece: Piece<Self>, square: Square<Self>) -> usize {
        let flip = view.color.pick(0, 56) | if view.mirrored { 7 } else { 0 };
        384 * usize::from(piece.color != view.color)
            + 64 * piece.role.index()
            + (square.index() ^ flip)
    }

    fn seed_value(role: Role, square: Square<Self>) -> i32 {
        let (file, rank) = (square.file() as i32, square.rank() as i32);
        let centrality = file.min(7 - file) + rank.min(7 - rank);
        match role {
            Role::Pawn => 90 + 2 * rank * rank,
            Role::Knight => 280 + 10 * centrality,
            Role::Bishop => 305 + 6 * centrality,
            Role::Rook => 490 + 3 * centrality,
            Role::Queen => 930 + 3 * centrality,
            Role::King => 0,
        }
    }

    fn can_stand(role: Role, square: Square<Self>) -> bool {
        role != Role::Pawn || (1..7).contains(&square.rank())
    }
}
