//! Which xiangqi moves keep the general safe, in lanes.

use fearless_simd::prelude::*;

use super::steps::Set;
use crate::Color;
use crate::games::xiangqi::{Bitboard, Role, home};
use crate::perft::lanes::direction::{Direction, EAST, Step, WEST};
use crate::perft::lanes::{Boards, color_facing, unrolled};

pub(super) const PALACES: Bitboard = Role::General.points();
/// The three ranks of each palace.
const BACK_RANKS: Bitboard = crate::Bitboard(PALACES.0 >> 3 | PALACES.0 | PALACES.0 << 3);

/// What the safety of the general demands of a piece.
pub(super) struct LegalityMasks<S: Simd> {
    /// Where the piece may land.
    pub(super) allowed: Set<S>,
    /// Our pieces that shield the general or screen a cannon, for which `allowed` is different.
    pub(super) bound: Set<S>,
}

/// Our general and the pieces that may bear on it. Our soldiers advance by `UP` ranks.
pub(super) struct Safety<S: Simd, const UP: i8> {
    ours: Set<S>,
    empty: Set<S>,
    general: Set<S>,
    /// Their chariots and their general.
    chariots: Set<S>,
    cannons: Set<S>,
    /// Those on our side of the river.
    horses: Set<S>,
    /// Likewise.
    soldiers: Set<S>,
    /// Whether in any lane a chariot or a cannon is beside the general or behind it.
    is_flanked: bool,
    /// Whether in any lane a horse or a soldier is a leap or a step away from the general.
    is_beset: bool,
}

impl<S: Simd, const UP: i8> Safety<S, UP> {
    const US: Color = color_facing(UP);
    const FORWARDS: Step<0, UP> = Step;

    #[inline(always)]
    pub(super) fn new(boards: &Boards<S, 2>) -> Self {
        let (general, them) = (boards.pieces(Self::US, Role::General), !Self::US);
        let (chariots, cannons) = (boards.chariot_likes(them), boards.pieces(them, Role::Cannon));
        let horses = boards.pieces(them, Role::Horse) & home(Self::US);
        let soldiers = boards.pieces(them, Role::Soldier) & home(Self::US);

        let (anywhere, backwards) = (!Set::empty(general.simd()), Self::FORWARDS.back());
        let beside = general.slide(EAST, anywhere) | general.slide(WEST, anywhere);
        let behind = (general | general.nudge(backwards)).nudge(backwards);
        let near = (general | general.neighbours().neighbours()).neighbours();
        Self {
            ours: boards.side(Self::US),
            empty: !boards.occupied(),
            general,
            chariots,
            cannons,
            horses,
            soldiers,
            is_flanked: ((chariots | cannons) & (beside | behind)).any(),
            is_beset: ((horses | soldiers) & near).any(),
        }
    }

    /// The masks for our piece on `mover`, or, in lanes where that is empty, for any unbound piece.
    /// As in the search's generator, each enemy piece forbids some points whatever the others do.
    #[inline(always)]
    pub(super) fn legality_masks(&self, mover: Set<S>) -> LegalityMasks<S> {
        let empty = self.empty | mover;
        let mut masks = LegalityMasks { allowed: !self.ours, bound: Set::empty(mover.simd()) };
        self.mind_line(Self::FORWARDS, empty, &mut masks);
        if self.is_flanked {
            unrolled!(step in [EAST, WEST, Self::FORWARDS.back()] => {
                self.mind_line(step, empty, &mut masks);
            });
        }
        if self.is_beset {
            self.mind_horses_and_soldiers(empty, &mut masks);
        }
        masks.bound &= self.ours;
        masks
    }

    #[inline(always)]
    fn mind_line(&self, step: impl Direction, empty: Set<S>, masks: &mut LegalityMasks<S>) {
        // The stretches of the line that end on its first three pieces.
        let first = self.general.slide(step, empty);
        let second = (first - empty).slide(step, empty);
        let third = (second - empty).slide(step, empty);

        // In check: take the piece that gives it, or add a piece to the line.
        masks.allowed.restrict(first.meets(self.chariots), first);
        masks.allowed.restrict(second.meets(self.cannons), first & empty | second);
        // One piece more would be a screen.
        masks.allowed.restrict(first.meets(self.cannons), !(first & empty));
        // One piece fewer would give a check, or end one.
        masks.bound |= first.when(second.meets(self.chariots | self.cannons));
        masks.bound |= (first | second).when(third.meets(self.cannons));
    }

    #[inline(always)]
    fn mind_horses_and_soldiers(&self, empty: Set<S>, masks: &mut LegalityMasks<S>) {
        // Seen from its target, a horse's path is the diagonal step first.
        unrolled!((straight, diagonal) in horse_paths => {
            let leg = self.general.nudge(diagonal);
            let horse = leg.nudge(straight) & self.horses;
            let leg = leg.when(!horse.is_empty());
            masks.allowed.restrict(leg.meets(empty), leg | horse);
            masks.bound |= leg;
        });
        unrolled!(step in [EAST, WEST, Self::FORWARDS] => {
            let soldier = self.general.nudge(step) & self.soldiers;
            masks.allowed.restrict(!soldier.is_empty(), soldier);
        });
    }

    /// The legal steps of the general.
    #[inline(always)]
    pub(super) fn general_steps(&self) -> Set<S> {
        let mut attacked = self.line_attacks(Self::FORWARDS.back());
        if ((self.chariots | self.cannons) & (BACK_RANKS & home(Self::US))).any() {
            unrolled!(step in [EAST, WEST, Self::FORWARDS] => attacked |= self.line_attacks(step));
        }
        if (self.horses | self.soldiers).any() {
            // What wraps around an edge misses the palace.
            unrolled!((straight, diagonal) in horse_paths => {
                attacked |= (self.horses.nudge(straight) & self.empty).nudge(diagonal);
            });
            unrolled!(step in [EAST, WEST, Self::FORWARDS.back()] => {
                attacked |= self.soldiers.nudge(step);
            });
        }
        (self.general.neighbours() & PALACES) - self.ours - attacked
    }

    /// What their chariots, cannons and general forbid in one direction.
    #[inline(always)]
    fn line_attacks(&self, step: impl Direction) -> Set<S> {
        // The general neither shields itself from a chariot nor screens a cannon.
        let empty = self.empty | self.general;
        let screens = self.cannons.slide(step, empty) - empty;
        (self.chariots | screens).slide(step, empty)
    }
}
