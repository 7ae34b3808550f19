//! The words between a game's tags and its end: numbers, moves, signs and results.

use std::borrow::Cow;
use std::fmt;

use crate::Token;
use crate::line::NULL_MOVES;

const MARKS: [char; 2] = ['!', '?'];
const CHECK_SIGNS: [char; 4] = ['+', '#', '†', '‡'];
const CHINESE_DIRECTIONS: [char; 4] = ['进', '進', '退', '平'];

/// The numeric annotation glyphs (NAGs) that people write as signs, each with its spellings. A sign
/// that does not say whose the attack or initiative is gets White's number, as in ChessBase.
const GLYPHS: [(u8, &[&str]); 33] = [
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□", "◻"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["⩲", "+=", "+/="]),
    (15, &["⩱", "=+", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["∓", "-/+"]),
    (18, &["+-"]),
    (19, &["-+"]),
    (22, &["⨀", "⊙", "ʘ"]),
    (26, &["○"]),
    (32, &["⟳", "↻"]),
    (36, &["↑"]),
    (40, &["→", "->"]),
    (44, &["=∞", "=/∞", "∞/=", "⯹"]),
    (132, &["⇆", "⇄"]),
    (138, &["⨁", "⊕"]),
    (140, &["∆", "Δ", "△"]),
    (141, &["∇"]),
    (142, &["⌓", "≥", ">="]),
    (143, &["≤", "<="]),
    (145, &["RR"]),
    (146, &["N", "TN"]),
    (220, &["D"]),
    (239, &["⇔", "⟺"]),
    (240, &["⇗"]),
    (245, &["⊥"]),
];

/// The results of games, each with its other spellings.
const RESULTS: [(&str, &[&str]); 4] = [
    (
        "1-0",
        &["1:0", "1 - 0", "+:-", "+--", "红胜", "紅勝", "红方胜", "紅方勝", "红先胜", "紅先勝"],
    ),
    (
        "0-1",
        &["0:1", "0 - 1", "-:+", "--+", "黑胜", "黑勝", "黑方胜", "黑方勝", "红先负", "紅先負"],
    ),
    (
        "1/2-1/2",
        &[
            "½-½",
            "½:½",
            "½ - ½",
            "1/2 - 1/2",
            "1/2:1/2",
            "1/2",
            "0.5-0.5",
            "和棋",
            "和局",
            "红先和",
        ],
    ),
    ("*", &["-:-"]),
];

/// A move number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) value: u32,
    pub(crate) has_dot: bool,
    /// Whether it has the dots that stand for White's move.
    pub(crate) is_black: bool,
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.value, if self.is_black { "..." } else { "." })
    }
}

/// Files that were joined keep a byte order mark each, and DOS editors end with Ctrl-Z.
pub(crate) fn is_space(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// Splits off the first word. A result counts as one even if it has spaces.
pub(super) fn split_word(text: &str) -> (&str, &str) {
    let spaced = ["1 - 0", "0 - 1", "½ - ½", "1/2 - 1/2"];
    if let Some(result) = spaced.into_iter().find(|result| text.starts_with(result)) {
        return text.split_at(result.len());
    }
    let ends_word = |&(_, sign): &(usize, char)| {
        matches!(sign, '{' | '}' | '(' | ')' | '（' | '）' | '[' | ']' | ';' | '$' | ',')
            || is_space(sign)
    };
    text.split_at(text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(end, _)| end))
}

/// The word with full-width letters, digits and signs made plain.
pub(crate) fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() {
        return word.into();
    }
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from((sign as u32 - 0xfee0) as u8),
        '–' | '−' | '—' | '‑' => '-',
        '、' => '.',
        _ => sign,
    };
    word.replace('…', "...").chars().map(narrow).collect::<String>().into()
}

/// The standard spelling of a word, if it is a result.
pub(crate) fn result(word: &str) -> Option<&'static str> {
    if word.starts_with(|sign: char| sign.is_ascii_alphabetic()) || word.ends_with('.') {
        return None;
    }
    let found = RESULTS.iter().find(|(result, others)| *result == word || others.contains(&word));
    found.map(|&(result, _)| result)
}

