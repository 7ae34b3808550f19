//! Patterns of passed pawns.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{self, advanced, ahead, beside};
use core_bitboard::cpu::Isa;
use core_bitboard::{Chess, Square};

use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn passed_pawns(&mut self) {
        let Self { us, them, color, .. } = *self;
        for next in advanced(color, us.passers(them)) {
            let rank = next.seen_by(color).rank() - 1;
            self.see(PASSER_PATH, [rank, self.obstacle(next)]);
            self.see(PASSER_ESCORT, [rank, us.king.distance(next)]);
            self.see(PASSER_GUARD, [rank, them.king.distance(next)]);
            if self.with_tactics {
                self.race(next, rank);
            }
            if self.with_details {
                self.passer_kings(next, rank);
                self.passer_army(next, rank);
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
        let is_supported = pawn.meets(us.pawn_support());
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
    fn passer_kings(&mut self, next: Square<Chess>, rank: usize) {
        let is_off_edge = (1..7).contains(&next.file());
        for (whose, king) in [(0, self.us.king), (1, self.them.king)] {
            let files = king.file().abs_diff(next.file());
            let ranks = (king.seen_by(self.color).rank() + 5).saturating_sub(rank);
            self.see(
                PASSER_KING,
                [whose, rank.saturating_sub(2), is_off_edge.into(), files, ranks],
            );
        }
    }

    #[inline(always)]
    fn passer_army(&mut self, next: Square<Chess>, rank: usize) {
        let Self { us, them, color, .. } = *self;
        let army = match them.attackers.len() {
            _ if !them.all(Role::Queen).is_empty() => 5,
            pieces @ 0..2 => pieces + them.majors().len(),
            pieces => pieces.min(3) + 1,
        };
        let (pawn, file) = (advanced(!color, next.bit()), next.file());
        let is_supported = pawn.meets(us.pawn_support());
        let is_connected = beside(geometry::file(file)).meets(us.passers(them));
        let company = 2 * usize::from(is_connected) + usize::from(is_supported);
        self.see(PASSER_ARMY, [rank - 1, file.min(7 - file), army, company]);
    }
}
