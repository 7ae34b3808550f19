//! Guessing the encoding of text that is not UTF-8. Game files never declare theirs.

use encoding_rs::{BIG5, Encoding, GB18030, WINDOWS_1251, WINDOWS_1252};

/// The encoding under which the most Chinese moves appear, if any do. That a text decodes without
/// errors proves nothing: Big5 files are also valid GB18030.
pub(crate) fn by_chinese_moves(bytes: &[u8]) -> Option<&'static Encoding> {
    let moves = |encoding: &'static Encoding| {
        let signs: Vec<char> = encoding.decode_without_bom_handling(bytes).0.chars().collect();
        let is_number = |sign: char| sign.is_numeric() || "一二三四五六七八九".contains(sign);
        signs.windows(2).filter(|pair| "进進退平".contains(pair[0]) && is_number(pair[1])).count()
    };
    let counted = [BIG5, GB18030].map(|encoding| (moves(encoding), encoding));
    counted
        .into_iter()
        .filter(|&(moves, _)| moves > 0)
        .max_by_key(|&(moves, _)| moves)
        .map(|(_, encoding)| encoding)
}

/// A guess from the names and comments alone.
pub(crate) fn by_letters(bytes: &[u8]) -> &'static Encoding {
    // Accented Latin letters mostly stand alone; Chinese and Russian come in runs.
    let runs = bytes.split(u8::is_ascii).map(<[u8]>::len);
    if runs.clone().filter(|&run| run > 1).sum::<usize>() <= runs.filter(|&run| run == 1).count() {
        return WINDOWS_1252;
    }
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    match detector.guess(None, false) {
        guess if guess == BIG5 || guess == WINDOWS_1251 => guess,
        guess if guess.name().starts_with("windows-125") && guess != encoding_rs::WINDOWS_1256 => {
            WINDOWS_1252
        }
        _ => GB18030,
    }
}

/// Decodes a line of a file whose other lines suggest `legacy`. Files that were joined mix
/// encodings, so UTF-8 is believed, unless it is as short as GBK can be by chance.
pub(crate) fn decode(bytes: Vec<u8>, legacy: Option<&'static Encoding>) -> String {
    let is_chinese = legacy.is_some_and(|encoding| !encoding.is_single_byte());
    let bytes = match String::from_utf8(bytes) {
        Ok(text)
            if !is_chinese || text.is_ascii() || text.chars().any(|sign| sign.len_utf8() > 2) =>
        {
            return text;
        }
        Ok(text) => text.into_bytes(),
        Err(error) => error.into_bytes(),
    };
    legacy.unwrap_or(WINDOWS_1252).decode_without_bom_handling(&bytes).0.into_owned()
}