/// Takes a move number off the front, and any signs that stand before it.
pub(super) fn split_number<'a>(
    word: &'a str,
    tokens: &mut Vec<Token>,
) -> (Option<Number>, &'a str) {
    let unmarked = word.trim_start_matches(|sign| MARKS.contains(&sign) || is_symbol(sign));
    if unmarked.trim_start_matches(is_sign).is_empty() && !unmarked.starts_with('.') {
        return (None, word);
    }
    push_signs(&word[..word.len() - unmarked.len()], tokens);
    let (digits, rest) = unmarked
        .split_at(unmarked.find(|sign: char| !sign.is_ascii_digit()).unwrap_or(unmarked.len()));
    match unmarked.trim_end_matches(MARKS).as_bytes() {
        // In WXF, `25.6` moves the second soldier of file 5.
        [b'1'..=b'5', b'1'..=b'9', b'.', b'1'..=b'9'] | b"0000" | b"00" | b"000" => {
            (None, unmarked)
        }
        _ if rest.is_empty() || rest.starts_with('.') => {
            let number = (!digits.is_empty()).then(|| Number {
                value: digits.parse().unwrap_or(u32::MAX),
                has_dot: !rest.is_empty(),
                is_black: rest.starts_with(".."),
            });
            (number, rest.trim_start_matches('.'))
        }
        _ => (None, unmarked),
    }
}

/// Adds a glyph, or moves with their signs. Chinese moves need no spaces between them.
pub(super) fn push_tokens(word: &str, tokens: &mut Vec<Token>) {
    if let Some(Ok(glyph)) = word.strip_prefix('$').map(str::parse) {
        return tokens.push(Token::Glyph(glyph));
    }
    let (mut word, signs) = split_signs(word);
    while !(word.is_empty() || word == "e.p.") {
        let after_chinese =
            word.char_indices().skip_while(|(_, sign)| !CHINESE_DIRECTIONS.contains(sign)).nth(2);
        let (text, rest) = word.split_at(after_chinese.map_or(word.len(), |(end, _)| end));
        tokens.push(Token::Move(text.to_owned()));
        word = split_number(rest, tokens).1;
    }
    push_signs(signs, tokens);
}

/// The moves in a word, without number or signs.
pub(crate) fn bare_moves(word: &str) -> impl Iterator<Item = String> + use<> {
    let mut tokens = Vec::new();
    push_tokens(split_number(word, &mut tokens).1, &mut tokens);
    tokens.into_iter().filter_map(|token| token.as_move().map(str::to_owned))
}

/// Splits a word into a move, which keeps its check sign, and the annotation signs after it.
fn split_signs(word: &str) -> (&str, &str) {
    if ["N", "TN", "D", "RR"].contains(&word) {
        return ("", word);
    }
    if NULL_MOVES.contains(&word.trim_end_matches(MARKS)) {
        return word.split_at(word.trim_end_matches(MARKS).len());
    }
    let mut mv = word.trim_end_matches(is_sign);
    if let Some(before) = mv.strip_suffix('N').filter(|before| !could_promote(before)) {
        mv = before.trim_end_matches(is_sign);
    }
    let signs = &word[mv.len()..];
    let is_check = |signs: &str| signs.starts_with(CHECK_SIGNS) && first_glyph(signs).is_none();
    let checks = signs.char_indices().find(|&(start, _)| !is_check(&signs[start..]));
    let (checked, signs) = word.split_at(mv.len() + checks.map_or(signs.len(), |(end, _)| end));
    // A check sign on its own says nothing that the board does not.
    (if mv.is_empty() { "" } else { checked }, signs)
}

/// Whether an `N` after this could be a knight that a pawn becomes, and not the sign of a novelty.
fn could_promote(mv: &str) -> bool {
    let is_piece_move =
        mv.starts_with(['K', 'Q', 'R', 'B', 'N']) && mv.contains(char::is_lowercase);
    let ends_move = mv.ends_with(|sign: char| sign.is_ascii_digit() || is_sign(sign));
    !(ends_move || mv.ends_with("-O")) || mv.ends_with(['1', '8', '=', '/']) && !is_piece_move
}

