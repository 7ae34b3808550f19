//! What the attacks on the board say about quiet moves. The policy and the histories both go by it.

pub(crate) mod chess;
pub(crate) mod xiangqi;

use core_bitboard::{Bitboard, Rules};

/// The threats of a position, for the side to move. Arrays are indexed by role.
pub struct Threats<G: Rules> {
    /// The squares that the opponent attacks.
    pub(crate) attacked: Bitboard<G>,
    /// Our pieces that are en prise: attacked by a lesser piece, or attacked and undefended.
    pub(crate) en_prise: Bitboard<G>,
    /// Where a piece would be en prise after moving.
    pub(crate) perilous: [Bitboard<G>; 7],
    /// From where a piece would put one of theirs en prise.
    pub(crate) threatening: [Bitboard<G>; 7],
}

#[cfg(test)]
mod tests {
    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, Position, Role, Square, Xiangqi, chess, dispatch, xiangqi};

    use super::*;
    use crate::Searchable;

    fn threats<G: Searchable>(position: &Position<G>) -> Threats<G> {
        dispatch!(Cpu::current(), isa => G::threats(isa, position))
    }

    /// The history is kept by the one, and read by the other.
    fn attacks_agree_with_the_position<G: Searchable>() {
        for fen in G::BENCH_POSITIONS.lines() {
            let position: Position<G> = fen.parse().unwrap();
            for position in position.legal_moves().into_iter().map(|mv| position.after(mv)) {
                assert_eq!(threats(&position).attacked, position.threatened(), "{position:?}");
            }
        }
    }

    #[test]
    fn the_attacked_squares_are_those_that_the_position_gives() {
        attacks_agree_with_the_position::<Chess>();
        attacks_agree_with_the_position::<Xiangqi>();
    }

    #[test]
    fn a_chess_piece_is_en_prise_to_a_lesser_one_or_if_undefended() {
        // The knight on c3 is attacked by a rook and defended; the rook on h1 is, by a bishop.
        let found = threats::<Chess>(&"2r1k3/8/8/3b3p/6N1/2N5/1P6/6KR w".parse().unwrap());
        assert_eq!(found.en_prise, Bitboard::from([Square::G4, Square::H1]));
        let knight = chess::Role::Knight.index();
        assert!(found.perilous[knight].contains(Square::A2));
        assert!(!found.perilous[knight].contains(Square::B5));
        assert!(found.threatening[knight].contains(Square::D6));
        assert!(!found.threatening[knight].contains(Square::B5));
    }

    #[test]
    fn a_cannon_threatens_only_over_a_screen() {
        let found = threats::<Xiangqi>(&"r3k4/9/9/p8/9/9/9/1C7/9/3K5 w".parse().unwrap());
        let cannon = found.threatening[xiangqi::Role::Cannon.index()];
        assert!(cannon.contains(Square::A2) && !cannon.contains(Square::B9));
    }
}
