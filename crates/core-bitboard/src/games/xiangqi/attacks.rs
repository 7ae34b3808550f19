//! Who attacks what, and which of our moves keep our general safe.

use super::{
    BOARD, Bitboard, Board, FILE_A, FILE_I, Role, Square, forward, geometry, home, lookup,
};
use crate::Color;

/// What the safety of the general demands of a piece.
pub(super) struct LegalityMasks {
    /// Where the piece may land.
    pub(super) safe: Bitboard,
    /// The pieces that shield the general or screen a cannon, for which `safe` is different.
    pub(super) bound: Bitboard,
}

/// Where `soldiers` of `color` step: forwards, towards file a, and towards file i.
#[inline(always)]
pub(super) fn soldier_steps(color: Color, soldiers: Bitboard) -> [Bitboard; 3] {
    let crossed = soldiers & home(!color);
    [
        soldiers.shift(forward(color)) & BOARD,
        (crossed - FILE_A).shift(-1) & home(!color),
        (crossed - FILE_I).shift(1) & home(!color),
    ]
}

/// Where a piece of `color` could go, were it free to take its own side and expose its general.
#[inline(always)]
pub(super) fn reach(color: Color, role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Soldier => geometry::soldier_attacks(color, from.bit()),
        Role::Elephant => lookup::elephant(from, occupied),
        Role::Advisor => lookup::advisor(from),
        Role::Horse => lookup::horse(from, occupied),
        Role::Cannon => lookup::cannon(from, occupied),
        Role::Chariot => lookup::chariot(from, occupied),
        Role::General => lookup::general(from),
    }
}

/// Where a piece of `color` could capture, were there something to take.
#[inline(always)]
pub(super) fn attacks(color: Color, role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Cannon => lookup::behind_screens(from, occupied),
        _ => reach(color, role, from, occupied),
    }
}

impl Board {
    /// The pieces of `by`, among `occupied`, whose way of capturing reaches `square`.
    #[inline(always)]
    pub(super) fn attackers(&self, square: Square, by: Color, occupied: Bitboard) -> Bitboard {
        let reaching = lookup::chariot(square, occupied) & self.all(Role::Chariot)
            | lookup::cannon(square, occupied) & self.all(Role::Cannon)
            | lookup::horse_origins(square, occupied) & self.all(Role::Horse)
            | lookup::soldier_origins(by, square) & self.all(Role::Soldier)
            | lookup::elephant(square, occupied) & self.all(Role::Elephant)
            | lookup::advisor(square) & self.all(Role::Advisor)
            | lookup::general(square) & self.all(Role::General);
        reaching & self.side(by) & occupied
    }

    /// The pieces that can check along a line. A general bars an open file just as a chariot does.
    #[inline(always)]
    pub(super) fn line_pieces(&self) -> Bitboard {
        self.all(Role::Chariot) | self.all(Role::Cannon) | self.all(Role::General)
    }

    /// Whether `enemies`, which are of colour `by`, forbid `square` to the other general.
    #[inline(always)]
    pub(super) fn bars_general(
        &self,
        square: Square,
        by: Color,
        enemies: Bitboard,
        occupied: Bitboard,
    ) -> bool {
        // Soldiers and horses that reach into a palace have crossed the river, and mostly none has.
        let invaders = enemies & home(!by) & (self.all(Role::Soldier) | self.all(Role::Horse));
        let mut barred = !invaders.is_empty()
            && invaders.meets(
                lookup::soldier_origins(by, square) & self.all(Role::Soldier)
                    | lookup::horse_origins(square, occupied) & self.all(Role::Horse),
            );
        for sniper in lookup::cross(square) & self.line_pieces() & enemies {
            let screens = (lookup::between(square, sniper) & occupied).len();
            barred |= screens == usize::from(self.all(Role::Cannon).contains(sniper));
        }
        barred
    }

    /// The points on which the side that is not to move could capture.
    #[inline(always)]
    pub(super) fn threatened(&self) -> Bitboard {
        let (them, occupied) = (!self.turn, self.occupied());
        let their = |role: Role| self.theirs & self.all(role);
        let mut attacked = geometry::soldier_attacks(them, their(Role::Soldier))
            | geometry::elephant_attacks(their(Role::Elephant), occupied).once
            | geometry::advisor_attacks(their(Role::Advisor)).once
            | lookup::general(self.king(them));
        for from in their(Role::Chariot) {
            attacked |= lookup::chariot(from, occupied);
        }
        for from in their(Role::Cannon) {
            attacked |= lookup::behind_screens(from, occupied);
        }
        for from in their(Role::Horse) {
            attacked |= lookup::horse(from, occupied);
        }
        attacked
    }