fn is_sign(sign: char) -> bool {
    matches!(sign, '!' | '?' | '+' | '-' | '=' | '/' | '#' | '~' | '<' | '>') || is_symbol(sign)
}

/// Whether this is a sign beyond ASCII that no move has. U+FFFD may stand for part of one.
fn is_symbol(sign: char) -> bool {
    !(sign.is_ascii() || sign.is_alphanumeric() || matches!(sign, '♔'..='♟' | '\u{fffd}'))
        || matches!(sign, 'Δ' | 'ʘ')
}

/// A glyph as people write it, for formats that have only comments.
pub(super) fn glyph_sign(glyph: u8) -> String {
    let known = GLYPHS.iter().find(|&&(number, _)| number == glyph);
    known.map_or_else(|| format!("${glyph}"), |(_, spellings)| spellings[0].to_owned())
}

/// The longest glyph that `signs` start with, and its length.
fn first_glyph(signs: &str) -> Option<(usize, u8)> {
    if signs.is_empty() || signs == "+" || signs == "#" {
        return None;
    }
    let spellings = GLYPHS.iter().flat_map(|&(glyph, all)| all.iter().map(move |one| (one, glyph)));
    spellings
        .filter(|(one, _)| signs.starts_with(*one))
        .map(|(one, glyph)| (one.len(), glyph))
        .max()
}

/// Adds signs as glyphs. If some have no number, or they are a whole row, they are kept as a comment.
fn push_signs(signs: &str, tokens: &mut Vec<Token>) {
    let (before, mut rest) = (tokens.len(), signs);
    while let Some((length, glyph)) = first_glyph(rest).filter(|_| tokens.len() < before + 3) {
        tokens.push(Token::Glyph(glyph));
        rest = &rest[length..];
    }
    if !rest.trim_start_matches(CHECK_SIGNS).is_empty() {
        tokens.truncate(before);
        tokens.push(Token::Comment(signs.to_owned()));
    }
}

/// Whether a word could be a move in some notation, rather than a word of a title.
pub(super) fn looks_like_move(word: &str) -> bool {
    let length = word.chars().take(10).count();
    let is_file = |sign: char| sign.is_ascii_alphabetic() || "асе".contains(sign);
    let has_square = || {
        let mut pairs = word.chars().zip(word.chars().skip(1));
        pairs.any(|(file, rank)| is_file(file) && rank.is_ascii_digit())
    };
    let is_relative =
        length <= 5 && word.chars().rev().nth(1).is_some_and(|sign| "进進退平+-.=".contains(sign));
    // As in `Round1` or `Chess960`.
    let is_name = || word.bytes().take_while(u8::is_ascii_alphabetic).count() > 4;
    (2..=9).contains(&length) && (is_relative || has_square() && !is_name())
}

/// Whether some text starts with a move, which may have a number.
pub(super) fn starts_with_move(text: &str) -> bool {
    // Enough for a number and a move. It keeps the work on a line linear.
    let start = plain(&text[..text.floor_char_boundary(48)]);
    let is_prefix = |sign: char| sign == '.' || is_space(sign) || is_symbol(sign);
    let start = start.trim_start_matches(is_prefix);
    let unnumbered = start.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let start = if unnumbered.starts_with(is_prefix) { unnumbered } else { start };
    let mut tokens = Vec::new();
    push_tokens(split_word(start.trim_start_matches(is_prefix)).0, &mut tokens);
    tokens.first().and_then(Token::as_move).is_some_and(looks_like_move)
}

/// Whether some text starts with a move that White can open with, and Black cannot answer with.
pub(super) fn could_open_for_white(text: &str) -> bool {
    match plain(split_signs(split_word(text).0).0).chars().rev().take(2).collect::<Vec<_>>()[..] {
        ['0'..='4', file] => file.is_ascii_alphabetic(),
        // Only Red counts in Chinese numerals.
        [number, direction] => CHINESE_DIRECTIONS.contains(&direction) && !number.is_ascii(),
        _ => false,
    }
}
