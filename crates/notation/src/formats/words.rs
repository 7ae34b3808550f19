//! The words between a game's tags and its end: numbers, moves, marks and results.

use std::borrow::Cow;

use crate::Token;

const MARKS: [char; 2] = ['!', '?'];
const CHINESE_DIRECTIONS: [char; 4] = ['进', '進', '退', '平'];

/// Annotations that people write as signs, with their numbers.
const GLYPHS: [(&str, u8); 21] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("+=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("⩱", 15),
    ("+/-", 16),
    ("±", 16),
    ("-/+", 17),
    ("∓", 17),
    ("+-", 18),
    ("-+", 19),
    ("+/=", 14),
    ("=/+", 15),
];

/// The word with full-width letters, digits and signs made plain.
pub(super) fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from((sign as u32 - 0xfee0) as u8),
        '–' | '−' => '-',
        '…' | '、' => '.',
        _ => sign,
    };
    word.chars().map(narrow).collect::<String>().into()
}

/// The standard spelling of a word that may be a result.
pub(super) fn result(word: &str) -> Option<&str> {
    match word {
        "½-½" | "1/2" | "0.5-0.5" | "½:½" => Some("1/2-1/2"),
        "1:0" => Some("1-0"),
        "0:1" => Some("0-1"),
        _ => word.starts_with(['0', '1', '*']).then_some(word),
    }
}

/// Takes a move number off the front, and any marks for the last move that stand before it.
pub(super) fn split_number<'a>(
    word: &'a str,
    tokens: &mut Vec<Token>,
) -> (Option<&'a str>, &'a str) {
    let unmarked = word.trim_start_matches(MARKS);
    push_glyph(&word[..word.len() - unmarked.len()], tokens);
    let (digits, rest) = unmarked
        .split_at(unmarked.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(unmarked.len()));
    match unmarked.trim_end_matches(MARKS).as_bytes() {
        // In WXF, `25.6` moves the second soldier of file 5.
        [b'1'..=b'5', b'1'..=b'9', b'.', b'1'..=b'9'] | b"0000" | b"00" | b"000" => {
            (None, unmarked)
        }
        _ if rest.is_empty() => (None, rest),
        _ if rest.starts_with('.') => {
            (Some(digits).filter(|digits| !digits.is_empty()), rest.trim_start_matches('.'))
        }
        _ => (None, unmarked),
    }
}

/// Adds a glyph, or moves with their marks. Chinese moves need no spaces between them.
pub(super) fn push_tokens(word: &str, tokens: &mut Vec<Token>) {
    if let Some(Ok(glyph)) = word.strip_prefix('$').map(str::parse) {
        return tokens.push(Token::Glyph(glyph));
    }
    let (mut word, marks) = word.split_at(word.trim_end_matches(MARKS).len());
    while !(word.is_empty() || word == "e.p." || push_glyph(word, tokens)) {
        let after_chinese =
            word.char_indices().skip_while(|(_, sign)| !CHINESE_DIRECTIONS.contains(sign)).nth(2);
        let (text, rest) = word.split_at(after_chinese.map_or(word.len(), |(end, _)| end));
        tokens.push(Token::Move(text.to_owned()));
        word = split_number(rest, tokens).1;
    }
    push_glyph(marks, tokens);
}

fn push_glyph(signs: &str, tokens: &mut Vec<Token>) -> bool {
    let is_candidate =
        !signs.is_empty() && !signs.starts_with(|sign: char| sign.is_ascii_alphanumeric());
    let glyph = GLYPHS.iter().filter(|_| is_candidate).find(|(known, _)| *known == signs);
    tokens.extend(glyph.map(|&(_, number)| Token::Glyph(number)));
    glyph.is_some()
}

/// Whether a word could be a move in some notation, rather than a word of a title.
pub(super) fn looks_like_move(word: &str) -> bool {
    let length = word.chars().count();
    let is_file = |sign: char| sign.is_ascii_alphabetic() || "асе".contains(sign);
    let has_square = word
        .chars()
        .zip(word.chars().skip(1))
        .any(|(file, rank)| is_file(file) && rank.is_ascii_digit());
    let is_relative =
        length <= 5 && word.chars().rev().nth(1).is_some_and(|sign| "进進退平+-.=".contains(sign));
    (2..=9).contains(&length) && (has_square || is_relative)
}
