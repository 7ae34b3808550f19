//! Where xiangqi pieces could go, were they free to take their own side and expose their general.

use fearless_simd::prelude::*;

use super::steps::Set;
use crate::games::xiangqi::{Bitboard, Role, home};
use crate::perft::lanes::direction::{Direction, EAST, Step, WEST};
use crate::perft::lanes::{Counts, color_facing, unrolled, vectorized};

const ADVISOR_POINTS: Bitboard = Role::Advisor.points();
const ELEPHANT_POINTS: Bitboard = Role::Elephant.points();

/// Targets, in layers: a point is in as many as there are moves onto it. Only soldiers need the
/// third, as a side has at most two of any other piece.
#[derive(Clone, Copy)]
pub(super) struct Reach<S: Simd>([Set<S>; 3]);

impl<S: Simd> Reach<S> {
    /// For some `pieces` of one role, of the side whose soldiers advance by `UP` ranks. The general
    /// has none here: its steps are part of its safety.
    #[inline(always)]
    pub(super) fn of<const UP: i8>(role: Role, pieces: Set<S>, empty: Set<S>) -> Self {
        let (own_half, other_half) = (home(color_facing(UP)), home(!color_facing(UP)));
        let mut reach = Self([Set::empty(pieces.simd()); 3]);
        match role {
            Role::Soldier => {
                let crossed = pieces & other_half;
                reach = Self([pieces.step(Step::<0, UP>), crossed.step(EAST), crossed.step(WEST)]);
            }
            // What wraps around an edge misses the few points of an advisor or an elephant.
            Role::Advisor => unrolled!(step in diagonal => {
                reach.add((pieces & own_half).nudge(step) & ADVISOR_POINTS);
            }),
            Role::Elephant => unrolled!(step in diagonal => {
                let open_eyes = (pieces & own_half).nudge(step) & empty;
                reach.add(open_eyes.nudge(step) & ELEPHANT_POINTS);
            }),
            Role::Horse => unrolled!((straight, diagonal) in horse_paths => {
                reach.add((pieces.step(straight) & empty).step(diagonal));
            }),
            Role::Cannon => unrolled!(step in straight => {
                let rays = pieces.slide(step, empty);
                let beyond_screens = (rays - empty).slide(step, empty);
                reach.add(rays & empty | (beyond_screens - empty));
            }),
            Role::Chariot => unrolled!(step in straight => reach.add(pieces.slide(step, empty))),
            Role::General => {}
        }
        reach
    }

    #[inline(always)]
    fn add(&mut self, targets: Set<S>) {
        self.0[1] |= self.0[0] & targets;
        self.0[0] |= targets;
    }

    #[inline(always)]
    pub(super) fn targets(self) -> Set<S> {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// The number of moves onto `allowed` points.
    #[inline(always)]
    pub(super) fn count(self, allowed: Set<S>) -> Counts<S> {
        let [first, second, third] = self.0;
        vectorized!(
            allowed,
            (first & allowed).len() + (second & allowed).len() + (third & allowed).len()
        )
    }
}
