//! The parts whose exclusive or is a position's key.

use crate::board::Board;
use crate::mix::{mix, random};
use crate::{Piece, Rules, Square};

pub(crate) const BLACK_TO_MOVE: u64 = random(0);

const MOST_PIECES: usize = 14;
const MOST_SQUARES: usize = 90;

static PLACEMENTS: [u64; MOST_PIECES * MOST_SQUARES] = {
    let mut keys = [0; _];
    let mut index = 0;
    while index < keys.len() {
        keys[index] = random(index as u64 + 1);
        index += 1;
    }
    keys
};

#[inline(always)]
pub(crate) fn placement<G: Rules>((piece, square): (Piece<G>, Square<G>)) -> u64 {
    PLACEMENTS[piece.index() * Square::<G>::COUNT + square.index()]
}

/// The side to move and the rights.
#[inline(always)]
pub(crate) fn state<G: Rules>(board: &Board<G>) -> u64 {
    board.turn.pick(0, BLACK_TO_MOVE) ^ mix(G::rights_bits(board.rights))
}
