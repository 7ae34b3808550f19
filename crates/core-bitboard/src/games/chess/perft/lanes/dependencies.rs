//! The squares on which White's number of moves depends, for pass counting in lanes.

use fearless_simd::prelude::*;

use super::movegen::{landings, line};
use super::steps::Set;
use crate::Color::White;
use crate::games::chess::{Role, rank};
use crate::perft::lanes::direction::{Direction, EAST, NORTH, WEST};
use crate::perft::lanes::{Boards, Dependencies, unrolled};

#[inline(always)]
pub(super) fn dependencies<S: Simd>(boards: &Boards<S, 1>) -> Dependencies<S, 1> {
    let (white, empty) = (boards.white, !boards.occupied());
    let pawns = boards.pieces(White, Role::Pawn);
    let pushes = (pawns | (pawns & rank(White, 2)).step(NORTH)).step(NORTH);
    let (mut watched, mut x_rayed) = (pawns.pawn_attacks(NORTH) | pushes, Set::empty(white.simd()));
    // A knight or a king lands on an empty square and on an enemy alike. So does a slider on the
    // last square that it could ever reach.
    unrolled!(step in compass => {
        let leads_on = (!white).step(step.back());
        let rays = ((boards.sliders(step) & white).slide(step, empty) & leads_on) - white;
        watched |= rays;
        x_rayed |= (rays - empty).slide(step, empty) & leads_on;
    });
    Dependencies { king_critical: king_critical(boards), watched, x_rayed }
}

#[inline(always)]
fn king_critical<S: Simd>(boards: &Boards<S, 1>) -> [Set<S>; 7] {
    let (white, king) = (boards.white, boards.pieces(White, Role::King));
    let (none, empty) = (Set::empty(king.simd()), !boards.occupied() | king);

    // `zone` has the squares on which the king minds an attack.
    let (mut zone, mut any) = (king | (king.king_attacks() - white), none);
    unrolled!((wing, step) in [(0, EAST), (1, WEST)] => {
        let may_castle = king.slide(step, !white).meets(boards.rights);
        zone |= king.span(landings(king.simd(), White, wing)[0]).when(may_castle);
        any |= (none | rank(White, 1)).when(may_castle);
    });

    let (mut straight, mut diagonal) = (none, none);
    unrolled!(step in compass => {
        // A slider pins through one white piece, so it is followed through one from either end.
        let from_king = king.slide(step, empty);
        let outwards = (zone | from_king & white).slide(step, empty);
        let inwards = (boards.sliders(step) - white).slide(step.back(), empty);
        let pinning = (inwards & white).slide(step.back(), empty);
        any |= outwards & inwards | from_king & pinning;
        *(if line(step) >= 2 { &mut diagonal } else { &mut straight }) |= outwards;
    });
    [
        any | zone.pawn_attacks(NORTH),
        any | zone.knight_attacks(),
        any | diagonal,
        any | straight,
        any | diagonal | straight,
        any | zone.king_attacks(),
        none,
    ]
}
