//! Patterns of tactics: attacked pieces, pins and forks.

use core_bitboard::chess::{Role, geometry};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Square};

use super::Bitboard;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn threats(&mut self) {
        let Self { us, them, color, .. } = *self;
        let outnumbered = us.double_attacks - them.double_attacks - them.attacks_of(Role::Pawn);
        let held = them.attacks - outnumbered;
        for square in (them.pieces - them.king.bit()) & us.attacks {
            let victim = self.role_on(square);
            let hold =
                usize::from(them.attacks.contains(square)) + usize::from(held.contains(square));
            let attacker = us.least_attacker(square);
            self.see(THREAT, [victim, attacker, hold]);
            if self.with_tactics {
                self.exchange(square, victim, attacker);
            }
            if self.with_details {
                let ([rank, file], class) =
                    (them.locate(square), attacker - usize::from(attacker > 1));
                self.see(THREAT_SQUARE, [victim, rank, file, class, hold]);
            }
            let (rank, file) = (square.seen_by(!color).rank(), square.file());
            self.see(
                THREAT_PLACE,
                [(victim == Role::Pawn as usize).into(), rank, file.min(7 - file)],
            );
        }
    }

    #[inline(always)]
    pub(super) fn queen_chases(&mut self) {
        let Self { isa, us, them, occupied, .. } = *self;
        let barred =
            us.pieces | them.attacks_of(Role::Pawn) | (them.double_attacks - us.double_attacks);
        for queen in them.all(Role::Queen) {
            let leaps = geometry::knight(queen) & us.attacks_of(Role::Knight);
            let slides = geometry::bishop(isa, queen, occupied) & us.attacks_of(Role::Bishop)
                | geometry::rook(isa, queen, occupied) & us.attacks_of(Role::Rook);
            let backed_slides = slides & us.double_attacks;
            self.see(QUEEN_CHASE, [(leaps - barred).len(), (backed_slides - barred).len()]);
            self.pins(queen, true, [us.all(Role::Bishop), us.all(Role::Rook)]);
        }
    }

    #[inline(always)]
    pub(super) fn pins(&mut self, target: Square<Chess>, is_queen: bool, sliders: [Bitboard; 2]) {
        let Self { us, occupied, .. } = *self;
        let [diagonal, straight] = sliders;
        for sniper in
            geometry::bishop_rays(target) & diagonal | geometry::rook_rays(target) & straight
        {
            let blockers = geometry::between(target, sniper) & occupied;
            if let Some(blocker) = blockers.first().filter(|_| blockers.len() == 1) {
                let is_ours = us.pieces.contains(blocker);
                self.see(PIN, [is_queen.into(), is_ours.into(), self.role_on(blocker)]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn forks(&mut self) {
        let Self { us, them, .. } = *self;
        let (mut once, mut twice) = (geometry::knight(them.king), Bitboard::EMPTY);
        for target in them.all(Role::Queen) | them.all(Role::Rook) {
            twice |= once & geometry::knight(target);
            once |= geometry::knight(target);
        }
        let forks = (twice & us.attacks_of(Role::Knight)) - us.pieces - them.attacks;
        self.see(FORKS, [forks.len()]);
    }
}
