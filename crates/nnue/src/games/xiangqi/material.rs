//! Patterns of material. What a major is worth depends on the guards that it faces, or fires over.

use core_bitboard::xiangqi::Role;

use super::attack_info::AttackInfo;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<S: PatternSink> Extractor<'_, S> {
    #[inline(always)]
    pub(super) fn material(&mut self) {
        let Self { us, them, .. } = *self;
        let (advisors, elephants) = (them.all(Role::Advisor).len(), them.all(Role::Elephant).len());
        for (kind, role) in [(0, Role::Horse), (1, Role::Cannon), (2, Role::Chariot)] {
            self.see(GUARDS, [kind, us.all(role).len(), advisors, elephants]);
        }
        let cannons = us.all(Role::Cannon).len();
        self.see(SCREENS, [cannons, us.all(Role::Advisor).len(), us.all(Role::Elephant).len()]);
        self.see(LEAD, [(worth(us) + 3).saturating_sub(worth(them)), us.all(Role::Soldier).len()]);
    }

    #[inline(always)]
    pub(super) fn armies(&mut self) {
        let Self { us, them, .. } = *self;
        self.see(
            ARMIES,
            [
                us.all(Role::Chariot).len(),
                us.minors().len(),
                us.all(Role::Soldier).len(),
                them.all(Role::Chariot).len(),
                them.minors().len(),
                them.guards().len(),
            ],
        );
    }
}

/// The majors' material, in horses.
#[inline(always)]
fn worth(side: &AttackInfo) -> usize {
    side.majors.len() + side.all(Role::Chariot).len()
}
