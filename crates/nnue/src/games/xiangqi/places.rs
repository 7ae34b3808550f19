//! Places: a role on a point, seen from its owner's side. Mirror images are one place.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Role as _, Square, Xiangqi};

/// The places of all roles but the general.
pub(super) const PLACES: usize = 188;
/// The first places are those of the horse, cannon and chariot, which reach every point.
pub(super) const MAJOR_PLACES: usize = 3 * 50;

/// By the piece's index and the point.
static TABLE: [[u8; 90]; 16] = {
    let (mut table, mut place, mut triple) = ([[0; _]; _], 0, 0);
    while triple < 6 * 50 {
        let role = (triple / 50 + Role::Horse as usize) % 6;
        let (rank, file) = (triple % 50 / 5, triple % 5);
        if Role::ALL[role].can_reach(file, rank) {
            let (red, black) = (9 * rank, 9 * (9 - rank));
            (table[2 * role][red + file], table[2 * role][red + 8 - file]) = (place, place);
            table[2 * role + 1][black + file] = place;
            table[2 * role + 1][black + 8 - file] = place;
            place += 1;
        }
        triple += 1;
    }
    assert!(place as usize == PLACES);
    table
};

/// `piece` is a [`Piece::index`](core_bitboard::Piece::index).
#[inline(always)]
pub(super) fn place(piece: usize, square: Square<Xiangqi>) -> usize {
    TABLE[piece % 16][square.index()].into()
}
