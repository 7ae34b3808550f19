//! Keys, reading and building.

use std::io::Cursor;
use std::path::Path;

use book::{Book, Booked, Builder};
use core_bitboard::{Chess, Coordinates, Game, Position, Xiangqi};

fn after<G: Booked>(moves: &str) -> Position<G> {
    let mut game = Game::default();
    moves.split_whitespace().for_each(|text| game.play_text(text, Coordinates::Standard).unwrap());
    *game.position()
}

fn listed<G: Booked>(bytes: &[u8], position: &Position<G>) -> String {
    format!("{:?}", Book::new(Cursor::new(bytes)).unwrap().moves(position).unwrap())
}

#[test]
fn chess_keys_are_those_of_the_polyglot_specification() {
    for (moves, key) in [
        ("", 0x463b_9618_1691_fc9c),
        ("e2e4", 0x823c_9b50_fd11_4196),
        ("e2e4 d7d5 e4e5 f7f5", 0x22a4_8b5a_8e47_ff78),
        ("e2e4 d7d5 e4e5 f7f5 e1e2 e8f7", 0x00fd_d303_c946_bdd9),
        ("a2a4 b7b5 h2h4 b5b4 c2c4 b4c3 a1a3", 0x5c3f_9b82_9b27_9560),
        // The pawn that could take en passant is pinned.
        ("e2e4 e7e5 g1f3 d8e7 f3e5 a7a6 e5f3 a6a5 e4e5 f7f5", 0x709a_2add_1b84_cfe6),
    ] {
        assert_eq!(Chess::key(&after(moves)), key, "{moves}");
    }
}

#[test]
fn castling_is_read_in_both_spellings_and_illegal_moves_are_left_out() {
    let position: Position<Chess> = "4k3/8/8/8/8/8/8/R3K2R w KQ".parse().unwrap();
    let entry = |code: u16| {
        [&Chess::key(&position).to_be_bytes()[..], &code.to_be_bytes(), &[0, 9, 0, 0, 0, 0]]
            .concat()
    };
    let (e1h1, e1c1, e1e8) = (4 << 6 | 7, 4 << 6 | 2, 4 << 6 | 60);
    assert_eq!(
        listed(&[e1h1, e1c1, e1e8].map(entry).concat(), &position),
        "[(e1g1, 9), (e1c1, 9)]"
    );
}

#[test]
fn large_weights_keep_their_proportions_and_rare_moves_are_dropped() {
    let (start, mut builder) = (Position::<Chess>::default(), Builder::default());
    for (text, games) in [("d2d4", 2), ("e2e4", 4), ("g2g4", 1)] {
        let mv = start.parse_move(text, Coordinates::Standard).unwrap();
        (0..games).for_each(|_| builder.add(&start, mv, 60_000));
    }
    assert_eq!(listed(&builder.to_bytes(2), &start), "[(e2e4, 60000), (d2d4, 30000)]");
}

#[test]
fn a_xiangqi_book_of_version_1_keeps_its_meaning() {
    let bytes =
        std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/xiangqi-v1.book"))
            .unwrap();
    assert_eq!(listed(&bytes, &after::<Xiangqi>("")), "[(h2e2, 4), (c3c4, 2)]");
    assert_eq!(listed(&bytes, &after::<Xiangqi>("h2e2")), "[(h7e7, 3), (h9g7, 1)]");
    assert_eq!(listed(&bytes, &after::<Xiangqi>("a0a1")), "[]");
}

#[test]
fn an_xqwizard_book_is_read_for_either_side_and_in_the_mirror() {
    let entry = |key: u32, from: u8, to: u8| [&key.to_le_bytes()[..], &[from, to, 9, 0]].concat();
    // The start has the first key, and the second adds Black's turn to it.
    let (start, black_starts) = (0x0526_56d5, 0x0526_56d5 ^ 0x671e_068a);
    let book = [entry(start, 0xaa, 0xa7), entry(black_starts, 0x3a, 0x59)].concat();
    assert_eq!(listed(&book, &after::<Xiangqi>("")), "[(h2e2, 9)]");
    assert_eq!(listed(&book, &after::<Xiangqi>("").after_null_move().unwrap()), "[(h9g7, 9)]");
    assert_eq!(listed(&book, &after::<Xiangqi>("a0a1")), "[]");

    let reply = entry(0xeb50_5d7d, 0x3a, 0x59);
    assert_eq!(listed(&reply, &after::<Xiangqi>("h2e2")), "[(h9g7, 9)]");
    assert_eq!(listed(&reply, &after::<Xiangqi>("b2e2")), "[(b9c7, 9)]");
    assert!(Book::<Xiangqi, _>::new(Cursor::new(&book[..15])).is_err());
}

#[test]
fn other_files_are_refused() {
    let as_chess =
        |bytes: &[u8]| Book::<Chess, _>::new(Cursor::new(bytes)).err().unwrap().to_string();
    assert_eq!(as_chess(b"[Event \"a text\"]1. e4 e5 2. f4 *"), "it is not a Polyglot book");
    assert_eq!(as_chess(&[7; 33]), "it is cut short, or is not a Polyglot book");
    assert_eq!(as_chess(&Builder::<Xiangqi>::default().to_bytes(1)), "it is not a Polyglot book");
    assert!(Book::<Xiangqi, _>::new(Cursor::new([7; 32])).is_err());
}
