//! Patterns of non-pawn pieces: where they can go, where they stand, and what they are worth.

use core_bitboard::Role as _;
use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{self, LIGHT_SQUARES};
use core_bitboard::cpu::Isa;

use super::Bitboard;
use super::attack_info::{AttackInfo, Attacker};
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn activity(&mut self) {
        let Self { us, them, color, .. } = *self;
        let useless = them.attacks_of(Role::Pawn) | us.all(Role::Pawn) | us.king.bit();
        let barred = us.barred_by(them);
        let chased = if self.with_tactics { self.chased() } else { Bitboard::EMPTY };
        let dependants = (us.pieces & them.attacks) - us.double_attacks - us.king.bit();
        let ring = them.attacks_of(Role::King);
        let (ring, mut king_attackers) = (ring | geometry::advanced(!color, ring), 0);

        for &Attacker { role, square, attacks } in &us.attackers {
            let kind = role.index() - Role::Knight.index();
            let halving = usize::from(role == Role::Queen);
            self.see(MOBILITY, [kind, (attacks - useless).len() >> halving]);
            let (attacked, defended) = (them.attacks.contains(square), us.attacks.contains(square));
            let safe_moves = (attacks - barred[kind % 4]).len();
            self.see(FREEDOM, [kind, safe_moves, attacked.into(), defended.into()]);
            if self.with_tactics {
                let (chased, duties) = (chased.contains(square), (attacks & dependants).len());
                self.see(BURDEN, [kind, safe_moves, attacked.into(), chased.into(), duties]);
            }
            king_attackers += usize::from(attacks.meets(ring));
        }
        self.see(KING_ATTACKERS, [us.all(Role::Queen).len(), king_attackers]);
    }

    #[inline(always)]
    pub(super) fn rook_files(&mut self) {
        let Self { us, them, .. } = *self;
        let rooks = us.all(Role::Rook) - us.front_span - us.rear_span;
        let open = rooks - them.front_span - them.rear_span;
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

/// The pieces' material, in pawns.
#[inline(always)]
fn worth(side: &AttackInfo) -> usize {
    let minors = side.all(Role::Knight) | side.all(Role::Bishop);
    3 * minors.len() + 5 * side.all(Role::Rook).len() + 9 * side.all(Role::Queen).len()
}
