//! XQWizard's `BOOK.DAT`: entries of 8 bytes, for a board of 16 by 16 points. Of two positions that
//! mirror each other it holds only one.

use std::sync::LazyLock;

use core_bitboard::{Move, Position, Rules, Square};

use crate::entry::Entry;

pub(crate) const ENTRY_BYTES: usize = 8;
/// The order of the pieces in the table of keys.
const PIECES: &str = "KABNRCPkabnrcp";

/// The key for Black to move, then one for each piece on each point. They are the last four of every
/// twelve bytes of RC4's stream for a key of zeros.
static KEYS: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut state: [u8; 256] = std::array::from_fn(|index| index as u8);
    let mut j = 0_u8;
    for i in 0..256 {
        j = j.wrapping_add(state[i]);
        state.swap(i, j.into());
    }
    let (mut i, mut j) = (0_u8, 0_u8);
    let mut next_byte = |_| {
        i = i.wrapping_add(1);
        j = j.wrapping_add(state[usize::from(i)]);
        state.swap(i.into(), j.into());
        state[usize::from(state[usize::from(i)].wrapping_add(state[usize::from(j)]))]
    };
    let next_key = |_| {
        let [.., a, b, c, d]: [u8; 12] = std::array::from_fn(&mut next_byte);
        u32::from_le_bytes([a, b, c, d])
    };
    (0..=256 * PIECES.len()).map(next_key).collect()
});

pub(crate) fn entry(bytes: [u8; ENTRY_BYTES]) -> Entry {
    let all = u64::from_le_bytes(bytes);
    Entry { key: all & 0xffff_ffff, code: (all >> 32) as u16, weight: (all >> 48) as u16 }
}

/// Whether both points of a move are on the board. The format has no header to tell it by.
pub(crate) fn is_move(code: u16) -> bool {
    let is_on_board =
        |point: u8| (3..12).contains(&(point % 16)) && (3..13).contains(&(point / 16));
    code.to_le_bytes().into_iter().all(is_on_board)
}

pub(crate) fn key<G: Rules>(position: &Position<G>, mirrored: bool) -> u64 {
    let pieces = position.occupied().into_iter().filter_map(|square| {
        let kind = PIECES.find(position.piece_at(square)?.letter())?;
        Some(1 + 256 * kind + usize::from(point(square, mirrored)))
    });
    pieces.chain(position.turn().pick(None, Some(0))).fold(0, |key, index| key ^ KEYS[index]).into()
}

pub(crate) fn code<G: Rules>(mv: Move<G>, mirrored: bool) -> u16 {
    u16::from_le_bytes([mv.from(), mv.to()].map(|square| point(square, mirrored)))
}

/// The board starts three rows and columns in, with Black's back rank.
fn point<G: Rules>(square: Square<G>, mirrored: bool) -> u8 {
    let file = if mirrored { 8 - square.file() } else { square.file() };
    (16 * (12 - square.rank()) + file + 3) as u8
}
