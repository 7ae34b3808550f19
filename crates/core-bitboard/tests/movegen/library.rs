//! The lookups and builders against the move generator and against each other.

use std::collections::HashSet;

use core_bitboard::chess::{self, Wing};
use core_bitboard::{Bitboard, Chess, Color, Position, Rules, Setup, Square, Xiangqi};

use crate::random;

/// Whether lifting a piece lets another attack the king, or bares the generals to each other.
fn is_pinned<G: Rules>(position: &Position<G>, color: Color, square: Square<G>) -> bool {
    let (king, other_king) = (position.king(color), position.king(!color));
    let without = position.occupied() - square.bit();
    let attackers = position.attackers_among(king, !color, without);
    let face = G::NAME == "xiangqi"
        && king.file() == other_king.file()
        && !king.between(other_king).meets(without);
    square != king && (face || !attackers.is_subset(position.attackers(king, !color)))
}

fn lookups_agree<G: Rules>(positions: &[Position<G>]) {
    for position in positions {
        let (us, occupied) = (position.turn(), position.occupied());
        let attacks = |from| position.piece_at(from).unwrap().attacks(from, occupied);
        let among = |color, keep: &dyn Fn(Square<G>) -> bool| -> Bitboard<G> {
            position.side(color).into_iter().filter(|&square| keep(square)).collect()
        };
        for color in Color::ALL {
            let pinned = among(color, &|square| is_pinned(position, color, square));
            assert_eq!(position.pinned(color), pinned, "{position:?}");
        }
        for target in occupied {
            let attackers = among(us, &|from| attacks(from).contains(target));
            assert_eq!(position.attackers(target, us), attackers, "{target} in {position:?}");
        }
        let threatened = position.side(!us).into_iter().flat_map(attacks).collect();
        assert_eq!(position.threatened(), threatened, "{position:?}");
        assert_eq!(position.checkers().is_empty(), !position.in_check(), "{position:?}");
        for mv in position.legal_moves().into_iter().filter(|&mv| position.is_capture(mv)) {
            assert!(attacks(mv.from()).contains(mv.to()), "{mv} in {position:?}");
        }
        let rebuilt = Setup::from(*position).position().unwrap();
        assert_eq!((rebuilt.fen(), rebuilt.key()), (position.fen(), position.key()));
    }
}

#[test]
fn attacks_pins_and_setups_agree() {
    lookups_agree(&random::scattered_chess(1000));
    lookups_agree(&random::scattered_xiangqi(1000));
}

fn squares_and_bits_agree<G: Rules>() {
    for square in Square::<G>::all() {
        assert_eq!(square.to_string().to_uppercase().parse(), Ok(square));
        assert_eq!(Square::with_index(square.index()), Some(square));
        assert_eq!(square.bit().bits(), 1 << square.index());
        let crossing = Bitboard::<G>::file(square.file()) & Bitboard::rank(square.rank());
        assert_eq!(Bitboard::from_bits(1 << square.index()), Some(crossing));
        assert_eq!(square.mirrored().file(), G::FILES - 1 - square.file());
    }
    let all: Vec<Square<G>> = Square::all().collect();
    assert!((!Bitboard::EMPTY).into_iter().rev().eq(all.into_iter().rev()));
    assert_eq!(Bitboard::<G>::from_bits(1 << Square::<G>::COUNT), None);
    assert_eq!(Square::<G>::with_index(Square::<G>::COUNT), None);
    assert_eq!((Square::<G>::A1.step(-1, 0), Square::<G>::A1.distance(Square::C6)), (None, 5));
    for text in ["", "e", "e44", "j1", "é4", "a10"] {
        assert!(text.parse::<Square<G>>().is_err(), "{text}");
    }
}

#[test]
fn squares_and_bitboards_convert_both_ways() {
    squares_and_bits_agree::<Chess>();
    squares_and_bits_agree::<Xiangqi>();
}

#[test]
fn chess960_has_960_starts_in_the_standard_order() {
    let starts: Vec<_> = (0..).map_while(Position::<Chess>::chess960).collect();
    assert_eq!(starts.iter().collect::<HashSet<_>>().len(), 960);
    for (number, rank) in [(1, "bqnbnrkr"), (518, "rnbqkbnr"), (534, "rnbkqbnr"), (959, "rkrnnqbb")]
    {
        assert!(starts[number].fen().starts_with(rank), "{number}");
    }
    assert!(starts.iter().all(|start| start.castling_rooks() == start.all(chess::Role::Rook)));
    let double = Position::<Chess>::double_chess960(518, 959).unwrap();
    assert_eq!(double.fen(), "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    assert_eq!(double.castling_rook(Color::Black, Wing::Kingside), Some(Square::C8));
}

#[test]
fn a_setup_drops_rights_that_its_pieces_cannot_have() {
    let mut setup = Setup::from(Position::<Chess>::default());
    (setup.castling_rooks, setup.en_passant) = (Bitboard::full(), Some(Square::E6));
    setup.remove(Square::H1);
    assert!(setup.position().unwrap().fen().ends_with(" w Qkq - 0 1"));
}

#[test]
fn a_position_knows_its_own_endings() {
    let endings = |fen: &str| {
        let position = Position::<Chess>::from_fen(fen).unwrap();
        [position.is_checkmate(), position.is_stalemate(), position.is_insufficient_material()]
    };
    assert_eq!(endings("k6R/8/K7/8/8/8/8/8 b"), [true, false, false]);
    assert_eq!(endings("k7/2Q5/K7/8/8/8/8/8 b"), [false, true, false]);
    assert_eq!(endings("k7/2N5/K7/8/8/8/8/8 b"), [false, false, true]);
}
