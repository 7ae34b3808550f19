//! Patterns of what the sliders look at ahead of them: open lines, batteries, blocked pawns.

use core_bitboard::chess::{Role, geometry};
use core_bitboard::cpu::Isa;

use super::Bitboard;
use super::extractor::Extractor;
use super::families::RAY;
use crate::PatternSink;

/// White's forward rays from each square: to the left, up the file, and to the right.
static RAYS: [[u64; 3]; 64] = {
    let (mut rays, mut pair) = ([[0; _]; _], 0_usize);
    while pair < 64 * 64 {
        let (from, to) = (pair / 64, pair % 64);
        let files = (from % 8).abs_diff(to % 8);
        if to > from && (files == 0 || files == to / 8 - from / 8) {
            rays[from][(to % 8 >= from % 8) as usize + (to % 8 > from % 8) as usize] |= 1 << to;
        }
        pair += 1;
    }
    rays
};

impl<I: Isa, S: PatternSink> Extractor<'_, I, S> {
    #[inline(always)]
    pub(super) fn rays(&mut self) {
        let (us, queens) = (self.us, self.upright(self.us.all(Role::Queen)));
        for from in self.upright(us.all(Role::Bishop)) | queens {
            self.ray(from.index(), 0, queens.contains(from));
            self.ray(from.index(), 2, queens.contains(from));
        }
        for from in self.upright(us.majors()) {
            self.ray(from.index(), 1, queens.contains(from));
        }
    }

    /// The set as if we were White.
    #[inline(always)]
    fn upright(&self, set: Bitboard) -> Bitboard {
        self.color.pick(set, geometry::upside_down(set))
    }

    #[inline(always)]
    fn ray(&mut self, from: usize, direction: usize, is_queen: bool) {
        let blockers = RAYS[from % 64][direction] & u64::from(self.upright(self.occupied));
        // The index of a missing blocker is off the board, where there is no piece.
        let near = blockers.trailing_zeros() as usize;
        let far = (blockers & blockers.wrapping_sub(1)).trailing_zeros() as usize;
        let owner = self.color.index() ^ self.placement.turn.index();
        let first = self.placement.piece_on((near ^ (56 * owner)) as u8) ^ owner;
        let second = self.placement.piece_on((far ^ (56 * owner)) as u8) ^ owner;
        let gap = near / 8 - from / 8 - 1;
        self.see(RAY, [is_queen.into(), (direction == 1).into(), first, second, gap]);
    }
}
