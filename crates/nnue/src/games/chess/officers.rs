//! Patterns of officers: where they can go, where they stand, and what they threaten.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{self, LIGHT_SQUARES, ahead};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Role as _, Square};

use super::Bitboard;
use super::army::{Army, Officer};
use super::families::*;
use super::survey::Survey;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Survey<'_, I, S> {
    #[inline(always)]
    pub(super) fn activity(&mut self) {
        let Self { us, them, color, .. } = *self;
        let useless = them.attacks_of(Role::Pawn) | us.all(Role::Pawn) | us.king.bit();
        let for_minor =
            us.pieces | them.attacks_of(Role::Pawn) | (them.attacks - us.double_attacks);
        let for_rook = for_minor | them.attacks_of(Role::Knight) | them.attacks_of(Role::Bishop);
        let barred = [for_minor, for_minor, for_rook, for_rook | them.attacks_of(Role::Rook)];
        let ring = them.attacks_of(Role::King);
        let (ring, mut besiegers) = (ring | geometry::advanced(!color, ring), 0);

        for &Officer { role, square, attacks } in us.officers() {
            let kind = (role.index() + 3) % 4;
            self.see(MOBILITY, [kind, (attacks - useless).len() >> (kind / 3)]);
            let (attacked, defended) = (them.attacks.contains(square), us.attacks.contains(square));
            let safe_moves = (attacks - barred[kind]).len();
            self.see(FREEDOM, [kind, safe_moves, attacked.into(), defended.into()]);
            besiegers += usize::from(attacks.meets(ring));
        }
        self.see(BESIEGERS, [us.all(Role::Queen).len(), besiegers]);
    }

    #[inline(always)]
    pub(super) fn threats(&mut self) {
        let Self { us, them, color, .. } = *self;
        let outnumbered = us.double_attacks - them.double_attacks - them.attacks_of(Role::Pawn);
        let held = them.attacks - outnumbered;
        for square in (them.pieces - them.king.bit()) & us.attacks {
            let victim = them.role_on(square);
            let hold =
                usize::from(them.attacks.contains(square)) + usize::from(held.contains(square));
            self.see(THREAT, [victim, us.least_attacker(square), hold]);
            let (rank, file) = (square.seen_by(!color).rank(), square.file());
            self.see(THREAT_PLACE, [(victim == 0).into(), rank, file.min(7 - file)]);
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
        let Self { us, them, occupied, .. } = *self;
        let [diagonal, straight] = sliders;
        for sniper in
            geometry::bishop_rays(target) & diagonal | geometry::rook_rays(target) & straight
        {
            let blockers = geometry::between(target, sniper) & occupied;
            if let Some(blocker) = blockers.first().filter(|_| blockers.len() == 1) {
                let is_ours = us.pieces.contains(blocker);
                let role = us.role_on(blocker).min(them.role_on(blocker));
                self.see(PIN, [is_queen.into(), is_ours.into(), role]);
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

    #[inline(always)]
    pub(super) fn rook_files(&mut self) {
        let Self { us, them, color, .. } = *self;
        let (ours, theirs) = (us.all(Role::Pawn), them.all(Role::Pawn));
        let rooks = us.all(Role::Rook) - ahead(color, ours) - ahead(!color, ours);
        let open = rooks - ahead(color, theirs) - ahead(!color, theirs);
        self.see(ROOK_FILES, [open.len(), (rooks - open).len()]);
    }

    #[inline(always)]
    pub(super) fn material(&mut self) {
        let Self { us, them, .. } = *self;
        let pawns = us.all(Role::Pawn);
        self.see(LEAD, [(worth(us) + 7).saturating_sub(worth(them)), pawns.len()]);

        let (ours, theirs) = (us.all(Role::Bishop), them.all(Role::Bishop));
        let are_opposite = (ours.len() == 1)
            & (theirs.len() == 1)
            & (((ours | theirs) & LIGHT_SQUARES).len() == 1);
        let kind = if ours.len() > 1 { 3 } else { ours.len() + usize::from(are_opposite) };
        let (light, dark) = (pawns & LIGHT_SQUARES, pawns - LIGHT_SQUARES);
        let in_the_way = if ours.meets(LIGHT_SQUARES) { light } else { dark };
        self.see(BISHOPS, [kind, in_the_way.len() * usize::from(ours.len() == 1)]);
    }
}

/// The officers' material, in pawns.
#[inline(always)]
fn worth(army: &Army) -> usize {
    let minors = army.all(Role::Knight) | army.all(Role::Bishop);
    3 * minors.len() + 5 * army.all(Role::Rook).len() + 9 * army.all(Role::Queen).len()
}
