//! Castling, from any Chess960 set-up.

use super::{Bitboard, Board, Chess, Square, lookup, rank};
use crate::cpu::Isa;
use crate::{Color, Position};

/// The side of the king on which a castling rook stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    /// Towards file h: `O-O`.
    Kingside,
    /// Towards file a: `O-O-O`.
    Queenside,
}

impl Position<Chess> {
    /// The rooks of both sides that still have the right to castle.
    #[inline]
    pub fn castling_rooks(&self) -> Bitboard {
        self.board.rights.castling()
    }

    /// The rook with which a side still has the right to castle on one wing, even if it cannot now.
    ///
    /// ```
    /// use core_bitboard::chess::Wing;
    /// use core_bitboard::{Chess, Color, Position, Square};
    ///
    /// let position: Position<Chess> = "r3k2r/8/8/8/8/8/8/R3K2R w Kq".parse()?;
    /// assert_eq!(position.castling_rook(Color::White, Wing::Kingside), Some(Square::H1));
    /// assert_eq!(position.castling_rook(Color::White, Wing::Queenside), None);
    /// # Ok::<(), core_bitboard::FenError>(())
    /// ```
    pub fn castling_rook(&self, color: Color, wing: Wing) -> Option<Square> {
        let mut rooks = (self.castling_rooks() & self.side(color)).into_iter();
        rooks.find(|&rook| (rook > self.king(color)) == (wing == Wing::Kingside))
    }
}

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
