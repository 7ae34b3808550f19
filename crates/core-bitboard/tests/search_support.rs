//! The shortcuts that a search takes, against the plain rules.

use core_bitboard::cpu::Cpu;
use core_bitboard::{Checks, Chess, Coordinates, Game, Position, Rules, Xiangqi, dispatch};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

fn game<G: Rules>(fen: &str, moves: &str) -> Game<G> {
    let mut game = Game::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| game.play_text(text, Coordinates::Standard).unwrap());
    game
}

fn random_positions<G: Rules>() -> impl Iterator<Item = Position<G>> {
    let mut rng = SmallRng::seed_from_u64(5);
    let next = move |position: &Position<G>| {
        let mv = position.legal_moves().choose(&mut rng).copied();
        Some(
            mv.filter(|_| position.fullmove_number() < 80)
                .map_or_else(Position::default, |mv| position.after(mv)),
        )
    };
    std::iter::successors(Some(Position::default()), next).take(6000)
}

fn checks_are_exact<G: Rules>() {
    let mut discovered = 0;
    for position in random_positions::<G>() {
        let checks = dispatch!(Cpu::current(), isa => Checks::new(isa, &position));
        for mv in position.legal_moves() {
            let (after, changes) = (position.after(mv), position.changes(mv));
            let is_plain = changes.also_lifted.is_none_or(|(_, on)| on == mv.to())
                && changes.also_placed.is_none();
            if is_plain && mv.promotion().is_none() {
                assert_eq!(checks.include(&position, mv), after.in_check(), "{position:?} {mv}");
                discovered += usize::from(!(after.checkers() - mv.to().bit()).is_empty());
            }
        }
    }
    assert!(discovered > 100, "{discovered}");
}

#[test]
fn checks_are_told_from_other_moves_discovered_ones_too() {
    checks_are_exact::<Chess>();
    checks_are_exact::<Xiangqi>();
}

fn one_move_is_judged_as_by_the_generator<G: Rules>() {
    let mut seen: Vec<u16> = Vec::new();
    for position in random_positions::<G>() {
        let legal = position.legal_moves();
        seen.extend(legal.iter().map(|mv| mv.bits()));
        for &bits in seen.iter().rev().take(200) {
            let found = dispatch!(Cpu::current(), isa => position.move_from_bits_on(isa, bits));
            assert_eq!(found, legal.iter().copied().find(|mv| mv.bits() == bits), "{position:?}");
        }
    }
}

#[test]
fn a_move_from_another_position_is_taken_only_if_legal() {
    one_move_is_judged_as_by_the_generator::<Chess>();
    one_move_is_judged_as_by_the_generator::<Xiangqi>();
}

#[test]
fn a_pinned_piece_defends_nothing_in_a_xiangqi_exchange() {
    let wins_the_horse = |fen: &str| {
        let position: Position<Xiangqi> = fen.parse().unwrap();
        let mv = position.parse_move("a0a7", Coordinates::Standard).unwrap();
        position.see_ge(mv, 1, &[1, 2, 2, 4, 4, 9, 0])
    };
    assert!(wins_the_horse("4k4/9/n3r4/9/9/9/9/9/4R4/R2K5 w"));
    assert!(!wins_the_horse("4k4/9/n3r4/9/9/9/9/9/5R3/R2K5 w"));
}

#[test]
fn a_repetition_is_seen_one_move_ahead() {
    let can_repeat = |moves| {
        let game = game::<Chess>(Chess::START_FEN, moves);
        game.position().can_repeat(&game.positions()[..game.moves().len()])
    };
    assert!(can_repeat("g1f3 g8f6 f3g1"));
    assert!(!can_repeat("g1f3 g8f6 f3e5"));
    // The rook can return, but its right to castle cannot.
    assert!(!can_repeat("g1f3 g8f6 b1c3 h8g8 c3b1"));
}

#[test]
fn a_first_repetition_does_not_decide_if_an_older_position_would_recur_sooner() {
    let verdict = |moves| {
        let game = game::<Xiangqi>("5k3/R8/9/9/9/9/9/9/9/3K5 w", moves);
        game.position().verdict(&game.positions()[..game.moves().len()], 5).map(|it| it.result())
    };
    assert_eq!(verdict("a8a9 f9f8 a9a8 f8f9"), Some("0-1"));
    // The position after f9f8 has also occurred before the idle moves to b9 and back.
    assert_eq!(verdict("a8a9 f9f8 a9b9 f8f7 b9a9 f7f8 a9a8 f8f9 a8a9 f9f8 a9a8"), None);
}
