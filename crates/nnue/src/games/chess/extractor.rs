//! Finding the patterns of a chess position, one side at a time.

use core_bitboard::chess::geometry;
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Color};

use super::attack_info::AttackInfo;
use super::{Bitboard, families};
use crate::patterns::Family;
use crate::{PatternSink, Placement};

#[inline(always)]
pub(super) fn find_patterns(
    isa: impl Isa,
    placement: &Placement<Chess>,
    sink: &mut impl PatternSink,
) {
    // With the mover as White, the direction of every step is a constant.
    let Placement { turn, mut sides, mut roles, .. } = *placement;
    if turn == Color::Black {
        sides = [geometry::upside_down(sides[1]), geometry::upside_down(sides[0])];
        for role in &mut roles {
            *role = geometry::upside_down(*role);
        }
    }
    let occupied = sides[0] | sides[1];
    let mut white = AttackInfo::new(Color::White, sides[0], &roles);
    let mut black = AttackInfo::new(Color::Black, sides[1], &roles);
    white.add_piece_attacks(isa, occupied);
    black.add_piece_attacks(isa, occupied);
    Extractor { isa, sink, color: Color::White, us: &white, them: &black, occupied }.run();
    Extractor { isa, sink, color: Color::Black, us: &black, them: &white, occupied }.run();
}

/// The feature extractor for one side's patterns.
pub(super) struct Extractor<'a, I, S> {
    pub(super) isa: I,
    sink: &'a mut S,
    pub(super) color: Color,
    pub(super) us: &'a AttackInfo,
    pub(super) them: &'a AttackInfo,
    pub(super) occupied: Bitboard,
}

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    fn run(mut self) {
        self.activity();
        self.threats();
        self.queen_chases();
        self.forks();
        self.rook_files();
        self.material();
        self.king_attack();
        self.passed_pawns();
        self.pawn_pushes();
        self.weak_pawns();
    }

    #[inline(always)]
    pub(super) fn see<const N: usize>(&mut self, family: Family<N>, values: [usize; N]) {
        self.sink.see(self.color.index() * families::PER_SIDE + family.pattern(values));
    }
}
