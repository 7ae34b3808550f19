//! From bytes to text: encodings, compression and control characters.

use std::io::Write;

use core_bitboard::Chess;
use encoding_rs::{BIG5, GBK, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1254};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::{read, saved, tags};

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn zstd(text: &str) -> Vec<u8> {
    compress_to_vec(text.as_bytes(), CompressionLevel::Uncompressed)
}

fn error(bytes: &[u8]) -> String {
    let games = notation::read(bytes).and_then(|games| games.collect::<Result<Vec<_>, _>>());
    games.unwrap_err().to_string()
}

#[test]
fn names_are_read_in_their_encoding() {
    for (encoding, name) in [
        (WINDOWS_1250, "Šťastný, Přemysl, Železná Ruda"),
        (WINDOWS_1251, "Петров, Сергей"),
        (WINDOWS_1254, "Yılmaz, Barış, Eskişehir"),
        (SHIFT_JIS, "さくらチェスクラブ"),
        (BIG5, "臺灣棋王賽"),
        (GBK, "全国象棋个人赛"),
    ] {
        let file = format!("[Event \"{name}\"]\n\n1. e4 *");
        assert_eq!(tags(encoding.encode(&file).0), [format!("Event={name}")]);
    }
}

#[test]
fn joined_files_keep_their_encodings() {
    let file = b"[White \"Fran\xe7ois\"]\n\n1. e4 *\n\n[White \"Fran\xc3\xa7ois\"]\n\n1. e4 *";
    assert_eq!(tags(file), ["White=François"; 2]);
}

#[test]
fn a_named_encoding_is_obeyed() {
    let white = |bytes: &[u8], label: &str| {
        let mut games = notation::read_with_encoding(bytes, label.parse().ok()).unwrap();
        games.next().unwrap().unwrap().tags[0].1.clone()
    };
    assert_eq!(white(b"[Red \"\xd0\xbb\"]", "gbk"), "谢");
    assert_eq!(white("\u{feff}[Red \"谢\"]".as_bytes(), "big5"), "谢");
    assert_eq!(white(b"[\0A\0 \0b\0]\0", "utf-16le"), "b");
    assert!(error(b"[\0A\0 \0b\0]\0").contains("encoding must be named"));
}

#[test]
fn every_member_of_a_packed_file_is_read() {
    let skippable = b"\x50\x2a\x4d\x18\x02\0\0\0ab".to_vec();
    for file in [
        [gzip("1. e4 *\n"), gzip("1. d4 *")].concat(),
        [zstd("1. e4 *\n"), zstd("1. d4 *")].concat(),
        [skippable.clone(), zstd("1. e4 *\n"), skippable, zstd("1. d4 *")].concat(),
    ] {
        assert_eq!(read::<Chess>(file), ["1. e4", "1. d4"]);
    }
    let suite = saved(gzip("4k3/8/8/8/8/8/8/R3K3 w - -"));
    assert_eq!(notation::epd::read::<Chess>(suite.path()).unwrap().flatten().count(), 1);
}

#[test]
fn a_damaged_or_unknown_archive_is_named() {
    for (name, mut file) in [("gzip", gzip("1. e4 e5 *")), ("zstd", zstd("1. e4 e5 *"))] {
        assert!(error(&file[..file.len() - 6]).starts_with(&format!("the {name} data")));
        *file.last_mut().unwrap() ^= 1;
        assert!(error(&file).starts_with(&format!("the {name} data")));
    }
    assert_eq!(error(b"PK\x03\x04\x14\0"), "it is packed with zip: unpack it first");
}

#[test]
fn the_games_before_an_unreadable_line_are_kept() {
    let games = notation::read(&b"1. e4 *\na\0b"[..]).unwrap();
    assert_eq!(games.map(|game| game.is_ok()).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn control_characters_become_spaces() {
    let file = "[White \"a\x1b[2J\u{9b}b\"]\n1. e4 {c\x07d}";
    assert_eq!(tags(file), ["White=a [2J b"]);
    assert_eq!(crate::texts(file)[0].tokens[1], notation::Token::Comment("c d".to_owned()));
}
