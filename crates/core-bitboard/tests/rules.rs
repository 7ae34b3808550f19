//! Endings, FENs and exchanges.

use core_bitboard::{Chess, Coordinates, Game, Position, Rules, Xiangqi};

fn play<G: Rules>(fen: &str, moves: &str) -> Game<G> {
    let mut game = Game::new(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        assert_eq!(game.outcome(), None, "the game ended before {text}");
        game.play_text(text, Coordinates::Standard).unwrap();
    }
    game
}

/// The result and the reason. The game must not have ended earlier.
fn ending<G: Rules>(fen: &str, moves: &str) -> String {
    play::<G>(fen, moves)
        .outcome()
        .map_or("*".to_owned(), |outcome| format!("{} {outcome}", outcome.result()))
}

fn refusal<G: Rules>(fen: &str) -> String {
    Position::<G>::from_fen(fen).unwrap_err().to_string()
}

fn normalised<G: Rules>(fen: &str) -> String {
    Position::<G>::from_fen(fen).unwrap().fen()
}

#[test]
fn chess_games_end_by_fides_rules() {
    assert_eq!(ending::<Chess>("7k/8/6K1/8/8/8/8/5Q2 w", "f1f7"), "1/2-1/2 stalemate");
    assert_eq!(
        ending::<Chess>(Chess::START_FEN, &"b1c3 b8c6 c3b1 c6b8 ".repeat(2)),
        "1/2-1/2 threefold repetition"
    );
    assert_eq!(
        ending::<Chess>("k7/8/1K6/8/8/8/8/7R w - - 99 80", "h1h2"),
        "1/2-1/2 fifty-move rule"
    );
    assert_eq!(
        ending::<Chess>("k7/8/1K6/8/8/8/8/7R w - - 99 80", "h1h8"),
        "1-0 Black is checkmated"
    );
    for (pieces, is_dead) in [
        ("8", true),
        ("N7", true),
        ("B1b5", true),
        ("Bb6", false),
        ("NN6", false),
        ("Nn6", false),
        ("P7", false),
    ] {
        let expected = if is_dead { "1/2-1/2 insufficient material" } else { "*" };
        assert_eq!(
            ending::<Chess>(&format!("7k/8/8/8/{pieces}/8/8/7K w"), ""),
            expected,
            "{pieces}"
        );
    }
}

#[test]
fn only_usable_rights_tell_positions_apart() {
    let shuffle = "e8d8 e1d1 d8e8 d1e1 ".repeat(2);
    let (free, pinned) = ("4k3/8/8/8/4p3/8/3P4/4K2N w", "4k3/8/8/8/4p3/8/3PR3/4K3 w");
    assert_eq!(ending::<Chess>(free, &format!("d2d4 {shuffle}")), "*");
    assert_eq!(ending::<Chess>(pinned, &format!("d2d4 {shuffle}")), "1/2-1/2 threefold repetition");
    assert_eq!(ending::<Chess>("4k3/8/8/8/8/8/8/4K2R b K", &shuffle), "*");
}

#[test]
fn xiangqi_games_end_by_their_rules() {
    assert_eq!(ending::<Xiangqi>("5k3/9/6P2/9/9/9/9/9/9/4K4 w", "g7g8"), "1-0 Black is stalemated");
    assert_eq!(
        ending::<Xiangqi>("3k5/4a4/9/9/9/9/9/9/4p4/3AK4 w", "d0e1"),
        "1/2-1/2 insufficient material"
    );
    assert_eq!(
        ending::<Xiangqi>("3k5/9/9/9/9/9/P8/9/9/4K4 w - - 119 90", "a3a4"),
        "1/2-1/2 sixty moves without a capture"
    );
}

#[test]
fn the_more_forcing_side_loses_a_repetition() {
    let twice = |fen: &str, cycle: &str| ending::<Xiangqi>(fen, &format!("{cycle} {cycle}"));
    let chase = "a3b3 b6a6 b3a3 a6b6";
    assert_eq!(
        twice("5k3/9/9/1c7/9/9/R8/9/9/4K4 w", chase),
        "0-1 Red perpetually chased the cannon on b6"
    );
    // With a defender on its rank, the cannon is not really threatened.
    assert_eq!(twice("5k3/9/9/1c6r/9/9/R8/9/9/4K4 w", chase), "1/2-1/2 threefold repetition");
    // Protection does not excuse chasing a chariot with a cannon.
    assert_eq!(
        twice("5k3/9/9/1r6r/9/PN7/9/9/C8/4K4 w", "a1b1 b6a6 b1a1 a6b6"),
        "0-1 Red perpetually chased the chariot on b6",
    );
    assert_eq!(
        twice("5k3/9/1c7/P8/9/9/9/9/9/4K4 w", "a6b6 b7a7 b6a6 a7b7"),
        "1/2-1/2 threefold repetition"
    );
    assert_eq!(
        twice("3k5/9/9/9/9/9/9/9/r8/4K4 b", "a1a0 e0e1 a0a1 e1e0"),
        "1-0 Black gave perpetual check"
    );
}

#[test]
fn checks_beyond_the_tenth_do_not_count_as_idle() {
    let mut game = Game::<Xiangqi>::new("3k5/9/9/9/9/9/9/9/r8/4K4 b".parse().unwrap());
    for text in "a1a0 e0e1 a0a1 e1e0 ".repeat(7).split_whitespace() {
        game.play_text(text, Coordinates::Standard).unwrap();
    }
    assert_eq!((game.moves().len(), game.position().halfmove_clock()), (28, 20));
}

