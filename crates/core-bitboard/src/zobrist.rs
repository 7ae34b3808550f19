//! The parts whose exclusive or is a position's key.

use crate::board::Board;
use crate::mix::{mix, random};
use crate::{Piece, Rules, Square};

pub(crate) const BLACK_TO_MOVE: u64 = random(0);

/// By [`Piece::index`] and square. The rows past the pieces are zero, for the empty squares.
type Placements = [[u64; 90]; 16];

const fn placements<G: Rules>() -> Placements {
    let (mut keys, mut index) = ([[0; _]; _], 0);
    while index < Piece::<G>::COUNT * Square::<G>::COUNT {
        keys[index / Square::<G>::COUNT][index % Square::<G>::COUNT] = random(index as u64 + 1);
        index += 1;
    }
    keys
}

/// `piece` is a [`Piece::index`], or [`Piece::COUNT`].
#[inline(always)]
pub(crate) fn placement<G: Rules>(piece: usize, square: Square<G>) -> u64 {
    (const { &placements::<G>() })[piece][square.index()]
}

/// The side to move and the rights.
#[inline(always)]
pub(crate) fn state<G: Rules>(board: &Board<G>) -> u64 {
    board.turn.pick(0, BLACK_TO_MOVE) ^ rights(board)
}

#[inline(always)]
pub(crate) fn rights<G: Rules>(board: &Board<G>) -> u64 {
    mix(G::rights_bits(board.rights))
}
