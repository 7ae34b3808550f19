//! Finding the patterns of a xiangqi position, one side at a time.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Role as _, Xiangqi};

use super::attack_info::AttackInfo;
use super::shelter::Shelter;
use super::{Bitboard, families};
use crate::patterns::Family;
use crate::{PatternSink, Placement};

#[inline(always)]
pub(super) fn find_patterns(
    placement: &Placement<Xiangqi>,
    with_details: bool,
    sink: &mut impl PatternSink,
) {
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
        let shelter = Shelter::of(them);
        Extractor { sink, side, with_details, placement, us, them, shelter, occupied }.run();
    }
}

/// The feature extractor for one side's patterns.
pub(super) struct Extractor<'a, S> {
    sink: &'a mut S,
    /// 0 for the mover.
    side: usize,
    /// Whether the network sees the details too.
    pub(super) with_details: bool,
    pub(super) placement: &'a Placement<Xiangqi>,
    pub(super) us: &'a AttackInfo,
    pub(super) them: &'a AttackInfo,
    /// Theirs.
    pub(super) shelter: Shelter,
    pub(super) occupied: Bitboard,
}

impl<S: PatternSink> Extractor<'_, S> {
    #[inline(always)]
    fn run(mut self) {
        self.activity();
        self.threats();
        self.lines_to_general();
        let flights = self.flights();
        self.checks(flights);
        self.palace_attack();
        self.invaders();
        self.material();
        if self.with_details {
            self.en_prise();
            self.formation();
            self.palace_points();
            self.armies();
        }
    }

    #[inline(always)]
    pub(super) fn see<const N: usize>(&mut self, family: Family<N>, values: [usize; N]) {
        let is_basic = family.end() <= families::PER_SIDE;
        let per_side = if is_basic { families::PER_SIDE } else { families::DETAILS_PER_SIDE };
        self.sink.see(self.side * per_side + family.pattern(values));
    }
}