    /// Our pieces that shield their general from a chariot, cannon or horse of ours, and our
    /// cannons on its lines, which would otherwise count as their own screens.
    #[inline(always)]
    pub(super) fn discoverers(&self) -> Bitboard {
        let (general, cannons) = (self.king(!self.turn), self.all(Role::Cannon));
        let mut found = lookup::cross(general) & cannons;
        for sniper in lookup::cross(general) & self.ours & (cannons | self.all(Role::Chariot)) {
            let screens = lookup::between(general, sniper) & self.occupied();
            found |= screens.when(screens.len() == 1 + usize::from(cannons.contains(sniper)));
        }
        let horses = self.ours & self.all(Role::Horse);
        for horse in lookup::horse_origins(general, Bitboard::EMPTY) & horses {
            found |= lookup::horse_leg(horse, general);
        }
        found & self.ours
    }

    #[inline(always)]
    pub(super) fn checking_squares(&self) -> [Bitboard; 7] {
        let (general, occupied) = (self.king(!self.turn), self.occupied());
        let open = lookup::chariot(general, occupied);
        // Any piece checks by becoming the screen of a cannon.
        let mut screen = Bitboard::EMPTY;
        for cannon in open & self.ours & self.all(Role::Cannon) {
            screen |= lookup::between(general, cannon);
        }
        let (soldier, horse) =
            (lookup::soldier_origins(self.turn, general), lookup::horse_origins(general, occupied));
        let cannon = lookup::behind_screens(general, occupied);
        [soldier | screen, screen, screen, horse | screen, cannon | screen, open, Bitboard::EMPTY]
    }

    /// Our pieces that alone keep an enemy piece from attacking our general.
    #[inline]
    pub(super) fn pinned(&self) -> Bitboard {
        let (general, mut pinned) = (self.king(self.turn), Bitboard::EMPTY);
        for sniper in lookup::cross(general) & self.line_pieces() & self.theirs {
            let screens = lookup::between(general, sniper) & self.occupied();
            let is_cannon = self.all(Role::Cannon).contains(sniper);
            pinned |= screens.when(screens.len() == 1 + usize::from(is_cannon));
        }
        let horses = self.theirs & self.all(Role::Horse);
        for horse in lookup::horse_origins(general, Bitboard::EMPTY) & horses {
            pinned |= lookup::horse_leg(horse, general);
        }
        pinned & self.ours
    }

    /// The masks for our piece on `mover`, or, if that set is empty, on any unbound piece.
    ///
    /// Each enemy piece that bears on the general forbids some landing points, whatever the others
    /// do. So checks, pins, screens, and any number of them at once, need no cases of their own.
    #[inline(always)]
    pub(super) fn legality_masks(
        &self,
        us: Color,
        general: Square,
        mover: Bitboard,
    ) -> LegalityMasks {
        let others = self.occupied() - mover;
        let (mut safe, mut bound) = (Bitboard::ANYWHERE, Bitboard::EMPTY);

        for sniper in lookup::cross(general) & self.line_pieces() & self.theirs {
            let gap = lookup::between(general, sniper);
            let screens = gap & others;
            match (self.all(Role::Cannon).contains(sniper), screens.len()) {
                // In check: take the sniper, or add a piece to the line.
                (false, 0) | (true, 1) => {
                    safe &= (gap - screens) | sniper.bit();
                    bound |= screens;
                }
                // One piece fewer on the line would be check.
                (false, 1) | (true, 2) => bound |= screens,
                // One piece more would be a screen.
                (true, 0) => safe -= gap,
                _ => {}
            }
        }

        let invaders = self.theirs & home(us);
        for horse in
            lookup::horse_origins(general, Bitboard::EMPTY) & self.all(Role::Horse) & invaders
        {
            let leg = lookup::horse_leg(horse, general);
            if leg.meets(others) {
                bound |= leg;
            } else {
                safe &= leg | horse.bit();
            }
        }
        for soldier in lookup::soldier_origins(!us, general) & self.all(Role::Soldier) & invaders {
            safe &= soldier.bit();
        }
        LegalityMasks { safe, bound }
    }
}
