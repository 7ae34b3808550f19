//! Output buckets by attacking material. Counting all pieces would equate a guard with a chariot.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Color, Role as _, Xiangqi};

use crate::Placement;

/// A side's typical number of pieces in each class of army.
const CLASSES: [usize; 5] = [5, 10, 7, 12, 15];

pub(super) const TYPICAL_PIECES: [usize; CLASSES.len() * CLASSES.len()] = {
    let (mut pieces, mut bucket) = ([0; _], 0);
    while bucket < pieces.len() {
        pieces[bucket] = CLASSES[bucket / CLASSES.len()] + CLASSES[bucket % CLASSES.len()];
        bucket += 1;
    }
    pieces
};

#[inline(always)]
pub(super) fn bucket(placement: &Placement<Xiangqi>) -> usize {
    CLASSES.len() * class(placement, placement.turn) + class(placement, !placement.turn)
}

/// No chariot or one, each with or without several horses and cannons; or else two chariots.
#[inline(always)]
fn class(placement: &Placement<Xiangqi>, color: Color) -> usize {
    let (side, roles) = (placement.sides[color.index()], &placement.roles);
    let chariots = side & roles[Role::Chariot.index()];
    let minors = side & (roles[Role::Horse.index()] | roles[Role::Cannon.index()]);
    (2 * chariots.len() + usize::from(minors.has_several())).min(CLASSES.len() - 1)
}
