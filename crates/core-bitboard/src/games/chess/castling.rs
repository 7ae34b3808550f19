//! Castling, from any Chess960 set-up.

use super::{Bitboard, Board, Square, lookup, rank};
use crate::Color;
use crate::cpu::Isa;

/// Where king and rook end up.
pub(super) struct Landings {
    pub(super) king: Square,
    pub(super) rook: Square,
}

#[inline(always)]
pub(super) fn landings(king: Square, rook: Square) -> Landings {
    let (king_file, rook_file) = if rook.index() > king.index() { (6, 5) } else { (2, 3) };
    Landings { king: Square::at(king_file, king.rank()), rook: Square::at(rook_file, king.rank()) }
}

/// The squares after `from`, up to and including `to`.
#[inline(always)]
pub(super) fn path(from: Square, to: Square) -> Bitboard {
    lookup::between(from, to) | to.bit()
}

impl Board {
    /// Whether our king, which is not in check, may castle with a rook that has the right and that
    /// it sees.
    #[inline(always)]
    pub(super) fn may_castle(
        &self,
        isa: impl Isa,
        us: Color,
        king: Square,
        rook: Square,
        attacked: Bitboard,
    ) -> bool {
        let landings = landings(king, rook);
        let others = self.occupied() - king.bit() - rook.bit();
        let king_path = path(king, landings.king);
        // In Chess960, the rook may have been shielding the king's landing square.
        let snipers = self.theirs & self.straight_sliders() & rank(us, 1);
        !(king_path | landings.rook.bit()).meets(others)
            && !king_path.meets(attacked)
            && (snipers.is_empty() || !lookup::rook(isa, landings.king, others).meets(snipers))
    }
}
