//! Patterns of an attack on the other general.

use core_bitboard::Role as _;
use core_bitboard::xiangqi::{Role, geometry};

use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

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
    pub(super) fn checks(&mut self) {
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
    }

    #[inline(always)]
    pub(super) fn palace_attack(&mut self) {
        let Self { us, them, occupied, .. } = *self;
        let steps = them.attacks_of(Role::General);
        let mut barred = them.pieces | us.attacks;
        // The generals may not face each other.
        if us.general.file() != them.general.file() {
            barred |= geometry::chariot(us.general, occupied);
        }
        let weak = (steps - them.double_attacks) & us.attacks;
        self.see(FLIGHTS, [(steps - barred).len(), weak.len()]);

        let (advisors, elephants) = (them.all(Role::Advisor), them.all(Role::Elephant));
        self.see(PALACE, [advisors.len(), (geometry::palace(them.color) & us.attacks).len()]);
        let linked_advisors = advisors.meets(them.attacks_of(Role::Advisor));
        let linked_elephants = elephants.meets(them.attacks_of(Role::Elephant));
        self.see(LINKED_GUARDS, [linked_advisors.into(), linked_elephants.into()]);
    }
}
