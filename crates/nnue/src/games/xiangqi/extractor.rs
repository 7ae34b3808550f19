//! Finding the patterns of a xiangqi position, one side at a time.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Role as _, Xiangqi};

use super::attack_info::AttackInfo;
use super::{Bitboard, families};
use crate::patterns::Family;
use crate::{PatternSink, Placement};

#[inline(always)]
pub(super) fn find_patterns(placement: &Placement<Xiangqi>, sink: &mut impl PatternSink) {
    let occupied = placement.occupied();
    let turn = placement.turn;
    let mut sides = [AttackInfo::new(turn, placement), AttackInfo::new(!turn, placement)];
    let guards = [
        geometry::elephant_attacks(placement.roles[Role::Elephant.index()], occupied),
        geometry::advisor_attacks(placement.roles[Role::Advisor.index()]),
    ];
    // One copy of the code for both sides is faster than two, which overflow the CPU's cache.
    for side in &mut sides {
        side.add_attacks(occupied, &guards);
    }
    for side in 0..2 {
        let (us, them) = (&sides[side], &sides[1 - side]);
        Extractor { sink, first: side * families::PER_SIDE, placement, us, them, occupied }.run();
    }
}

/// The feature extractor for one side's patterns.
pub(super) struct Extractor<'a, S> {
    sink: &'a mut S,
    /// The number of the side's first pattern.
    first: usize,
    pub(super) placement: &'a Placement<Xiangqi>,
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
