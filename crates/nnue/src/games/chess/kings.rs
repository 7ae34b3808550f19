//! Patterns of an attack on the other king.

use core_bitboard::chess::Role;
use core_bitboard::cpu::Isa;

use super::attack_info::NON_PAWN_ROLES;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn king_attack(&mut self) {
        let Self { us, them, .. } = *self;
        let (ring, queens) = (them.attacks_of(Role::King), us.all(Role::Queen));
        // A king or queen that is the only defender dares not take a piece that is backed.
        let firmly_held =
            them.double_attacks | (them.attacks - ring - them.attacks_of(Role::Queen));
        let weak = us.attacks - firmly_held;
        let risky = them.attacks - (weak & us.double_attacks);

        let checking = self.checking;
        for kind in 0..4 {
            let checks = (checking[kind] & us.attacks_of(NON_PAWN_ROLES[kind])) - us.pieces;
            self.see(CHECKS, [kind, usize::from(!checks.is_empty()) + (checks - risky).len()]);
        }
        self.see(WEAK_RING, [(ring & weak).len()]);
        self.see(FLIGHTS, [(ring - them.pieces - us.attacks).len()]);

        self.pins(them.king, false, [us.all(Role::Bishop) | queens, us.all(Role::Rook) | queens]);
    }
}
