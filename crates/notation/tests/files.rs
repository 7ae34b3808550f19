//! Reading and writing EPD and PGN, as people really save them.

use core_bitboard::{Chess, Game, Position, Xiangqi};
use notation::pgn::{Text, Token};
use notation::{Notated, NotationError, epd, pgn};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use tempfile::NamedTempFile;

fn saved(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    file
}

/// The same text as other editors and systems save it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1 = text.chars().map(|sign| sign as u8).collect();
    let others = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        format!("\u{feff}{text}"),
        format!("My collection\n\n{text}"),
        text.trim_end().to_owned(),
    ];
    others.map(String::into_bytes).into_iter().chain([utf16, latin1]).collect()
}

fn games(bytes: impl AsRef<[u8]>) -> Vec<Text> {
    pgn::read(saved(bytes).path()).unwrap().map(Result::unwrap).collect()
}

#[test]
fn epd_reads_alike_however_it_is_saved() {
    let text = "# endings\n4k3/8/8/8/8/8/8/R3K3 w Q - bm O-O-O; id \"tür; 1\";\n4k3/8/8/8/8/8/8/R3K3 b - - 4 9 ;D1 5 ;D2 80\n";
    for bytes in variants(text) {
        let records = epd::read::<Chess>(saved(bytes).path()).unwrap().map(Result::unwrap);
        let found: Vec<String> = records
            .map(|record| format!("{:?} {:?}", record.position, record.operations))
            .collect();
        assert_eq!(
            found,
            [
                r#"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1 [("bm", "O-O-O"), ("id", "tür; 1")]"#,
                r#"4k3/8/8/8/8/8/8/R3K3 b - - 4 9 [("D1", "5"), ("D2", "80")]"#,
            ]
        );
    }
}

#[test]
fn a_bad_epd_line_is_named() {
    let error = epd::read::<Chess>(saved("\n8/8/8/8/8/8/8/K7 w - -\n").path())
        .unwrap()
        .next()
        .unwrap()
        .unwrap_err();
    assert_eq!(error.to_string(), "line 2: Black has no king");
}

#[test]
fn pgn_reads_alike_however_it_is_saved() {
    let text = "[Event \"Köln\"]\n[White \"A \\\"B\\\"\"]\n\n1.e4! {best (by test)} e5 (1...c5 $2) 2. Nf3 1-0\n\n[Event \"2\"]\n1. d2d4 d5\n";
    for bytes in variants(text) {
        let pgn: Vec<String> =
            games(bytes).iter().map(|game| game.to_pgn(&Position::<Chess>::default())).collect();
        assert_eq!(
            pgn,
            [
                "[Event \"Köln\"]\n[White \"A \\\"B\\\"\"]\n\n1. e4 $1 {best (by test)} 1... e5 ( 1... c5 $2 ) 2. Nf3 1-0\n\n",
                "[Event \"2\"]\n\n1. d2d4 d5 *\n\n",
            ]
        );
    }
}

#[test]
fn hostile_names_and_comments_stay_text() {
    let mut game = Text::default();
    game.tags = vec![("White".to_owned(), "x\"]\n[Result \"0-1\\".to_owned())];
    game.tokens =
        vec![Token::Comment("} 1-0\n[Event \"y\"] {".to_owned()), Token::Move("e4".to_owned())];
    let [read] = &games(game.to_pgn(&Position::<Chess>::default()))[..] else {
        panic!("not one game")
    };
    assert_eq!(read.tags, [("White".to_owned(), "x\"] [Result \"0-1\\".to_owned())]);
    assert_eq!(read.main_line::<Chess>(9).unwrap().moves().len(), 1);
}

#[test]
fn a_bad_move_is_named() {
    let error = games("\n[Event \"?\"]\n1. e4 e5 2. Ke3")[0].main_line::<Chess>(9).unwrap_err();
    assert_eq!(error.to_string(), "the game on line 2: move 2, \"Ke3\", is illegal");
}

#[test]
fn san_names_no_more_of_the_origin_than_it_must() {
    let position = Position::<Chess>::from_fen("1n6/2P3k1/8/8/Q1Q5/8/Q7/4K2R w K").unwrap();
    for (given, written) in [
        ("a4b3", "Qa4b3"),
        ("a2b3", "Q2b3"),
        ("Qc4-b3", "Qcb3"),
        ("0-0", "O-O"),
        ("cb8n", "cxb8=N"),
    ] {
        assert_eq!(
            Chess::write_move(&position, Chess::read_move(&position, given).unwrap()),
            written
        );
    }
    assert_eq!(Chess::read_move(&position, "Qb3"), Err(NotationError::Ambiguous));
}

fn random_games_come_back<G: Notated>() {
    let mut rng = SmallRng::seed_from_u64(4);
    for _ in 0..40 {
        let (mut game, mut text) = (Game::<G>::default(), Text::default());
        while game.moves().len() < 200
            && let Some(&mv) = game.position().legal_moves().choose(&mut rng)
        {
            text.tokens.push(Token::Move(G::write_move(game.position(), mv)));
            game.play(mv).unwrap();
        }
        assert_eq!(
            games(text.to_pgn(&game.positions()[0]))[0].main_line(usize::MAX).unwrap(),
            game
        );
    }
}

#[test]
fn random_games_are_read_back_unchanged() {
    random_games_come_back::<Chess>();
    random_games_come_back::<Xiangqi>();
}
