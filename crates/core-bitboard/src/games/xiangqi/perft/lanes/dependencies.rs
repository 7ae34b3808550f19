//! The points on which Red's number of moves depends, for pass counting in lanes.

use fearless_simd::prelude::*;

use super::safety::PALACES;
use super::steps::Set;
use crate::Color::{Black, White};
use crate::games::xiangqi::{BOARD, Role};
use crate::perft::lanes::direction::Direction;
use crate::perft::lanes::{Boards, Dependencies, unrolled};

#[inline(always)]
pub(super) fn dependencies<S: Simd>(boards: &Boards<S, 2>) -> Dependencies<S, 2> {
    let (red, empty) = (boards.white, !boards.occupied());
    let (mut watched, mut x_rayed) = (Set::empty(red.simd()), Set::empty(red.simd()));
    // Soldiers, advisors and the general land on an empty point and on an enemy alike. So does a
    // chariot on the last point that it could ever reach.
    unrolled!(step in straight => {
        let leads_on = (!red & BOARD).step(step.back());
        let chariots = (boards.pieces(White, Role::Chariot).slide(step, empty) & leads_on) - red;
        let to_screens = boards.pieces(White, Role::Cannon).slide(step, empty);
        let beyond_screens = (to_screens - empty).slide(step, empty);
        let legs = boards.pieces(White, Role::Horse).step(step);
        watched |= chariots | to_screens | beyond_screens | legs;
        x_rayed |= ((chariots | beyond_screens) - empty).slide(step, empty);
    });
    unrolled!(step in diagonal => watched |= boards.pieces(White, Role::Elephant).nudge(step));
    Dependencies { king_critical: king_critical(boards), watched, x_rayed }
}

#[inline(always)]
fn king_critical<S: Simd>(boards: &Boards<S, 2>) -> [Set<S>; 7] {
    let general = boards.pieces(White, Role::General);
    let (none, empty) = (Set::empty(general.simd()), !boards.occupied() | general);
    let steps = (general.neighbours() & PALACES) - boards.white;
    let zone = general | steps;

    let (mut any, mut chariot, mut cannon, mut horse) = (none, none, none, none);
    unrolled!(step in straight => {
        // A line is followed from both ends, in stretches that each end on a piece. It matters to
        // the general unless a cannon has more than two screens, for which the stretches' numbers
        // would add up to more than four. A chariot needs one screen fewer, and a step of the
        // general pins nothing, so both join at the second stretch.
        let out_1 = general.slide(step, empty);
        let out_2 = ((out_1 - empty) | steps).slide(step, empty);
        let out_3 = (out_2 - empty).slide(step, empty);
        let in_1 = boards.pieces(Black, Role::Cannon).slide(step.back(), empty);
        let in_2 = ((in_1 - empty) | boards.chariot_likes(Black)).slide(step.back(), empty);
        let in_3 = (in_2 - empty).slide(step.back(), empty);
        any |= (out_1 | out_2 | out_3) & in_1 | (out_1 | out_2) & in_2 | out_1 & in_3;
        chariot |= out_1 | out_2;
        cannon |= out_1 | out_2 | out_3;
    });
    unrolled!((straight, diagonal) in horse_paths => {
        let legs = zone.nudge(diagonal);
        horse |= legs.nudge(straight);
        any |= legs & boards.pieces(Black, Role::Horse).nudge(straight.back());
    });
    [any | zone.neighbours(), any, any, any | horse, any | cannon, any | chariot, any | chariot]
}
