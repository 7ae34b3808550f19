//! Chess has 768 inputs: 12 pieces on 64 squares. It also has patterns.

mod attack_info;
mod extractor;
mod families;
mod kings;
mod material;
mod passers;
mod pawns;
mod pieces;
mod rays;
mod tactics;
#[cfg(test)]
mod tests;
mod threats;

use core_bitboard::chess::Role;
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Square};

use crate::{Features, PatternSink, Perspective, Placement};

type Bitboard = core_bitboard::Bitboard<Chess>;

impl Features for Chess {
    const INPUTS: usize = 768;
    const PATTERN_COUNTS: &'static [usize] =
        &[2 * families::PER_SIDE, families::TACTICS_END, families::DETAILS_END];
    const EMBEDDED: &'static [u8] = include_bytes!(env!("EMBEDDED_chess"));
    const MIRRORS_BY_KING: bool = true;

    #[inline(always)]
    fn input(perspective: Perspective, piece: usize, square: Square<Self>) -> usize {
        let flip = perspective.color.pick(0, 56) | if perspective.mirrored { 7 } else { 0 };
        384 * ((piece ^ perspective.color.index()) % 2) + 64 * (piece / 2) + (square.index() ^ flip)
    }

    #[inline(always)]
    fn find_patterns(
        isa: impl Isa,
        placement: &Placement<Self>,
        count: usize,
        sink: &mut impl PatternSink,
    ) {
        extractor::find_patterns(isa, placement, count, sink);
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
