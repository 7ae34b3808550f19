//! Patterns of what cannons and chariots look at: screens, batteries, pins and skewers.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Role as _, Xiangqi};

use super::families::RAY;
use crate::{PatternSink, Placement};

/// The steps between points, in the order of [`geometry::blockers`].
const STEPS: [i8; 4] = [9, -9, 1, -1];

#[inline(always)]
pub(super) fn find_rays(placement: &Placement<Xiangqi>, sink: &mut impl PatternSink) {
    let Placement { turn, roles, .. } = placement;
    let occupied = placement.occupied();
    for from in roles[Role::Cannon.index()] | roles[Role::Chariot.index()] {
        let slider = placement.piece_on(from.index() as u8);
        let (kind, color) = ((slider / 2).wrapping_sub(Role::Cannon.index()), slider % 2);
        let (side, directions) = (color ^ turn.index(), [color, 1 - color, 2, 2]);
        let blockers = geometry::blockers(from, occupied);
        for ray in 0..4 {
            let [near, far] = blockers[ray];
            // The offset of a missing blocker leads off the board, where there is no piece.
            let (first, second) = (
                placement.piece_beside(from, near) ^ color,
                placement.piece_beside(from, far) ^ color,
            );
            let is_adjacent = near == STEPS[ray];
            sink.see(RAY.pattern([side, kind, directions[ray], is_adjacent.into(), first, second]));
        }
    }
}
