//! Patterns of pieces: where they can go, what they threaten, and how far they have come.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Piece, Role as _, Square, Xiangqi};

use super::attack_info::Attacker;
use super::extractor::Extractor;
use super::families::*;
use super::places::place;
use crate::PatternSink;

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
            if self.with_details {
                let place = place(2 * role.index() + us.color.index(), square);
                self.see(
                    STATION,
                    [place, if kind == 0 { safe_moves } else { safe_moves.div_ceil(2) }],
                );
                self.besieger(1 + kind, square);
                if role == Role::Horse {
                    self.legs(square);
                }
            }
        }
    }

    #[inline(always)]
    fn legs(&mut self, horse: Square<Xiangqi>) {
        let (color, file) = (self.us.color, horse.file());
        let (ahead, inwards) = (color.pick(9, -9), if file < 4 { 1 } else { -1 });
        let [ahead, behind] = [self.owner(horse, ahead), self.owner(horse, -ahead)];
        let [inner, outer] = [self.owner(horse, inwards), self.owner(horse, -inwards)];
        let [inner, outer] = match file {
            0 | 8 => [inner, 3],
            4 => [inner.min(outer), inner.max(outer)],
            _ => [inner, outer],
        };
        self.see(LEGS, [horse.seen_by(color).rank(), ahead, behind, inner, outer]);
    }

    /// Whose piece stands beside a point: nobody's, ours or theirs.
    #[inline(always)]
    fn owner(&self, square: Square<Xiangqi>, offset: i8) -> usize {
        let piece = self.placement.piece_beside(square, offset);
        usize::from(piece < Piece::<Xiangqi>::COUNT) << ((piece ^ self.us.color.index()) % 2)
    }

    #[inline(always)]
    pub(super) fn threats(&mut self) {
        let Self { us, them, .. } = *self;
        let outnumbered = us.double_attacks - them.double_attacks - them.cheap_attacks;
        let held = them.attacks - outnumbered;
        for square in (them.pieces - them.all(Role::General)) & us.attacks {
            let victim = self.placement.role_on(square);
            let hold =
                usize::from(them.attacks.contains(square)) + usize::from(held.contains(square));
            let attacker = us.least_attacker(square);
            self.see(THREAT, [victim, attacker, hold]);
            if self.with_details {
                self.exchange(square, victim, attacker);
            }
        }
    }

    #[inline(always)]
    fn exchange(&mut self, square: Square<Xiangqi>, victim: usize, attacker: usize) {
        let Self { us, them, .. } = *self;
        let place = place(2 * victim + them.color.index(), square);
        let is_defended = them.attacks.contains(square);
        self.see(THREAT_PLACE, [place, attacker, is_defended.into()]);
        let defender = them.least_attacker(square) + usize::from(!is_defended);
        let (ours, theirs) =
            (us.double_attacks.contains(square), them.double_attacks.contains(square));
        self.see(EXCHANGE, [victim, attacker, defender, ours.into(), theirs.into()]);
    }

    #[inline(always)]
    pub(super) fn en_prise(&mut self) {
        let Self { us, them, .. } = *self;
        let loose = them.pieces - them.attacks;
        let hanging = loose & us.attacks;
        let for_minors = hanging | us.cheap_attacks;
        let for_chariots = for_minors | us.attacks_of(Role::Horse) | us.attacks_of(Role::Cannon);
        self.see(
            EN_PRISE,
            [
                them.all(Role::Chariot).meets(for_chariots).into(),
                (them.minors() & for_minors).len(),
                them.guards().meets(hanging).into(),
                them.all(Role::Soldier).meets(hanging).into(),
                (them.majors & loose).len(),
                (them.guards() & loose).len(),
            ],
        );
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
        if self.with_details {
            for soldier in soldiers {
                self.besieger(0, soldier);
            }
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
