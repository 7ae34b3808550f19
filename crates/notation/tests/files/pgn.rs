//! PGN, and what people type around it.

use core_bitboard::{Chess, Position, Xiangqi};
use notation::{Notated, Record, Text, Token};

use crate::{read, record, tags, texts, variants, warnings};

#[test]
fn pgn_reads_alike_however_it_is_saved() {
    let text = "[Event \"Köln\"]\n[White \"A \\\"B\\\"\"]\n\n1.e4! {best (by test)} e5 (1...c5 $2) 2. Nf3 1-0\n\n[Event \"2\"]\n1. d2d4 d5\n";
    for bytes in variants(text) {
        let pgn: Vec<String> =
            texts(bytes).iter().map(|game| game.to_pgn(&Position::<Chess>::default())).collect();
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
    let [read] = &texts(game.to_pgn(&Position::<Chess>::default()))[..] else {
        panic!("not one game")
    };
    assert_eq!(read.tags, [("White".to_owned(), "x\"] [Result \"0-1\\".to_owned())]);
    assert_eq!(Record::<Chess>::resolve(read, None).unwrap().main_line().moves().len(), 1);
}

#[test]
fn a_faulty_game_is_named_and_the_next_is_still_read() {
    let file = "1. e4 e5 2. Ke3 *\n[Event \"2\"]\n1. e4 {open\n[Event \"3\"]\n1. d4 (1. c4 Zz9) *\n1. a3 *";
    assert_eq!(
        read::<Chess>(file),
        [
            "move 2. Ke3 (ply 3) is illegal: the king does not move like that",
            "a comment is never closed",
            "1. d4 ( 1. c4 {Zz9} )",
            "1. a3",
        ]
    );
}

#[test]
fn a_bad_first_move_is_not_taken_for_a_title() {
    assert_eq!(read::<Chess>("Round 3. Final\n1. e4 e5"), ["1. e4 e5"]);
    assert_eq!(read::<Chess>("1. ee e5 2. Nf3"), ["move 1. ee (ply 1) is not a move"]);
}

#[test]
fn chess_is_read_as_people_write_it() {
    for moves in [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0",
        "1. e2-e4 e7-e5 2. Ng1-f3 Nb8-c6 3. Bf1-c4 Bf8-c5 4. O-O",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1",
        "1. e4 e5 2. ♘f3 ♞c6 3. ♗c4 ♝c5 4. O-O",
        "1. e4 e5 2. Sf3 Sc6 3. Lc4 Lc5 4. O-O",
        "1. е4 е5 2. Кf3 Kс6 3. Сc4 Cc5 4. 0-0",
    ] {
        assert_eq!(read::<Chess>(moves), ["1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O"], "{moves}");
    }
    assert_eq!(read::<Chess>("1. e4 Z0 2. d4 --"), ["1. e4 -- 2. d4 --"]);
}

#[test]
fn a_whole_game_decides_what_r_means() {
    let start = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n";
    assert_eq!(read::<Chess>(format!("{start}1. Rd1 Rf8")), ["1. Kd1 Kf8"]);
    assert_eq!(read::<Chess>(format!("{start}1. Rd1 Kf8")), ["1. Rd1 Kf8"]);
}

#[test]
fn a_game_may_quote_another_format() {
    for quoting in [
        "[Title \"[DhtmlXQ_red]\"]\n1. e4 *",
        "[Title \"a\"]\n1. e4 {[DhtmlXQ]} *",
        "[Title \"a\"]\n1. e4 {b\nSTART{c} *",
    ] {
        assert_eq!(texts(quoting)[0].tokens[0], Token::Move("e4".to_owned()), "{quoting}");
    }
}

#[test]
fn a_repeated_tag_is_numbered_and_does_not_split_its_game() {
    let text = &texts("EVENT a\nEVENT b\nSTART{\n1. C2.5\n}END")[0];
    let again = texts(text.to_pgn(&Position::<Xiangqi>::default()));
    assert_eq!(again.len(), 1);
    assert_eq!([again[0].tag("Event"), again[0].tag("Event_2")], [Some("a"), Some("b")]);
}

/// A reader that looked back or ahead from each word would need hours for these.
#[test]
fn long_runs_of_words_are_read_in_one_pass() {
    let count = 400_000;
    let renumbered = format!("{} 1. e4 {}", "{}".repeat(count), "1. ".repeat(count));
    assert_eq!(texts(renumbered)[0].tokens.len(), count + 1);
    let marked = format!("1. {}{}", "炮二平五".repeat(count), "!".repeat(count));
    assert_eq!(texts(marked)[0].tokens.len(), count + 1);
}

#[test]
fn limits_are_kept() {
    let nested = |depth| format!("1. e4 {}{}", "( 1. d4 ".repeat(depth), ") ".repeat(depth));
    assert!(read::<Chess>(nested(1000))[0].starts_with("1. e4 ( 1. d4"));
    assert_eq!(
        read::<Chess>(nested(1001)),
        ["variations are nested deeper than the limit of 1000"]
    );

    let endless = std::io::Read::chain("1. e4 {".as_bytes(), std::io::repeat(b'x'));
    let error = notation::read(endless).unwrap().next().unwrap().unwrap_err();
    assert!(error.to_string().contains("16 MiB"), "{error}");
}

#[test]
fn a_comment_stays_with_its_game() {
    let next = "[White \"b\"]\n1. d4 *";
    for (between, first, second) in [
        (" {flag} ; fell\n\n", "1. e4 {flag} {fell}", "1. d4"),
        ("\n{flag\n\nfell}\n", "1. e4 {flag  fell}", "1. d4"),
        ("\n\n{flag}\n\n", "1. e4 {flag}", "1. d4"),
        (" on time (2 left)\n", "1. e4 {on time (2 left)}", "1. d4"),
        ("\n\n{Round 2}\n", "1. e4", "{Round 2} 1. d4"),
        ("\n=======\nVisit our site!\n", "1. e4", "1. d4"),
        ("\u{feff}", "1. e4", "1. d4"),
    ] {
        assert_eq!(read::<Chess>(format!("1. e4 1-0{between}{next}")), [first, second]);
    }
    assert_eq!(read::<Chess>("1. e4 1-0\n\n{last}"), ["1. e4 {last}"]);
    assert_eq!(read::<Chess>("Mine {first}\n1. e4 1-0 1. d4"), ["{first} 1. e4", "1. d4"]);
    assert_eq!(read::<Chess>("[A \"b\"]\n1. e4 1-0\nThe flag fell."), ["1. e4 {The flag fell.}"]);
    assert_eq!(read::<Chess>("1. e4 * {open"), ["1. e4", "a comment is never closed"]);
}

#[test]
fn square_brackets_hold_side_lines_and_remarks() {
    for (typed, read_as) in [
        ("[1. d4 d5]", "( 1. d4 d5 )"),
        ("\n[d4 d5\n(1... f5)]", "( 1. d4 d5 ( 1... f5 ) )"),
        ("[1.d4; 1.c4 [1.f4]]", "( 1. d4 ) ( 1. c4 ( 1. f4 ) )"),
        ("[%clk 0:01]", "{[%clk 0:01]}"),
        ("\n[White is \"better\"]", "{[White is \"better\"]}"),
    ] {
        assert_eq!(
            read::<Chess>(format!("1. e4 {typed} e5")),
            [format!("1. e4 {read_as} 1... e5")]
        );
    }
}

#[test]
fn tags_are_read_with_any_quotes_or_none() {
    for tag in [
        "[White “A. O'Neil”]",
        "[White „A. O'Neil“]",
        "[White «A. O'Neil»]",
        "[White 'A. O'Neil']",
        "[White \"A. O'Neil”]",
        "[White A. O'Neil]",
        "[White: A. O'Neil]",
        "[ White=\"A. O'Neil\" ]",
        "[White \"A. O'Neil\"",
        "[White A. O'Neil\"]",
    ] {
        assert_eq!(tags(format!("{tag}\n1. e4\n{tag}\n1. d4")), ["White=A. O'Neil"; 2], "{tag}");
    }
    assert_eq!(tags("[Event “a [b] c”]"), ["Event=a [b] c"]);
}

#[test]
fn a_game_of_tags_only_is_a_game() {
    assert_eq!(
        tags("[White \"a\"]\n[Result \"1-0\"]\n\n[Round \"2\"]\n[Result \"*\"]\n\n1. e4"),
        ["White=a|Result=1-0", "Round=2|Result=*"]
    );
    assert_eq!(tags("[Red \"a\"]\n[Black \"b\"]\n[Red \"c\"]"), ["Red=a|Black=b", "Red=c"]);
    assert_eq!(tags("[Red \"a\"]\n\n[Event \"b\"]\n[Red \"c\"]"), ["Red=a", "Event=b|Red=c"]);
    assert_eq!(tags("[FEN \"a\"]\n[FEN \"b\"]"), ["FEN=a", "FEN=b"]);
    assert_eq!(tags("[Red \"a\"]\n\n[Note \"b\"]\n\n[Note \"c\"]"), ["Red=a|Note=b|Note=c"]);
}

#[test]
fn move_one_starts_another_game() {
    for file in
        ["1. e4 e5\n\n1. d4", "1.e4 e5 1.d4", "1 e4 e5\n1 d4", "[A \"b\"]\n1. e4 e5\n\n1. d4"]
    {
        assert_eq!(read::<Chess>(file), ["1. e4 e5", "1. d4"], "{file}");
    }
    assert_eq!(read::<Chess>("1. e4\n1. Nf3+=\n1. c4"), ["1. e4", "1. Nf3 $14", "1. c4"]);
    for file in ["1. e4\n\n1... e5", "1. e4\n1. ... e5", "1. e4\n1. e5", "1. e4\n\n1…e5"] {
        assert_eq!(read::<Chess>(file), ["1. e4 e5"], "{file}");
    }
    assert_eq!(read::<Xiangqi>("1. 炮二平五\n1. 马８进７"), ["1. H2-E2 H9-G7"]);
    assert_eq!(read::<Chess>("e4 e5 2. Nf3"), ["1. e4 e5 2. Nf3"]);
}

#[test]
fn a_double_forfeit_is_not_castling() {
    let moves = "1. e4 e5 2. Nf3 Nf6 3. Be2 Be7";
    let forfeit = |end| read::<Chess>(format!("[Result \"0-0\"]\n{moves} {end}")).concat();
    assert_eq!(forfeit("0-0"), moves);
    assert_eq!(read::<Chess>(format!("{moves} 0-0")), [moves]);
    assert_eq!(forfeit("4. 0-0 0-0 {both left}"), format!("{moves} 4. O-O {{both left}}"));
    assert_eq!(forfeit("4. 0-0"), format!("{moves} 4. O-O"));
    assert_eq!(read::<Chess>(format!("{moves} 4. 0-0 0-0")), [format!("{moves} 4. O-O O-O")]);
    assert_eq!(tags("[White \"a\"]\n0-0"), ["White=a|Result=0-0"]);
    assert_eq!(read::<Chess>("[Result \"½-0\"]\n1. e4 ½-0"), ["1. e4"]);
}

#[test]
fn a_file_that_contradicts_itself_gets_a_warning() {
    for (file, warning) in [
        (
            "[Result \"½-½\"]\n1. e4 0 - 1",
            "the Result tag says 1/2-1/2, but the moves end in 0-1, which is taken",
        ),
        ("1. f3 e5 2. g4 Qh4# 1-0", "the result is 1-0, but White is mated"),
        ("1. e4 e5 3. Nf3 Nc6 4. Bb5", "move 2. Nf3 is numbered 3."),
        ("1. e4 e5 2... Nc3", "move 2. Nc3 is numbered 2..."),
        ("1. e4 e5 (2... c5)", "move 1... c5 is numbered 2..."),
        ("5. e4", "move 1. e4 is numbered 5."),
    ] {
        assert_eq!(warnings::<Chess>(file), [warning]);
    }
    let set_up = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b - - 0 1\"]\n";
    for moves in
        ["31... Kd8 32. Ra2 Ke8 33. Ra3", "1. Kd8 Ra2 2. Ke8", "1. Kd8 2. Ra2 3. Ke8 4. Ra3"]
    {
        assert_eq!(warnings::<Chess>(format!("{set_up}{moves}")), [""; 0], "{moves}");
    }
}

#[test]
fn annotation_signs_become_glyphs() {
    for (signs, read_as) in [
        ("⩲", "$14"),
        ("!?∞", "$5 $13"),
        (" N", "$146"),
        ("N", "$146"),
        ("!N±", "$1 $146 $16"),
        ("→", "$40"),
        (" ↑ D", "$36 $220"),
        ("+-", "$18"),
        ("+/-", "$16"),
        ("=", "$10"),
        (" + =/∞", "$44"),
        ("★", "{★}"),
    ] {
        assert_eq!(read::<Chess>(format!("1. c4{signs} *")), [format!("1. c4 {read_as}")]);
    }
    assert_eq!(read::<Chess>("1. c4 (⌓1. d4)"), ["1. c4 ( $142 1. d4 )"]);
    let promotion = "[FEN \"8/P7/1k6/8/8/8/8/4K3 w - - 0 1\"]\n1.";
    for knight in ["a8N", "a8=N+", "a7a8N", "a8N+"] {
        assert_eq!(read::<Chess>(format!("{promotion} {knight}")), ["1. a8=N+"]);
    }
    assert_eq!(read::<Chess>(format!("{promotion} a8N++-")), ["1. a8=N+ $18"]);
}

#[test]
fn a_slip_costs_only_the_rest_of_its_side_line() {
    for (typed, read_as) in [
        (
            "(1. d4 d5 2. Ke3 e6 (2... c6) {c}) (1. c4)",
            "( 1. d4 d5 {2. Ke3 e6 ( 2... c6 ) c} ) ( 1. c4 )",
        ),
        ("({or} 1. e5! d5)", "{or} {1. e5 $1 d5}"),
        ("(1. d4 (1. d5) d5)", "( 1. d4 {1. d5} 1... d5 )"),
        ("((1. c4) 1. d4)", "( {1. c4} 1. d4 )"),
    ] {
        let file = format!("1. e4 {typed} 1... e5 2. Nf3");
        assert_eq!(read::<Chess>(&file), [format!("1. e4 {read_as} 1... e5 2. Nf3")]);
        assert!(matches!(&record::<Chess>(file).warnings[..], [slip] if slip.is_fault()));
    }
    assert_eq!(read::<Chess>("1. Sf3 (1. Lf3) Sf6"), ["1. Nf3 {1. Lf3} 1... Nf6"]);
}

#[test]
fn the_ordinary_variants_have_many_names() {
    let game = |variant| read::<Chess>(format!("[Variant \"{variant}\"]\n1. e4")).concat();
    for variant in ["Regular", "Classical", "From Position", "Chess 960", "wild/fr", "?"] {
        assert_eq!(game(variant), "1. e4");
    }
    assert_eq!(game("Atomic"), "the variant \"Atomic\" is not chess");
}

#[test]
fn a_fen_is_written_with_its_set_up_tag() {
    let fen = "[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n";
    for before in ["", "[SetUp \"0\"]\n"] {
        let pgn = record::<Chess>(format!("{before}{fen}")).to_pgn(Chess::standard_style());
        assert_eq!(pgn, format!("[SetUp \"1\"]\n{fen}[Result \"*\"]\n\n*\n\n"));
    }
}
