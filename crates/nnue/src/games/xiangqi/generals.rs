//! Patterns of an attack on the other general.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Role as _, Square, Xiangqi};

use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;
use crate::patterns::first_with;

impl<S: PatternSink> Extractor<'_, S> {
    #[inline(always)]
    pub(super) fn lines_to_general(&mut self) {
        let Self { us, them, occupied, .. } = *self;
        let snipers = [us.all(Role::Cannon), us.all(Role::Chariot), us.all(Role::General)];
        for sniper in geometry::cross(them.general) & (snipers[0] | snipers[1] | snipers[2]) {
            let kind = self.placement.role_on(sniper) - Role::Cannon.index();
            let (is_cannon, is_file) = (kind == 0, sniper.file() == them.general.file());
            let screens = geometry::between(them.general, sniper) & occupied;
            self.see(LINE, [kind, is_file.into(), screens.len(), (screens & us.pieces).len()]);
            if screens.len() == 1 + usize::from(is_cannon) {
                for pinned in screens & them.pieces {
                    let role = self.placement.role_on(pinned);
                    self.see(PIN, [is_cannon.into(), role, us.attacks.contains(pinned).into()]);
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn checks(&mut self, flights: usize) {
        let Self { us, them, occupied, .. } = *self;
        let [open, screened] = geometry::cannon(them.general, occupied);
        let leaps = geometry::horse_origins(them.general, occupied);
        let checks = [
            (leaps & us.attacks_of(Role::Horse)) - us.pieces,
            (screened & us.cannon_moves) - occupied,
            (open & us.attacks_of(Role::Chariot)) - us.pieces,
        ];
        // A general that is the only defender dares not take a piece that is backed.
        let weak = them.attacks_of(Role::General) - them.double_attacks;
        let risky = them.attacks - (weak & us.double_attacks);
        for (kind, checks) in [(0, checks[0]), (1, checks[1]), (2, checks[2])] {
            self.see(CHECKS, [kind, usize::from(!checks.is_empty()) + (checks - risky).len()]);
        }
        if self.with_details {
            for square in (checks[0] | checks[1] | checks[2]) - risky {
                let [rank, file] = self.shelter.locate(square);
                let kind = first_with(&checks[..2], square);
                self.see(CHECK_POINT, [kind, rank, file.min(8 - file), flights]);
            }
        }
    }

    /// Also returns their general's safe moves.
    #[inline(always)]
    pub(super) fn flights(&mut self) -> usize {
        let Self { us, them, occupied, .. } = *self;
        let steps = them.attacks_of(Role::General);
        let mut barred = them.pieces | us.attacks;
        // The generals may not face each other.
        if us.general.file() != them.general.file() {
            barred |= geometry::chariot(us.general, occupied);
        }
        let weak = (steps - them.double_attacks) & us.attacks;
        let flights = (steps - barred).len();
        self.see(FLIGHTS, [flights, weak.len()]);
        flights
    }

    #[inline(always)]
    pub(super) fn palace_attack(&mut self) {
        let Self { us, them, .. } = *self;
        let (advisors, elephants) = (them.all(Role::Advisor), them.all(Role::Elephant));
        self.see(PALACE, [advisors.len(), (geometry::palace(them.color) & us.attacks).len()]);
        let linked_advisors = advisors.meets(them.attacks_of(Role::Advisor));
        let linked_elephants = elephants.meets(them.attacks_of(Role::Elephant));
        self.see(LINKED_GUARDS, [linked_advisors.into(), linked_elephants.into()]);
    }

    #[inline(always)]
    pub(super) fn formation(&mut self) {
        let Self { us, shelter, .. } = *self;
        self.see(
            FORMATION,
            [
                shelter.general_rank,
                shelter.is_general_aside.into(),
                shelter.advisor_files,
                shelter.has_high_advisor.into(),
                us.all(Role::Chariot).len(),
                us.all(Role::Cannon).len(),
                us.all(Role::Horse).len(),
            ],
        );
    }

    /// `kind` is 0 for a soldier, and 1 to 3 for the majors.
    #[inline(always)]
    pub(super) fn besieger(&mut self, kind: usize, square: Square<Xiangqi>) {
        let [rank, file] = self.shelter.locate(square);
        self.see(SIEGE, [self.shelter.kind, kind, rank, file]);
    }

    #[inline(always)]
    pub(super) fn palace_points(&mut self) {
        let Self { us, them, shelter, occupied, .. } = *self;
        let (raised, aside) = (shelter.general_rank, shelter.is_general_aside.into());
        for square in geometry::palace(them.color) & us.attacks {
            let ([rank, file], attacker) = (shelter.locate(square), us.least_attacker(square));
            let defenders = usize::from(them.attacks.contains(square))
                + usize::from(them.double_attacks.contains(square));
            let is_occupied = occupied.contains(square).into();
            self.see(
                PALACE_POINT,
                [raised, aside, rank, file - 3, attacker, is_occupied, defenders],
            );
        }
    }
}
