//! Writing XQF and DhtmlXQ.

use core_bitboard::Xiangqi;
use notation::{Exported, NullMoveError, Record};

use crate::{movetext, record};

type Writer = fn(&Record<Xiangqi>) -> Result<Exported, NullMoveError>;
const WRITERS: [Writer; 2] = [Record::to_xqf, Record::to_dhtmlxq];

#[test]
fn a_game_comes_back_with_its_position_comments_and_variations() {
    for pgn in [
        "[Red \"张三\"]\n{序\n二} 1. h2e2 {中炮} (1. c3c4 g6g5 (1... b7c7 {卒底炮} 2. h2e2)) (1. c0e2) \
         h9g7 (1... h7e7 2. h0g2) 2. h0g2 0-1",
        "[FEN \"3k5/9/9/9/2P6/2P6/9/9/9/R3K4 b - - 0 1\"]\n1... d9d8 2. c5d5 1/2-1/2",
    ] {
        let game = record::<Xiangqi>(pgn);
        for write in WRITERS {
            let again = record::<Xiangqi>(write(&game).unwrap().bytes);
            assert_eq!((again.start, &again.items), (game.start, &game.items));
            assert_eq!((again.players(), again.result), (game.players(), game.result));
        }
    }
}

#[test]
fn dhtmlxq_has_the_usual_order_of_pieces_and_numbering_of_lines() {
    let game = record::<Xiangqi>("1. h2e2 h9g7 {a} (1... h7e7 {b})");
    assert_eq!(
        String::from_utf8(game.to_dhtmlxq().unwrap().bytes).unwrap(),
        "[DhtmlXQ]\n[DhtmlXQ_result]未知[/DhtmlXQ_result]\n\
         [DhtmlXQ_binit]8979695949392919097717866646260600102030405060708012720323436383[/DhtmlXQ_binit]\n\
         [DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]\n[DhtmlXQ_comment2]a[/DhtmlXQ_comment2]\n\
         [DhtmlXQ_move_0_2_1]7242[/DhtmlXQ_move_0_2_1]\n[DhtmlXQ_comment1_2]b[/DhtmlXQ_comment1_2]\n\
         [/DhtmlXQ]\n"
    );
}

#[test]
fn text_in_dhtmlxq_stays_text() {
    let game = record::<Xiangqi>("[Red \"<b>\"]\n1. h2e2 {[/DhtmlXQ] a||b}");
    let again = record::<Xiangqi>(game.to_dhtmlxq().unwrap().bytes);
    assert_eq!(again.tag("Red"), Some("＜b＞"));
    assert_eq!(movetext(again), "1. H2-E2 {［/DhtmlXQ］ a｜｜b}");
}

#[test]
fn what_a_format_cannot_hold_is_named() {
    let game = record::<Xiangqi>(
        "[White \"一二三四五六七八\"]\n[Round \"3\"]\n[Site \"?\"]\n[Mood \"good\"]\n1. h2e2! ({or} 1. c3c4)",
    );
    let Exported { bytes, omitted_tags, shortened_tags, .. } = game.to_xqf().unwrap();
    assert_eq!(
        (omitted_tags.join(" "), shortened_tags.concat()),
        ("Round Mood".into(), "Red".into())
    );
    assert_eq!(record::<Xiangqi>(&bytes).tag("Red"), Some("一二三四五六七"));
    assert_eq!(movetext(record::<Xiangqi>(bytes)), "1. H2-E2 {!} ( 1. C3-C4 {or} )");
    assert_eq!(game.to_dhtmlxq().unwrap().omitted_tags, ["Mood"]);
    assert!(WRITERS.iter().all(|write| write(&record("1. h2e2 --")).is_err()));
}
