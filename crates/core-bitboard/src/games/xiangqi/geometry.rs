//! Attack lookups, and the parts of the board: the tools of an evaluation.
//!
//! They are for hot code. Elsewhere, [`Piece::attacks`](crate::Piece::attacks) is handier.

pub use super::lookup::{
    advisor, between, blockers, chariot, cross, elephant, general, horse, horse_origins,
    soldier_origins,
};
use super::{BOARD, Bitboard, Square, Xiangqi, attacks, on_every_rank};
use crate::rules::Mechanics;
use crate::{Bitboard as Set, Color};

/// Files a to d, and files f to i.
pub const FLANKS: [Bitboard; 2] = [on_every_rank(0x00f), on_every_rank(0x1e0)];

/// The points on `color`'s side of the river.
#[inline(always)]
pub fn home(color: Color) -> Bitboard {
    let low_word = Set(u64::MAX as u128);
    color.pick(BOARD & low_word, BOARD - low_word)
}

/// The nine points of `color`'s general.
#[inline(always)]
pub fn palace(color: Color) -> Bitboard {
    const RED: u128 = ((0b111 << 3) * (1 + (1 << 9) + (1 << 18))) << Xiangqi::FIRST_BIT;
    Set(color.pick(RED, RED << (7 * 9)))
}

/// The points that any of `soldiers` attacks.
#[inline(always)]
pub fn soldier_attacks(color: Color, soldiers: Bitboard) -> Bitboard {
    let [ahead, left, right] = attacks::soldier_steps(color, soldiers);
    ahead | left | right
}

/// Where a cannon moves, up to and including its screens, and where it could capture behind them.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard) -> [Bitboard; 2] {
    let up_to_screens = chariot(from, occupied);
    [up_to_screens, chariot(from, occupied - up_to_screens) - up_to_screens]
}
