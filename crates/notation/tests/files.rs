//! Reading game files, as people really save them.

use core_bitboard::{Chess, Position, Xiangqi};
use encoding_rs::{BIG5, GBK};
use notation::{Notated, Record, Text, Token, epd};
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

fn texts(bytes: impl AsRef<[u8]>) -> Vec<Text> {
    notation::read(bytes.as_ref()).unwrap().map(Result::unwrap).collect()
}

/// Each game's moves in the standard style, or its fault.
fn read<G: Notated>(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let records = texts(bytes).into_iter().map(|text| Record::<G>::resolve(&text, None));
    records
        .map(|record| {
            record.map_or_else(
                |fault| fault.to_string(),
                |record| {
                    let mut text = Text::default();
                    text.tokens.extend(record.tokens(G::standard_style()));
                    text.movetext(&record.start)
                },
            )
        })
        .collect()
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
            "move 1... Zz9 (ply 2, in a variation) is not a move",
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
fn xiangqi_is_read_in_every_notation_encoding_and_container() {
    let (simplified, traditional) =
        ("1. 炮二平五 马８进７\r\n2. 马二进三", "1. 炮二平五 馬８進７\n2. 傌二進三");
    let files: [&[u8]; 8] = [
        simplified.as_bytes(),
        &GBK.encode(simplified).0,
        &BIG5.encode(traditional).0,
        b"1. C2=5 h8+7 2. N2+3",
        b"1. Che2 Hg7 2. Hg2",
        b"[Variant \"Xiangqi\"]\n1. Che3 Hg8 2. Hg3",
        b"FORMAT WXF\nSTART{\n 1. C2.5 H8+7 2. H2+3\n}END",
        b"<p>[DhtmlXQ]\n[DhtmlXQ_movelist]774770627967[/DhtmlXQ_movelist]\n[/DhtmlXQ]</p>",
    ];
    for file in files {
        assert_eq!(read::<Xiangqi>(file), ["1. H2-E2 H9-G7 2. H0-G2"], "{}", file.escape_ascii());
    }
    assert_eq!(read::<Xiangqi>("1. K2.5 P8+7 2. T1+1"), ["1. H2-E2 H9-G7 2. I0-I1"]);
}

#[test]
fn xqf_keeps_its_comments_and_variations_and_is_not_misread_when_cut() {
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(b"XQ\x0a");
    file[16..48].fill(0xff);
    // A chariot and both generals, each as ten times its file plus its rank.
    (file[16], file[20], file[36]) = (0, 30, 49);
    file.extend([0, 0, 0xf0, 0, 0, 0, 0, 0]);
    file.extend([24, 32 + 8, 0x0f, 0, 2, 0, 0, 0, b'o', b'k']);
    file.extend([24, 32 + 9, 0, 0, 0, 0, 0, 0]);
    assert_eq!(read::<Xiangqi>(&file), ["1. A0-A8 {ok} ( 1. A0-A9 )"]);
    assert_eq!(
        read::<Xiangqi>(&file[..file.len() - 5]),
        ["the XQF moves are damaged or cut short"]
    );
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
    assert_eq!(texts(marked)[0].tokens.len(), count);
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
