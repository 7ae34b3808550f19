//! Patterns of pawns.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{self, advanced, ahead, beside, pawn_attacks, rank};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Square};

use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn passed_pawns(&mut self) {
        let Self { us, them, color, .. } = *self;
        let passed = us.all(Role::Pawn) - them.front_span - beside(them.front_span) - us.rear_span;
        for next in advanced(color, passed) {
            let rank = next.seen_by(color).rank() - 1;
            self.see(PASSER_PATH, [rank, self.obstacle(next)]);
            self.see(PASSER_ESCORT, [rank, us.king.distance(next)]);
            self.see(PASSER_GUARD, [rank, them.king.distance(next)]);
            if self.with_tactics {
                self.race(next, rank);
            }
        }
    }

    /// A passed pawn's chances to promote. `next` is the square before it.
    #[inline(always)]
    fn race(&mut self, next: Square<Chess>, rank: usize) {
        let Self { isa, us, them, color, occupied, .. } = *self;
        let pawn = advanced(!color, next.bit());
        let behind = geometry::rook(isa, next, occupied - pawn) & ahead(!color, pawn);
        let backing =
            usize::from(behind.meets(us.majors())) + 2 * usize::from(behind.meets(them.majors()));
        // The rule of the square. The mover, who is White here, is a step ahead.
        let king = them.king.seen_by(color);
        let king_steps = king.file().abs_diff(next.file()).max(7 - king.rank());
        let outruns = king_steps > (7 - rank).min(5) + color.index();
        let has_piece = !them.attackers.is_empty();
        let is_supported = pawn.meets(us.attacks_of(Role::Pawn) | beside(us.all(Role::Pawn)));
        self.see(
            PASSER_RACE,
            [rank, backing, outruns.into(), has_piece.into(), is_supported.into()],
        );
    }

    /// What stands between a passed pawn and promotion, from nothing to a blockade.
    #[inline(always)]
    fn obstacle(&self, next: Square<Chess>) -> usize {
        let Self { us, them, color, occupied, .. } = *self;
        let path = next.bit() | ahead(color, next.bit());
        let is_unaided = usize::from(!us.attacks.contains(next));
        if occupied.contains(next) {
            5 + usize::from(them.pieces.contains(next))
        } else if them.attacks.contains(next) {
            3 + is_unaided
        } else {
            usize::from(path.meets(them.attacks | them.pieces)) * (1 + is_unaided)
        }
    }

    #[inline(always)]
    pub(super) fn pawn_pushes(&mut self) {
        let Self { us, them, color, occupied, .. } = *self;
        let steps = advanced(color, us.all(Role::Pawn)) - occupied;
        let steps = steps | (advanced(color, steps & rank(color, 3)) - occupied);
        let safe = steps - them.attacks_of(Role::Pawn) - (them.attacks - us.attacks);
        let targets = them.pieces - them.all(Role::Pawn);
        self.see(PUSH_THREATS, [(pawn_attacks(color, safe) & targets).len()]);
    }

    #[inline(always)]
    pub(super) fn weak_pawns(&mut self) {
        let (us, pawns) = (self.us, self.us.all(Role::Pawn));
        let files = pawns | us.front_span | us.rear_span;
        self.see(WEAK_PAWNS, [(pawns - beside(files)).len(), (pawns & us.front_span).len()]);
    }
}