#[test]
fn harmless_slips_in_a_fen_are_normalised() {
    assert_eq!(
        normalised::<Chess>(" 4k3/8/8/8/8/8/8/R3K3\tb KQkq e3 "),
        "4k3/8/8/8/8/8/8/R3K3 b Q - 0 1"
    );
    assert_eq!(
        normalised::<Chess>("1rk4r/8/8/8/8/8/8/RRK4R w HBhb - 3 0"),
        "1rk4r/8/8/8/8/8/8/RRK4R w KBkq - 3 1"
    );
    let dialect = "rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR[] r 0 1";
    assert_eq!(normalised::<Xiangqi>(dialect), Xiangqi::START_FEN);
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", "the FEN is empty"),
        ("k7/8/8/8/8/8/8/K7", "the FEN does not say whose move it is"),
        ("k7/8/8/8/8/8/K7 w", "the FEN has 7 ranks, but a chess board has 8"),
        ("k8/8/8/8/8/8/8/K7 w", "rank 8 of the FEN, \"k8\", does not have 8 squares"),
        ("k6é/8/8/8/8/8/8/K7 w", "'é' in the FEN is not a piece"),
        ("8/8/8/8/8/8/8/K7 w", "Black has no king"),
        ("k7/8/8/8/8/8/8/K6K w", "White has 2 kings, but at most 1 can be on the board"),
        ("k7/8/8/8/8/8/8/K6p w", "Black's pawn can never stand on h1"),
        ("kK6/8/8/8/8/8/8/8 w", "Black is in check, but it is the other side's move"),
        ("k7/8/8/8/8/8/8/K7 w - z9", "\"z9\" in the FEN is not an en passant square"),
        ("k7/8/8/8/8/8/8/K7 w - - -1 1", "\"-1\" in the FEN is not a halfmove clock"),
    ] {
        assert_eq!(refusal::<Chess>(fen), cause);
    }
    assert_eq!(
        refusal::<Xiangqi>("3k5/9/9/9/9/9/9/9/9/3K5 w"),
        "the generals face each other on an open file"
    );
    assert_eq!(
        refusal::<Xiangqi>("3k5/9/9/9/9/1P7/9/9/9/4K4 w"),
        "Red's soldier can never stand on b4"
    );
    assert_eq!(
        refusal::<Xiangqi>("3k5/9/9/9/9/CCC6/9/9/9/4K4 w"),
        "Red has 3 cannons, but at most 2 can be on the board"
    );
}

/// The largest threshold that the move's exchange reaches.
fn exchange<G: Rules>(fen: &str, text: &str, values: &[i32]) -> i32 {
    let position = Position::<G>::from_fen(fen).unwrap();
    let mv = position.parse_move(text, Coordinates::Standard).unwrap();
    (-30..30).rfind(|&at_least| position.see_ge(mv, at_least, values)).unwrap()
}

#[test]
fn exchanges_see_pieces_appear_and_vanish() {
    let chess = |fen, text| exchange::<Chess>(fen, text, &[1, 3, 3, 5, 9, 0]);
    assert_eq!(chess("3r3k/8/8/3p4/8/8/3R4/K7 w", "d2d5"), -4);
    assert_eq!(chess("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "d2d5"), 1);
    assert_eq!(chess("8/8/4k3/3p4/8/8/3R4/K2R4 w", "d2d5"), 1);
    assert_eq!(chess("8/8/4k3/3p4/8/8/3R4/K7 w", "d2d5"), -4);

    let xiangqi = |fen, text| exchange::<Xiangqi>(fen, text, &[1, 2, 2, 4, 5, 9, 0]);
    // The chariot was the screen through which the cannon defended.
    assert_eq!(xiangqi("c2k5/9/R8/9/n8/9/9/9/9/4K4 w", "a7a5"), 4);
    // Here its leaving cuts two screens to one.
    assert_eq!(xiangqi("c2k5/n8/R8/9/n8/9/9/9/9/4K4 w", "a7a5"), -5);
    // The general may not take back into the other's line.
    assert_eq!(xiangqi("3k5/3c4R/9/9/9/9/9/9/9/3K5 w", "i8d8"), 5);
    assert_eq!(xiangqi("3k5/3c4R/9/9/9/9/9/9/9/4K4 w", "i8d8"), -4);
}

#[test]
fn a_double_step_is_remembered_even_if_the_capture_is_illegal() {
    let squares = |position: &Position<Chess>| {
        [position.double_step_square(), position.en_passant_square()]
            .map(|square| square.map_or("-".to_owned(), |square| square.to_string()))
    };
    for (moves, expected) in [
        ("e2e4", ["e3", "-"]),
        ("e2e4 g8f6", ["-", "-"]),
        ("e2e4 a7a6 e4e5 d7d5", ["d6", "d6"]),
        ("e2e4 e7e5 f2f4 e5f4 e4e5 d8e7 g1f3 d7d5", ["d6", "-"]),
    ] {
        let mut game = Game::<Chess>::default();
        moves.split(' ').for_each(|text| game.play_text(text, Coordinates::Standard).unwrap());
        let position = game.position();
        assert_eq!(squares(position), expected, "{moves}");
        assert_eq!(squares(&position.after_null_move().unwrap()), ["-", "-"]);
        assert_eq!(position.fen().split(' ').nth(3).unwrap(), expected[1]);
    }
    let [named, unnamed] = ["d6", "-"].map(|field| {
        Position::<Chess>::from_fen(&format!("4r1k1/8/8/3pP3/8/8/8/4K3 w - {field}")).unwrap()
    });
    assert_eq!(squares(&named), ["d6", "-"]);
    assert_eq!((named, named.key(), named.fen()), (unnamed, unnamed.key(), unnamed.fen()));
}
