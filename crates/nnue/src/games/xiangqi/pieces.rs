//! Patterns of pieces: where they can go, what they threaten, and how far they have come.

use core_bitboard::Role as _;
use core_bitboard::xiangqi::{Role, geometry};

use super::attack_info::Attacker;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;
use crate::patterns::first_with;

impl<S: PatternSink> Extractor<'_, S> {
    #[inline(always)]
    pub(super) fn activity(&mut self) {
        let Self { us, them, .. } = *self;
        let useless = us.pieces | them.cheap_attacks;
        // A move is unsafe if a lesser piece could take it, or any piece for nothing.
        let for_horse = useless | (them.attacks - us.double_attacks);
        // A cannon does not attack the points that it goes to, so any attack of ours backs it.
        let for_cannon = useless | (them.attacks - us.attacks);
        let for_chariot = for_horse | them.attacks_of(Role::Horse) | them.attacks_of(Role::Cannon);
        let barred = [for_horse, for_cannon, for_chariot];

        for &Attacker { role, square, moves } in &us.attackers {
            let kind = role.index() - Role::Horse.index();
            self.see(MOBILITY, [kind, (moves - useless).len()]);
            let (attacked, defended) = (them.attacks.contains(square), us.attacks.contains(square));
            let safe_moves = (moves - barred[kind]).len();
            self.see(FREEDOM, [kind, safe_moves, attacked.into(), defended.into()]);
        }
    }

    #[inline(always)]
    pub(super) fn threats(&mut self) {
        let Self { us, them, .. } = *self;
        let outnumbered = us.double_attacks - them.double_attacks - them.cheap_attacks;
        let held = them.attacks - outnumbered;
        let attackers = [
            us.cheap_attacks,
            us.attacks_of(Role::Horse),
            us.attacks_of(Role::Cannon),
            us.attacks_of(Role::Chariot),
        ];
        for square in (them.pieces - them.all(Role::General)) & us.attacks {
            let victim = self.placement.role_on(square);
            let hold =
                usize::from(them.attacks.contains(square)) + usize::from(held.contains(square));
            self.see(THREAT, [victim, first_with(&attackers, square), hold]);
        }
    }

    #[inline(always)]
    pub(super) fn invaders(&mut self) {
        let Self { us, them, .. } = *self;
        let (across, soldiers) = (geometry::home(them.color), us.crossed_soldiers());
        let horses = us.all(Role::Horse) & across;
        let general = them.general.seen_by(them.color);
        for square in soldiers | horses {
            let files = square.file().abs_diff(general.file());
            let ranks = (square.seen_by(them.color).rank() + 1).saturating_sub(general.rank());
            self.see(APPROACH, [horses.contains(square).into(), files, ranks]);
        }
        for flank in geometry::FLANKS {
            let (ours, theirs) = ((us.majors & across) | soldiers, them.majors & across);
            self.see(FLANK, [(ours & flank).len(), (theirs & flank).len()]);
        }
        let (chariots, cannons) = (us.all(Role::Chariot) & across, us.all(Role::Cannon) & across);
        self.see(INVADERS, [chariots.len(), cannons.len(), horses.len()]);
        self.see(SOLDIERS, [soldiers.len(), (soldiers & us.attacks_of(Role::Soldier)).len()]);
    }
}
