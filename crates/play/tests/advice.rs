//! The reasons for hints, and the warning before a piece is given away.

use core_bitboard::{Chess, Game, Position, Xiangqi};
use play::{Action, Locale, Messages, Opponent, Session, Settings, Teachable};

/// What a player at this level is told after each action.
fn told<G: Teachable>(fen: &str, level: i32, actions: &[Action]) -> Vec<String> {
    let start: Position<G> = fen.parse().unwrap();
    let mut settings = Settings::default();
    (settings.level, settings.warns_beginners) = (level, true);
    let mut session = Session::new(Game::new(start), start.turn(), settings);
    let mut opponent = Opponent::new(None).unwrap();
    let messages = Messages::new(Locale::English, G::readable_style());
    let answers = actions.iter().map(|action| {
        let events = [session.act(action.clone()), opponent.respond(&mut session)].concat();
        events.iter().filter_map(|event| messages.describe(event)).collect::<Vec<_>>().join(" ")
    });
    answers.collect()
}

fn moves<const N: usize>(texts: [&str; N]) -> [Action; N] {
    texts.map(|text| Action::Move(text.to_owned()))
}

#[test]
fn a_hint_gives_its_reason() {
    for (fen, reason) in [
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "It wins the game at once."),
        ("k7/8/2K5/8/8/8/8/7R w", "in 2 moves"),
        ("r3k3/pp6/8/8/8/8/PP3PPq/R4RK1 w", "only legal move"),
        ("r3k3/ppp2ppp/8/3q4/8/2N5/PPP2PPP/R5K1 w", "It wins the queen."),
        ("q3k3/1p3ppp/8/3N4/8/8/1P3PPP/6K1 w", "It wins material"),
        ("r1b1k2r/ppp2ppp/8/4p3/3Q4/8/PPP2PPP/6K1 w", "It wins the pawn."),
        ("r1b2rk1/ppp2ppp/3p4/4p3/3Q4/8/PPP2PPP/R5K1 w", "the queen, which is in danger"),
    ] {
        let hint = told::<Chess>(fen, 2, &[Action::Hint]).remove(0);
        assert!(hint.contains(reason), "{fen}: {hint}");
    }
    let hint = told::<Xiangqi>("2bakab2/9/9/9/r7R/9/9/9/9/2BK1AB2 w", 2, &[Action::Hint]).remove(0);
    assert_eq!(hint, "Try R1.9 (i5a5). It wins the chariot.");
}

#[test]
fn a_beginner_is_asked_once_before_giving_a_piece_away() {
    let fen = "rnbqkb1r/pppp1ppp/5n2/4p3/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 3";
    let answers = told::<Chess>(fen, 0, &moves(["Qh5", "Ba6", "Ba6"]));
    assert!(answers[0].starts_with("Careful: after Qh5 (d1h5), the queen"), "{answers:?}");
    assert!(answers[1].contains("the bishop") && answers[2].starts_with("Twinrook plays"));
    assert!(told::<Chess>(fen, 8, &moves(["Qh5"]))[0].starts_with("Twinrook plays"));
    let hanging = told::<Xiangqi>("2bakab2/9/9/9/r8/9/9/9/8R/2BK1AB2 w", 0, &moves(["i1i5"]));
    assert!(hanging[0].contains("the chariot can be taken"), "{hanging:?}");
}

#[test]
fn a_trade_a_sound_sacrifice_and_a_piece_that_is_lost_anyway_bring_no_warning() {
    for (fen, played) in [
        ("3qk3/ppp5/8/8/8/8/PPP5/3QK3 w", "Qxd8"),
        ("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "Qd8"),
        ("4k3/pp6/8/8/8/8/PPn5/R3K3 w", "Kf2"),
    ] {
        let answer = told::<Chess>(fen, 0, &moves([played])).remove(0);
        assert!(answer.starts_with("Twinrook plays"), "{played}: {answer}");
    }
}
