//! Patterns of non-pawn pieces: where they can go, and where they stand.

use core_bitboard::Role as _;
use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{advanced, beside};
use core_bitboard::cpu::Isa;

use super::Bitboard;
use super::attack_info::Attacker;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    /// Also returns the pieces that bear on the squares around their king.
    #[inline(always)]
    pub(super) fn activity(&mut self) -> usize {
        let Self { us, them, color, .. } = *self;
        let useless = them.attacks_of(Role::Pawn) | us.all(Role::Pawn) | us.king.bit();
        let barred = us.barred_by(them);
        let chased = if self.with_tactics { self.chased() } else { Bitboard::EMPTY };
        let dependants = (us.pieces & them.attacks) - us.double_attacks - us.king.bit();
        let ring = them.attacks_of(Role::King);
        let (ring, mut king_attackers) = (ring | advanced(!color, ring), 0);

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
        king_attackers
    }

    #[inline(always)]
    pub(super) fn rook_files(&mut self) {
        let Self { us, them, .. } = *self;
        let rooks = us.all(Role::Rook) - us.front_span - us.rear_span;
        let open = rooks - them.front_span - them.rear_span;
        self.see(ROOK_FILES, [open.len(), (rooks - open).len()]);
    }

    #[inline(always)]
    pub(super) fn posts(&mut self) {
        let Self { us, them, color, .. } = *self;
        let (minors, majors) = (us.minors(), us.majors());
        let pawns = us.all(Role::Pawn) | them.all(Role::Pawn);
        let by_majors = us.attacks_of(Role::Rook) | us.attacks_of(Role::Queen);
        let facts = [
            minors & beside(them.front_span) | majors & them.pawn_files(),
            minors & us.attacks_of(Role::Pawn) | majors & us.rear_span,
            minors & advanced(!color, pawns) | majors & by_majors,
        ];
        for &Attacker { role, square, .. } in &us.attackers {
            let (kind, [rank, file]) = (role.index() - Role::Knight.index(), us.locate(square));
            let has = |fact: usize| usize::from(facts[fact].contains(square));
            self.see(POST, [kind, rank, file.min(7 - file), has(0), has(1), has(2)]);
        }
    }
}
