//! Whatever is written, in any notation and language, is read back unchanged.

use core_bitboard::{Chess, Game, Position, Xiangqi};
use notation::{Language, Notated, Notation, NotationError, Record, Style};
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

fn random_game<G: Notated>(fen: &str, rng: &mut SmallRng) -> Game<G> {
    let mut game = Game::new(fen.parse().unwrap());
    while game.moves().len() < 80
        && let Some(&mv) = game.position().legal_moves().choose(rng)
    {
        game.play(mv).unwrap();
    }
    game
}

fn games_come_back<G: Notated>(starts: &[&str]) {
    let mut rng = SmallRng::seed_from_u64(4);
    for (&notation, language) in
        G::NOTATIONS.iter().flat_map(|notation| Language::ALL.map(|language| (notation, language)))
    {
        let style = Style::new(notation, language);
        for fen in starts {
            let record = Record::of(&random_game::<G>(fen, &mut rng));
            let pgn = record.to_pgn(style);
            let text = notation::read(pgn.as_bytes()).unwrap().next().unwrap().unwrap();
            for named in [Some(language), None] {
                let read = Record::<G>::resolve(&text, named)
                    .unwrap_or_else(|fault| panic!("{fault}\n{pgn}"));
                assert_eq!((read.start, &read.items), (record.start, &record.items), "{pgn}");
            }
            // Every move that was possible, since the rare ones are seldom chosen.
            for position in record.main_line().positions().iter().take(12) {
                for mv in position.legal_moves() {
                    let word = G::write_move(position, mv, style);
                    assert_eq!(
                        G::read_move(position, &word, language),
                        Ok(mv),
                        "{word} in {position:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn chess_games_come_back() {
    games_come_back::<Chess>(&[
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "1r2k1r1/1p3pP1/8/2pP4/8/8/p4P2/1R2K1R1 w GBgb c6 0 20",
        "1n4nk/6pp/8/Q1Q5/8/Q1N3N1/1p6/5K2 b - - 0 40",
    ]);
}

#[test]
fn xiangqi_games_come_back_with_tandem_pieces_and_crowded_files() {
    games_come_back::<Xiangqi>(&[
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1",
        "2bak4/r7n/r2a4n/1c7/1cb6/6BC1/7C1/N4A2R/N7R/3K1AB2 w - - 0 1",
        "2P1k4/2P6/2P6/2P6/2P6/6p2/6p2/6p2/6p2/3K2p2 w - - 0 1",
        "4k4/9/2P3P2/2P3P2/2P6/1p5p1/1p5p1/7p1/9/3K5 b - - 0 1",
    ]);
}

#[test]
fn san_names_no_more_of_the_origin_than_it_must() {
    let position = Position::<Chess>::from_fen("1n6/2P3k1/8/8/Q1Q5/8/Q7/4K2R w K").unwrap();
    let read = |text| Chess::read_move(&position, text, Language::default());
    for (given, written) in [
        ("a4b3", "Qa4b3"),
        ("a2b3", "Q2b3"),
        ("Qc4-b3", "Qcb3"),
        ("0-0", "O-O"),
        ("cb8n", "cxb8=N"),
    ] {
        assert_eq!(
            Chess::write_move(&position, read(given).unwrap(), Chess::standard_style()),
            written
        );
    }
    assert_eq!(read("Qb3"), Err(NotationError::Ambiguous));
}

#[test]
fn xiangqi_names_tandem_pieces_by_their_order() {
    let position = Position::<Xiangqi>::from_fen("4k4/9/2P6/2P6/2P6/9/9/8R/8R/3K5 w").unwrap();
    for (given, wxf, chinese) in
        [("i2i5", "R++3", "前车进三"), ("i1a1", "R-.9", "后车平九"), ("c6b6", "27.8", "中兵平八")]
    {
        let mv = Xiangqi::read_move(&position, given, Language::default()).unwrap();
        let written = [Notation::Wxf, Notation::Chinese].map(|notation| {
            Xiangqi::write_move(&position, mv, Style::new(notation, Language::default()))
        });
        assert_eq!(written, [wxf, chinese]);
    }
}
