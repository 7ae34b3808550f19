//! Who attacks what, and which of our moves keep our king safe.

use super::{Bitboard, Board, FILE_A, FILE_H, Piece, Role, Square, fill, forward, lookup};
use crate::Color;
use crate::cpu::Isa;

/// The check mask and the pin masks: what the king's safety demands of the other pieces.
#[derive(Clone, Copy)]
pub(super) struct LegalityMasks {
    /// Where a move must end to answer every check. Anywhere, if there is none.
    pub(super) check_mask: Bitboard,
    /// Each rank or file from the king, exclusive, to a piece that pins along it, inclusive.
    pub(super) straight_pins: Bitboard,
    /// The same for diagonals.
    pub(super) diagonal_pins: Bitboard,
}

/// The squares on which `pawns` of `color` capture.
#[inline(always)]
pub fn pawn_attacks(color: Color, pawns: Bitboard) -> Bitboard {
    (pawns - FILE_A).shift(forward(color) - 1) | (pawns - FILE_H).shift(forward(color) + 1)
}

#[inline(always)]
pub(super) fn attacks(isa: impl Isa, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => lookup::pawn(piece.color, from),
        Role::Knight => lookup::knight(from),
        Role::Bishop => lookup::bishop(isa, from, occupied),
        Role::Rook => lookup::rook(isa, from, occupied),
        Role::Queen => lookup::bishop(isa, from, occupied) | lookup::rook(isa, from, occupied),
        Role::King => lookup::king(from),
    }
}

impl Board {
    /// Rooks and queens of both sides.
    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> Bitboard {
        self.all(Role::Rook) | self.all(Role::Queen)
    }

    /// Bishops and queens of both sides.
    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> Bitboard {
        self.all(Role::Bishop) | self.all(Role::Queen)
    }

    /// Those of `candidates`, which are of colour `by`, that attack `square`.
    #[inline(always)]
    pub(super) fn attackers(
        &self,
        isa: impl Isa,
        square: Square,
        by: Color,
        candidates: Bitboard,
        occupied: Bitboard,
    ) -> Bitboard {
        let reaching = lookup::pawn(!by, square) & self.all(Role::Pawn)
            | lookup::knight(square) & self.all(Role::Knight)
            | lookup::king(square) & self.all(Role::King)
            | lookup::bishop(isa, square, occupied) & self.diagonal_sliders()
            | lookup::rook(isa, square, occupied) & self.straight_sliders();
        reaching & candidates
    }

    /// The squares that their pieces attack, which are of colour `by`.
    #[inline(always)]
    pub(super) fn attacked(&self, isa: impl Isa, by: Color, occupied: Bitboard) -> Bitboard {
        let theirs = self.theirs;
        let pieces = [
            theirs & self.all(Role::Knight),
            theirs & self.diagonal_sliders(),
            theirs & self.straight_sliders(),
        ];
        pawn_attacks(by, theirs & self.all(Role::Pawn))
            | lookup::king((theirs & self.all(Role::King)).only())
            | fill::attacks(isa, pieces, occupied)
    }

    /// Our pieces that stand alone between one of our sliders and their king.
    #[inline(always)]
    pub(super) fn discoverers(&self) -> Bitboard {
        let king = self.king(!self.turn);
        let snipers = lookup::rook_rays(king) & self.straight_sliders()
            | lookup::bishop_rays(king) & self.diagonal_sliders();
        let mut alone = Bitboard::EMPTY;
        for sniper in snipers & self.ours {
            let blockers = lookup::between(king, sniper) & self.occupied();
            alone |= blockers.when(!blockers.has_several());
        }
        alone & self.ours
    }

    #[inline(always)]
    pub(super) fn checking_squares(&self, isa: impl Isa) -> [Bitboard; 6] {
        let king = self.king(!self.turn);
        let (diagonal, straight) =
            (lookup::bishop(isa, king, self.occupied()), lookup::rook(isa, king, self.occupied()));
        [
            lookup::pawn(!self.turn, king),
            lookup::knight(king),
            diagonal,
            straight,
            diagonal | straight,
            Bitboard::EMPTY,
        ]
    }

    #[inline(always)]
    pub(super) fn legality_masks(&self, us: Color, king: Square) -> LegalityMasks {
        let leapers = lookup::pawn(us, king) & self.all(Role::Pawn)
            | lookup::knight(king) & self.all(Role::Knight);
        let mut check_mask = Bitboard::ANYWHERE;
        for checker in leapers & self.theirs {
            check_mask &= checker.bit();
        }
        let straight = lookup::rook_rays(king) & self.straight_sliders();
        let diagonal = lookup::bishop_rays(king) & self.diagonal_sliders();
        let straight_pins = self.pins(king, straight & self.theirs, &mut check_mask);
        let diagonal_pins = self.pins(king, diagonal & self.theirs, &mut check_mask);
        LegalityMasks { check_mask, straight_pins, diagonal_pins }
    }

    /// The lines along which `snipers` pin. Those that check instead narrow the `check_mask`.
    #[inline(always)]
    fn pins(&self, king: Square, snipers: Bitboard, check_mask: &mut Bitboard) -> Bitboard {
        let mut pins = Bitboard::EMPTY;
        for sniper in snipers {
            let gap = lookup::between(king, sniper);
            let blockers = gap & self.occupied();
            if blockers.is_empty() {
                *check_mask &= gap | sniper.bit();
            } else if !blockers.has_several() {
                // If the one blocker is theirs, no piece of ours is on the line to be held by it.
                pins |= (gap | sniper.bit()).when(blockers.meets(self.ours));
            }
        }
        pins
    }

    /// Our pawns that may legally capture en passant on `target`. Two pawns leave one rank at once,
    /// which no pin mask foresees, so each capture is tried out.
    #[inline(always)]
    pub(super) fn en_passant_capturers(
        &self,
        isa: impl Isa,
        us: Color,
        target: Square,
    ) -> Bitboard {
        let victim = target.offset(-forward(us)).bit();
        let king = (self.ours & self.all(Role::King)).only();
        let mut capturers = Bitboard::EMPTY;
        for from in lookup::pawn(!us, target) & self.ours & self.all(Role::Pawn) {
            let occupied = self.occupied() ^ from.bit() ^ victim ^ target.bit();
            if self.attackers(isa, king, !us, self.theirs - victim, occupied).is_empty() {
                capturers |= from.bit();
            }
        }
        capturers
    }
}
