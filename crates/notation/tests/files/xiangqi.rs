//! Xiangqi's own text formats.

use core_bitboard::Xiangqi;
use encoding_rs::{BIG5, GBK};

use crate::{read, record, tags, warnings};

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
fn dongping_text_keeps_its_header_prose_and_variations() {
    let game = "标题: 练习\n红方: 甲队 张三\n结果: 黑方胜\n红方姓名: 张三\n \n　　开场白\n【主变: 黑胜】\n\
                1.炮二平五 马８进７ ①\n也可走炮8平5。\n　　2.　马二进三!\n好棋\n2. …………　车９平８\n \n\
                变①接主变第1回合\n{rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b}\n\
                1. …………  炮８平５\n2.马二进三 ②\n变②接变①第2回合\n2.车一进一\n \n棋谱由 example.com 生成\n";
    let moves = "{开场白} 1. H2-E2 H9-G7 {也可走炮8平5。} ( 1... H7-E7 2. H0-G2 ( 2. I0-I1 ) ) \
                 2. H0-G2 $1 {好棋} 2... I9-H9";
    assert_eq!(read::<Xiangqi>(format!("我的棋谱\n{game}{game}")), [moves; 2]);
    assert_eq!(tags(game), ["Title=练习|Red=张三"]);
    assert_eq!((record::<Xiangqi>(game).result, warnings::<Xiangqi>(game)), ("0-1", vec![]));
    assert_eq!(
        warnings::<Xiangqi>("红方：张三\n1.炮二平五 马８进７\n3.马二进三"),
        ["move 2. 马二进三 is numbered 3."]
    );
}

#[test]
fn dongping_text_may_start_from_a_diagram() {
    let empty = "├─┼─┼─┼─┼─┼─┼─┼─┤\n│　│　│　│＼│／│　│　│　│\n".repeat(8);
    let game = record::<Xiangqi>(format!(
        "标题: 残局\n初始局面:\n　 黑方\n┌─┬─┬─[将]-┬─┬─┬─┬─┐\n{empty}(车)-┴─┴─┴-(帅)-┴─┴─┴─┘\n　 红方\n\
         1. ………… 将４进１\n2.车九平六"
    ));
    assert_eq!(game.start.fen(), "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1");
    assert_eq!(crate::movetext(game), "1... D9-D8 2. A0-D0");
}
