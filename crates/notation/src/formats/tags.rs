//! PGN's tag pairs, as programs write them and as people type them.

use super::words;

/// What word processors and other languages put in place of `"`.
const QUOTES: [char; 11] = ['"', '“', '”', '„', '＂', '«', '»', '\'', '‘', '’', '`'];
/// The tags that no game has twice.
const UNIQUE: [&str; 9] =
    ["Event", "Site", "Date", "Round", "White", "Red", "Black", "Result", "FEN"];

pub(super) fn is_unique(name: &str) -> bool {
    UNIQUE.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a line starts with a tag that is clearly one.
pub(super) fn starts_line(line: &str) -> bool {
    line.strip_prefix('[').is_some_and(|text| split(text, true).is_some())
}

/// Splits `Name "value"] rest` into its three parts. After moves, where square brackets also hold
/// side lines and remarks, a tag without quotes must have a well-known name.
pub(super) fn split(text: &str, follows_moves: bool) -> Option<(&str, String, &str)> {
    let end = text.find(|sign| "[]".contains(sign) || QUOTES.contains(&sign));
    let (name, rest) = text.split_at(end.unwrap_or(text.len()));
    let name = name.trim().trim_end_matches([':', '=', ' ']);
    let is_one_word = !name.contains(char::is_whitespace);
    let is_name = is_one_word || !(follows_moves || words::starts_with_move(name));
    if let Some((value, rest)) = rest.strip_prefix('"').filter(|_| is_name).and_then(split_quoted) {
        return Some((name, value, rest));
    }

    // Brackets may stand between typed quotes. The search is short, to keep the work on a line linear.
    let mut brackets = text[..text.floor_char_boundary(256)].match_indices(']').map(|(at, _)| at);
    let closes_quote =
        |&at: &usize| is_one_word && rest.starts_with(QUOTES) && text[..at].ends_with(QUOTES);
    let end = brackets.find(closes_quote).or_else(|| text.find(['[', ']']));
    let (inside, rest) = text.split_at(end.unwrap_or(text.len()));
    let inside = inside.trim();
    let is_in_name = |sign: char| sign.is_alphanumeric() || sign == '_';
    let (name, value) =
        inside.split_at(inside.find(|sign| !is_in_name(sign)).unwrap_or(inside.len()));
    let value = value.trim_start_matches([':', '=']).trim_start();
    let is_tag = name.starts_with(char::is_alphabetic)
        && (value.starts_with(QUOTES)
            || !follows_moves && !words::looks_like_move(name)
            || is_unique(name) && !["White", "Red", "Black"].contains(&name)
            || is_unique(name) && !value.starts_with(char::is_lowercase));
    let value = value.strip_prefix(QUOTES).unwrap_or(value);
    let value = value.strip_suffix(QUOTES).unwrap_or(value);
    is_tag.then(|| (name, value.to_owned(), rest.strip_prefix(']').unwrap_or(rest)))
}

/// Splits `value"] rest`. A quote ends the value only before the bracket, as many files leave
/// quotes inside it unescaped.
fn split_quoted(text: &str) -> Option<(String, &str)> {
    let (mut value, mut signs) = (String::new(), text.chars());
    while let Some(sign) = signs.next() {
        let rest = signs.as_str();
        match sign {
            '"' if rest.trim_start().starts_with(']') => {
                return Some((value, &rest.trim_start()[1..]));
            }
            '\\' if rest.starts_with(['"', '\\']) && rest != "\"]" => value.extend(signs.next()),
            _ => value.push(sign),
        }
    }
    // The line ends early. A lone quote before the bracket has closed a value that had no opening.
    let value = value.trim_end().trim_end_matches(']').trim_end_matches(QUOTES);
    (!text.trim_start().starts_with(']')).then(|| (value.to_owned(), ""))
}
