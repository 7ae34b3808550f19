//! Patterns of material, and of how easily a lead in it is won.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{LIGHT_SQUARES, advanced};
use core_bitboard::cpu::Isa;

use super::attack_info::AttackInfo;
use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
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

    #[inline(always)]
    pub(super) fn army(&mut self) {
        let (us, count) = (self.us, |role: Role| self.us.all(role).len());
        self.see(
            ARMY,
            [count(Role::Queen), count(Role::Rook), us.minors().len(), count(Role::Pawn)],
        );
    }

    #[inline(always)]
    pub(super) fn match_up(&mut self) {
        let mut counts = [0; 8];
        for (place, role) in
            [(0, Role::Queen), (1, Role::Rook), (2, Role::Bishop), (3, Role::Knight)]
        {
            (counts[place], counts[4 + place]) =
                (self.us.all(role).len(), self.them.all(role).len());
        }
        self.see(MATCH_UP, counts);
    }

    #[inline(always)]
    pub(super) fn balance(&mut self) {
        let Self { us, them, .. } = *self;
        let (ours, theirs) = (us.all(Role::Pawn).len(), them.all(Role::Pawn).len());
        self.see(
            BALANCE,
            [
                (worth(us) + 5).saturating_sub(worth(them)),
                (ours + 3).saturating_sub(theirs),
                worth(us).min(worth(them)).div_ceil(3),
                ours.max(theirs) / 2,
            ],
        );
    }

    #[inline(always)]
    pub(super) fn complexity(&mut self) {
        let Self { us, them, color, .. } = *self;
        let files = (us.pawn_files() | them.pawn_files()).bits() as u8;
        let span = 8_u32.saturating_sub(files.leading_zeros() + files.trailing_zeros());
        let passers = us.passers(them) | them.passers(us);
        let rams = advanced(color, us.all(Role::Pawn)) & them.all(Role::Pawn);
        let pieces = us.attackers.len() + them.attackers.len();
        self.see(COMPLEXITY, [span as usize, passers.len(), rams.len(), pieces.div_ceil(2)]);
    }
}

/// The pieces' material, in pawns.
#[inline(always)]
fn worth(side: &AttackInfo) -> usize {
    3 * side.minors().len() + 5 * side.all(Role::Rook).len() + 9 * side.all(Role::Queen).len()
}
