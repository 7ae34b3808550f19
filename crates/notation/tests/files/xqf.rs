//! XQF. These tests matter most at the shipped optimisation, where a compiler has miscompiled it.

use core_bitboard::Xiangqi;
use encoding_rs::GBK;

use crate::{read, record, tags};

/// An unscrambled file with a chariot and both generals, each as ten times its file plus its rank.
fn file(records: &[&[u8]]) -> Vec<u8> {
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(b"XQ\x0a");
    file[16..48].fill(0xff);
    (file[16], file[20], file[36]) = (0, 30, 49);
    file.extend(records.concat());
    file
}

const START: &[u8] = &[0, 0, 0xf0, 0, 0, 0, 0, 0];
const FIRST: &[u8] = &[24, 32 + 8, 0x0f, 0, 2, 0, 0, 0, b'o', b'k'];

#[test]
fn comments_and_variations_are_kept_and_a_cut_file_is_not_misread() {
    let file = file(&[START, FIRST, &[24, 32 + 9, 0, 0, 0, 0, 0, 0]]);
    assert_eq!(read::<Xiangqi>(&file), ["1. A0-A8 {ok} ( 1. A0-A9 )"]);
    for cut in [5, 8] {
        let cut = &file[..file.len() - cut];
        assert_eq!(read::<Xiangqi>(cut), ["the XQF moves are damaged or cut short"]);
    }
}

#[test]
fn a_side_line_off_the_board_costs_only_itself() {
    let file = file(&[START, FIRST, &[24, 200, 0, 0, 0, 0, 0, 0]]);
    assert_eq!(read::<Xiangqi>(&file), ["1. A0-A8 {ok} {a0??}"]);
}

#[test]
fn past_a_fork_a_slip_in_the_first_branch_costs_only_that_branch() {
    let illegal: &[u8] = &[24 + 49, 32 + 47, 0, 0, 0, 0, 0, 0];
    let first = |flags| [24, 32 + 8, flags, 0, 0, 0, 0, 0];
    let forked = file(&[START, &first(0xff), illegal, &[24, 32 + 9, 0, 0, 0, 0, 0, 0]]);
    assert_eq!(read::<Xiangqi>(&forked), ["1. A0-A8 ( 1. A0-A9 ) {e9e7}"]);
    assert!(record::<Xiangqi>(forked).warnings[0].is_fault());
    assert!(read::<Xiangqi>(file(&[START, &first(0xf0), illegal]))[0].contains("is illegal"));
}

#[test]
fn a_diagram_needs_no_moves() {
    let mut file = file(&[START]);
    assert_eq!(record::<Xiangqi>(&file).start.fen(), "4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 1");
    file[16] = 9;
    assert_eq!(record::<Xiangqi>(&file).start.fen(), "R3k4/9/9/9/9/9/9/9/9/3K5 b - - 0 1");
}

#[test]
fn an_empty_board_without_moves_is_a_page_of_text() {
    let mut file = file(&[START]);
    file[16..48].fill(0xff);
    assert_eq!(read::<Xiangqi>(&file), ["it is a page of text without a game"]);
    file.extend([24, 32 + 8, 0, 0, 0, 0, 0, 0]);
    assert_eq!(read::<Xiangqi>(&file), ["Red has no general"]);
}

#[test]
fn a_string_ends_with_its_field() {
    let mut file = file(&[START]);
    for (start, length, text) in
        [(288, 40, "广州市文化公园中"), (304, 9, "甲\0旧的"), (464, 10, "乙&nbsp;丙")]
    {
        let text = GBK.encode(text).0;
        let kept = text.len().min(15);
        file[start] = length;
        file[start + 1..][..kept].copy_from_slice(&text[..kept]);
    }
    assert!(tags(file)[0].starts_with("Site=广州市文化公园|Red=甲|Annotator=乙 丙|FEN="));
}

#[test]
fn a_scrambled_body_of_any_length_is_read() {
    // With bytes 12 to 15 at zero, only the stream key and the offset of 767 are in force.
    let key = [0xff, 0x5a, 0xc3, 0x7e];
    let stream = b"[(C) Copyright Mr. Dong Shiwei.]".iter().zip(key.iter().cycle());
    let mask: Vec<u8> = stream.map(|(text, key)| text & key).collect();
    for length in 1..600_u32 {
        let comment: String = ('a'..='w').cycle().take(length as usize).collect();
        let records: [&[u8]; 4] = [
            &[0, 0, 0xa0, 0],
            &(length + 767).to_le_bytes(),
            comment.as_bytes(),
            &[24, 32 + 8, 0, 0],
        ];
        let mut file = file(&records);
        file[2] = 11;
        file[8..12].copy_from_slice(&key);
        for (byte, mask) in file[1024..].iter_mut().zip(mask.iter().cycle()) {
            *byte = byte.wrapping_add(std::hint::black_box(*mask));
        }
        assert_eq!(read::<Xiangqi>(&file), [format!("{{{comment}}} 1. A0-A8")]);
    }
}
