//! Patterns of the pawn structure.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{advanced, beside, pawn_attacks, rank};
use core_bitboard::cpu::Isa;

use super::extractor::Extractor;
use super::families::*;
use crate::PatternSink;
use crate::patterns::first_with;

/// With no more pieces than this on the board, the kings fight for the pawns.
const ENDING_PIECES: usize = 4;

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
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
        let (isolated, doubled) = (pawns - beside(us.pawn_files()), pawns & us.front_span);
        self.see(WEAK_PAWNS, [isolated.len(), doubled.len()]);
    }

    #[inline(always)]
    pub(super) fn pawn_structure(&mut self) {
        let Self { us, them, color, occupied, .. } = *self;
        let (pawns, defended, passed) =
            (us.all(Role::Pawn), us.attacks_of(Role::Pawn), us.passers(them));
        let neighbours = [defended, beside(pawns), beside(us.front_span), beside(us.rear_span)];
        let hindrances = [
            advanced(!color, them.all(Role::Pawn)),
            advanced(!color, occupied),
            them.front_span,
            advanced(!color, them.attacks_of(Role::Pawn)),
            pawns - passed,
        ];
        for square in pawns {
            let [rank, file] = us.locate(square);
            let (link, way) = (first_with(&neighbours, square), first_with(&hindrances, square));
            self.see(PAWN, [rank - 1, file, link, way]);
        }
        let pieces = us.attackers.len() + them.attackers.len();
        if pieces <= ENDING_PIECES {
            for square in pawns {
                let (ours, theirs) = (us.king.distance(square), them.king.distance(square));
                let kind = first_with(&[passed, defended], square);
                self.see(PAWN_KINGS, [pieces.div_ceil(2), ours - 1, theirs - 1, kind]);
            }
        }
    }
}
