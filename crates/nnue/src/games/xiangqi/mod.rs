//! Xiangqi has 692 inputs: for each side, the 346 pairs of a piece and a point that it can reach.
//! It also has patterns, and buckets by material.

mod attack_info;
mod buckets;
mod extractor;
mod families;
mod generals;
mod material;
mod pieces;
mod places;
mod rays;
mod shelter;
#[cfg(test)]
mod tests;

use core_bitboard::cpu::Isa;
use core_bitboard::xiangqi::Role;
use core_bitboard::{Role as _, Square, Xiangqi};

use crate::{Features, PatternSink, Perspective, Placement};

type Bitboard = core_bitboard::Bitboard<Xiangqi>;

const INPUTS_PER_SIDE: usize = 346;

/// The inputs of an unmirrored perspective, by its colour, the piece's index and the point.
static INPUTS: [[[u16; 90]; 16]; 2] = {
    let mut inputs = [[[0; _]; _]; _];
    let (mut pair, mut own) = (0, 0);
    while pair < 7 * 90 {
        let (role, rank, file) = (pair / 90, pair % 90 / 9, pair % 9);
        if Role::ALL[role].can_reach(file, rank) {
            let (red, black, enemy) =
                (9 * rank + file, 9 * (9 - rank) + file, own + INPUTS_PER_SIDE as u16);
            (inputs[0][2 * role][red], inputs[0][2 * role + 1][black]) = (own, enemy);
            (inputs[1][2 * role][red], inputs[1][2 * role + 1][black]) = (enemy, own);
            own += 1;
        }
        pair += 1;
    }
    assert!(own as usize == INPUTS_PER_SIDE);
    inputs
};

impl Features for Xiangqi {
    const INPUTS: usize = 2 * INPUTS_PER_SIDE;
    const PATTERN_COUNTS: &'static [usize] = &[
        2 * families::PER_SIDE,
        families::RAY.end(),
        families::RAY.end() + 2 * families::DETAILS_PER_SIDE,
    ];
    const MATERIAL_BUCKETS: &'static [usize] = &buckets::TYPICAL_PIECES;
    const EMBEDDED: &'static [u8] = include_bytes!(env!("EMBEDDED_xiangqi"));
    /// The general mostly stands on the middle file, which mirroring would not tell apart.
    const MIRRORS_BY_KING: bool = false;

    #[inline(always)]
    fn input(perspective: Perspective, piece: usize, square: Square<Self>) -> usize {
        let point = if perspective.mirrored { square.mirrored() } else { square }.index();
        INPUTS[perspective.color.index()][piece][point].into()
    }

    #[inline(always)]
    fn find_patterns(
        _isa: impl Isa,
        placement: &Placement<Self>,
        count: usize,
        sink: &mut impl PatternSink,
    ) {
        // The rays' rows are the least likely to be in the cache, so they get a head start.
        if count > Self::BASIC_PATTERNS {
            rays::find_rays(placement, sink);
        }
        extractor::find_patterns(placement, count == Self::PATTERNS, sink);
    }

    #[inline(always)]
    fn material_bucket(placement: &Placement<Self>) -> usize {
        buckets::bucket(placement)
    }

    fn seed_value(role: Role, square: Square<Self>) -> i32 {
        let (file, rank) = (square.file() as i32, square.rank() as i32);
        let centrality = file.min(8 - file);
        match role {
            Role::Soldier if (5..9).contains(&rank) => 110 + 15 * centrality,
            Role::Soldier => 60,
            Role::Elephant | Role::Advisor => 150 + 2 * centrality,
            Role::Horse => 360 + 8 * centrality + 8 * rank.min(7),
            Role::Cannon => 420 + 5 * centrality,
            Role::Chariot => 880 + 6 * centrality.min(3) + 8 * rank.min(4),
            Role::General => -15 * rank,
        }
    }

    fn can_stand(role: Role, square: Square<Self>) -> bool {
        role.can_reach(square.file(), square.rank())
    }
}
