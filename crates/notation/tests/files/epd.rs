//! EPD, and lines of a position with moves.

use core_bitboard::{Chess, Xiangqi};
use notation::{Language, epd};

use crate::{read, saved, variants};

const ROOK: &str = "4k3/8/8/8/8/8/8/R3K3 w - -";

fn only(line: &str) -> epd::Record<Chess> {
    epd::read(saved(line).path()).unwrap().next().unwrap().unwrap()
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
fn operations_are_read_despite_slips() {
    for operations in [
        "bm Ra8+; dm 2; id \"a b\";",
        "- bm Ra8; dm 2; id a b",
        "- 0 1 bm Ra8 + dm 2 id \"a b\"",
        "; id “a b” bm 1. Ra8!! #2\0",
        "c0 \"I am sure\" bm\tRa8+-; 00:00; c1 I am sure; dm #2; id \"a b\"",
    ] {
        let record = only(&format!("{ROOK} {operations}\n"));
        let best = record.moves("bm", Language::default()).unwrap();
        assert_eq!(best.iter().map(ToString::to_string).collect::<Vec<_>>(), ["a1a8"]);
        assert_eq!((record.mate(), record.operand("id")), (Ok(Some(2)), Some("a b")));
        assert_eq!(record.operand("am"), None, "{operations}");
    }
}

#[test]
fn a_mate_count_may_be_negative_but_not_zero() {
    let mate = |operation| only(&format!("{ROOK} {operation};")).mate().ok();
    assert_eq!(["bm #3", "bm #-3", "dm -3"].map(mate), [3, -3, -3].map(|moves| Some(Some(moves))));
    assert_eq!(["bm Ra8#", "dm 0", "dm soon"].map(mate), [Some(None), None, None]);
    assert!(only(&format!("{ROOK} bm +;")).moves("bm", Language::default()).is_err());
}

#[test]
fn counters_come_from_hmvc_and_fmvn() {
    let fen = |line: &str| only(line).position.fen();
    assert_eq!(fen(&format!("{ROOK} hmvc 90; fmvn 80;")), format!("{ROOK} 90 80"));
    assert_eq!(fen("4k3/8/8/8/8/8/8/R3K3 w fmvn 7"), format!("{ROOK} 0 7"));
}

#[test]
fn no_perft_count_is_hidden() {
    let record = only("4k3/8/8/8/8/8/8/R3K3 w Q D1 16 D2 71 ;D3: 1 ;8902");
    assert_eq!(
        format!("{:?}", record.operations),
        r#"[("D1", "16"), ("D2", "71"), ("D3:", "1"), ("8902", "")]"#
    );
    let wrapped = saved(format!("{ROOK} ;D1 15\n;D2 66\n"));
    assert!(epd::read::<Chess>(wrapped.path()).unwrap().nth(1).unwrap().is_err());
}

#[test]
fn moves_after_a_position_are_played() {
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    for line in [
        format!("{start} moves h2e2 h9g7"),
        format!("position fen {start} - - 0 1 moves h2e2 h9g7"),
        format!("{start} 1. 炮二平五 马８进７"),
        "position startpos moves h2e2 h9g7".to_owned(),
    ] {
        assert_eq!(read::<Xiangqi>(format!("{line}\n{line}")), ["1. H2-E2 H9-G7"; 2], "{line}");
    }
    let after = only(&format!("{ROOK} moves a1a2 e8d8; id x")).position;
    assert_eq!(after.fen(), "3k4/8/8/8/8/8/R7/4K3 w - - 2 2");
}
