//! CCBridge's CBR, CBF and CBL.

use core_bitboard::Xiangqi;

use crate::{read, record, tags, variants};

const MOVES: &str = "{残局} 1. A0-A8 {好} ( 1. A0-A9 E9-E8 ) 1... E9-F9";

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// [`MOVES`], played with a chariot and both generals. Unused bytes hold rubbish, as in real files.
fn cbr(version: u8, title: &str) -> Vec<u8> {
    let (title_at, side) = if version == 1 { (52, 1856) } else { (180, 2112) };
    let mut file = b"CCBridge Record\0\0\0\0".to_vec();
    file.push(version);
    file.resize(side + 102, 0);
    let title = utf16(&format!("{title}\0junk"));
    file[title_at..][..title.len()].copy_from_slice(&title);
    file[side] = 1;
    (file[side + 8 + 81], file[side + 8 + 84], file[side + 8 + 4]) = (0x11, 0x15, 0x25);
    if version == 2 {
        file[2076] = 1;
    }
    let point = |(x, y): (u8, u8)| if version == 1 { 16 * x + y } else { 9 * y + x };
    for (flags, from, to, comment) in [
        (4, (0, 0), (0, 0), "残局"),
        (4 | 2, (0, 9), (0, 1), "好"),
        (1, (4, 0), (5, 0), ""),
        (0, (0, 9), (0, 0), ""),
        (1, (4, 0), (4, 1), ""),
    ] {
        file.extend([flags, 0, point(from), point(to)]);
        if flags & 4 != 0 {
            file.extend((utf16(comment).len() as u32).to_le_bytes());
            file.extend(utf16(comment));
        }
    }
    file
}

/// A library of these blocks, and of entries with their flags, first block and size.
fn cbl(entries: &[(u32, u32, usize)], blocks: &[(usize, &[u8])]) -> Vec<u8> {
    let mut file = b"CCBridgeLibrary\0\x03".to_vec();
    let first_block = 66_624 + 276 * 8;
    file.resize(first_block, 0);
    file[60] = 8;
    for (index, &(flags, block, size)) in entries.iter().enumerate() {
        let words = [flags, block, size.div_ceil(4096) as u32, size as u32].map(u32::to_le_bytes);
        file[66_624 + 276 * index..][..16].copy_from_slice(&words.concat());
    }
    for (block, bytes) in blocks {
        file.resize(first_block + 4096 * block, 0);
        file.extend(*bytes);
    }
    file
}

#[test]
fn both_versions_of_cbr_keep_comments_and_variations() {
    for (version, result) in [(1, "*"), (2, "1-0")] {
        let file = cbr(version, "例一");
        assert_eq!(read::<Xiangqi>(&file), [MOVES]);
        assert_eq!(tags(&file), ["Title=例一|FEN=4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 1"]);
        assert_eq!(record::<Xiangqi>(&file).result, result);
        assert_eq!(
            read::<Xiangqi>(&file[..file.len() - 4]),
            ["the CBR moves are damaged or cut short"]
        );
        assert_eq!(read::<Xiangqi>(&file[..999]), ["the CBR header is cut short"]);
    }
    assert_eq!(read::<Xiangqi>(cbr(3, "")), ["CBR version 3 is not known"]);
}

#[test]
fn a_library_is_read_in_the_order_of_its_index() {
    let (first, mut long, mut page) = (cbr(2, "一"), cbr(2, "二"), cbr(2, "序"));
    // A comment of 6,000 bytes on the last move makes it span three blocks.
    let last = long.len() - 4;
    long[last] |= 4;
    long.extend(6000_u32.to_le_bytes().into_iter().chain(utf16(&"x".repeat(3000))));
    page.truncate(2120);
    page.resize(2218, 0);
    let entries =
        [(7, 4, page.len()), (7, 3, first.len()), (5, 3, first.len()), (7, 0, long.len())];
    let file = cbl(&entries, &[(0, &long), (3, &first), (4, &page)]);
    let long_moves = MOVES.replace("E9-E8", &format!("E9-E8 {{{}}}", "x".repeat(3000)));
    assert_eq!(read::<Xiangqi>(&file), ["it is a page of text without a game", MOVES, &long_moves]);
    assert_eq!(
        read::<Xiangqi>(&file[..file.len() - 1]),
        ["the library is cut short", MOVES, &long_moves]
    );
}

#[test]
fn a_library_that_cannot_be_read_is_refused_by_name() {
    let refusal = |bytes: &[u8]| notation::read(bytes).err().unwrap().to_string();
    assert!(
        refusal(b"CCBridge\x15\0\0\0\x01\0\0\0").contains("(CBL), but of the older, compressed")
    );
    assert!(refusal(&cbl(&[], &[])[..67_000]).contains("cut short"));
}

#[test]
fn cbf_reads_alike_however_it_is_saved() {
    let xml = r#"<?xml version="1.0" encoding="UTF-8"?>
<ChineseChessRecord Version="1.0">
 <Head><Name>A &amp; B</Name><Site /><RecordResult>2</RecordResult>
  <FEN>4k4/9/9/9/9/9/9/9/9/R2K5 w - - 0 1</FEN></Head>
 <MoveList>
  <Move value="00-00">&#x6b8b;&#23616;</Move>
  <Move value="09-01" branch="1"><![CDATA[<b>]]></Move>
  <Move value="40-50" end="1" />
  <Move value="09-00" />
  <Move value="40-41" end="1" />
 </MoveList>
</ChineseChessRecord>
"#;
    for file in variants(xml) {
        assert_eq!(read::<Xiangqi>(&file), [MOVES.replace('好', "<b>")]);
        let game = record::<Xiangqi>(file);
        assert_eq!((game.tag("Title"), game.result), (Some("A & B"), "0-1"));
    }
    assert_eq!(read::<Xiangqi>(xml.repeat(2)).len(), 2);
    assert_eq!(read::<Xiangqi>(&xml[..300]), ["the CBF is damaged: it is cut short"]);
    assert!(read::<Xiangqi>(xml.replace(" branch=\"1\"", ""))[0].contains("moves follow the end"));
}
