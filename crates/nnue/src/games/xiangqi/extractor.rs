//! Finding the patterns of a xiangqi position, one side at a time.

use core_bitboard::Xiangqi;

use super::attack_info::AttackInfo;
use super::{Bitboard, families};
use crate::patterns::Family;
use crate::{PatternSink, Placement};

#[inline(always)]
pub(super) fn find_patterns(placement: &Placement<Xiangqi>, sink: &mut impl PatternSink) {
    let occupied = placement.occupied();
    let mut mover = AttackInfo::new(placement.turn, placement);
    let mut other = AttackInfo::new(!placement.turn, placement);
    mover.add_attacks(occupied);
    other.add_attacks(occupied);
    Extractor { sink, first: 0, us: &mover, them: &other, occupied }.run();
    Extractor { sink, first: families::PER_SIDE, us: &other, them: &mover, occupied }.run();
}

/// The feature extractor for one side's patterns.
pub(super) struct Extractor<'a, S> {
    sink: &'a mut S,
    /// The number of the side's first pattern.
    first: usize,
    pub(super) us: &'a AttackInfo,
    pub(super) them: &'a AttackInfo,
    pub(super) occupied: Bitboard,
}

impl<S: PatternSink> Extractor<'_, S> {
    #[inline(always)]
    fn run(mut self) {
        self.activity();
        self.threats();
        self.lines_to_general();
        self.checks();
        self.palace_attack();
        self.invaders();
        self.material();
    }

    #[inline(always)]
    pub(super) fn see<const N: usize>(&mut self, family: Family<N>, values: [usize; N]) {
        self.sink.see(self.first + family.pattern(values));
    }
}
