//! Finding xiangqi's pieces on quad-bitboards.

use fearless_simd::prelude::*;

use super::steps::Set;
use crate::Color;
use crate::games::xiangqi::{Role, home};
use crate::perft::lanes::{Boards, Code};

/// Only the chariot and the general have both upper bits.
pub(super) const CODES: [Code; 7] = [0b001, 0b010, 0b011, 0b100, 0b101, 0b110, 0b111];

impl<S: Simd> Boards<S, 2> {
    #[inline(always)]
    pub(super) fn pieces(&self, color: Color, role: Role) -> Set<S> {
        let pieces = self.side(color) & self.all(CODES[role as usize]);
        // Saying that a piece stays at home lets the compiler drop the other word.
        let stays = matches!(role, Role::General | Role::Advisor | Role::Elephant);
        if stays { pieces & home(color) } else { pieces }
    }

    /// A side's chariots and its general, which bars an open file just as they do.
    #[inline(always)]
    pub(super) fn chariot_likes(&self, color: Color) -> Set<S> {
        self.planes[1] & self.planes[2] & self.side(color)
    }
}
