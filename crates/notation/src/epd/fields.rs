//! Splitting a line of EPD into its position and operations.

use crate::formats::words::is_space;

/// The opcodes that are known even where no semicolon precedes them. The comments `c0` to `c9` are
/// not among them, since they are also squares.
const OPCODES: [&str; 15] = [
    "acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "moves", "pm", "pv",
    "sm",
];
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// The parts of one line.
pub(crate) struct Fields {
    /// `None` for `startpos`.
    pub(crate) fen: Option<String>,
    /// The moves that are played from it, as in `FEN moves h2e2 h9g7`.
    pub(crate) moves: String,
    pub(crate) operations: Vec<(String, String)>,
}

/// Tells the lines that are records from those that are not.
#[derive(Default)]
pub(crate) struct LineFilter {
    has_begun: bool,
}

impl LineFilter {
    pub(crate) fn record(&mut self, line: &str) -> Option<Fields> {
        let text = line.trim_matches(is_space);
        // Counts that were wrapped onto a line of their own must not pass for a comment.
        let first = text.trim_start_matches([';', ' ']).split([' ', '\t', ':']).next();
        let is_comment = text.starts_with(';') && !first.is_some_and(is_depth);
        if text.is_empty() || is_comment || text.starts_with('#') || text.starts_with("//") {
            return None;
        }
        self.has_begun |=
            text.contains(';') || starts_record(text) || text.split_whitespace().any(is_placement);
        self.has_begun.then(|| split(&text.replace(char::is_control, " ")))
    }
}

/// Whether a line starts with a position.
pub(crate) fn starts_record(line: &str) -> bool {
    let first = line.split_whitespace().find(|word| !is_prefix(word));
    first.is_some_and(|word| word == "startpos" || is_placement(word))
}

/// Positions are often copied along with an engine command or a label.
fn is_prefix(word: &str) -> bool {
    ["position", "fen", "fen:"].iter().any(|prefix| prefix.eq_ignore_ascii_case(word))
}

/// Whether a word looks like the first field of a FEN.
fn is_placement(word: &str) -> bool {
    word.matches('/').count() > 2
        && word.chars().all(|sign| sign == '/' || sign.is_ascii_alphanumeric())
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// `D1` and so on, which hold perft counts.
fn is_depth(word: &str) -> bool {
    word.strip_prefix('D').is_some_and(is_number)
}

fn is_opcode(word: &str) -> bool {
    OPCODES.contains(&word) || is_depth(word)
}

/// Splits text at the separators that stand outside quotes, and leaves out empty parts.
fn split_unquoted(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut in_quotes = false;
    let parts = text.split(move |sign| {
        in_quotes ^= QUOTES.contains(&sign);
        !in_quotes && is_separator(sign)
    });
    parts.filter(|part| !part.is_empty())
}

fn split(text: &str) -> Fields {
    let mut parts = split_unquoted(text, |sign| sign == ';')
        .map(|part| split_unquoted(part, is_space).collect::<Vec<_>>());
    // The first operation may follow the position without a semicolon.
    let first = parts.next().unwrap_or_default();
    let (mut fields, rest) = split_fen(&first);
    let is_numbered = |word: &&str| word.split_once('.').is_some_and(|(start, _)| is_number(start));
    let (moves, rest) = match rest {
        _ if rest.first().is_some_and(is_numbered) => (rest.join(" "), &[][..]),
        _ => (String::new(), rest),
    };
    let mut operations = split_operations(rest);
    operations.extend(parts.flat_map(|part| split_operations(&part)));
    let listed = operations.iter().position(|(opcode, _)| opcode == "moves");
    let moves = listed.map_or(moves, |index| operations.remove(index).1);

    for (index, opcode) in [(4, "hmvc"), (5, "fmvn")] {
        let counter = operations.iter().find(|(known, _)| known == opcode);
        if let Some((_, counter)) = counter.filter(|_| fields.len() > 1) {
            fields.extend(["-", "-", "0", "1"].iter().skip(fields.len() - 2));
            fields[index] = counter;
        }
    }
    let fen = (fields != ["startpos"]).then(|| fields.join(" "));
    Fields { fen, moves, operations }
}

/// Splits words into the fields of a FEN, which may lack its last four, and the rest.
fn split_fen<'a, 'b>(words: &'b [&'a str]) -> (Vec<&'a str>, &'b [&'a str]) {
    let words = &words[words.iter().take_while(|word| is_prefix(word)).count()..];
    let is_field = |word: &&&str| word.len() <= 4 && !is_opcode(word) && !word.contains('.');
    let length = words.len().min(1 + words.iter().skip(1).take(3).take_while(is_field).count());
    let (mut fields, rest) = (words[..length].to_vec(), &words[length..]);

    let dashes = rest.iter().take_while(|word| **word == "-").count();
    let counters = rest[dashes..].iter().take(2).take_while(|word| is_number(word)).count();
    // A dash before a lone number stands for the halfmove clock. Any other is spare.
    let spare = dashes - usize::from(dashes > 0 && counters == 1);
    fields.extend(&rest[spare..dashes + counters]);
    let rest = &rest[dashes + counters..];
    (fields, &rest[rest.iter().take_while(|word| **word == "-").count()..])
}

/// Splits the words between two semicolons into operations. There are several if semicolons were
/// left out, as in `bm Ra8 dm 1`.
fn split_operations(mut words: &[&str]) -> Vec<(String, String)> {
    let mut operations = Vec::new();
    while let [opcode, rest @ ..] = words {
        let is_quoted = |index: usize| rest.get(index).is_some_and(|word| word.starts_with(QUOTES));
        // The text of an unknown operation may hold any word, unless quotes show where it ends.
        let can_end = is_opcode(opcode) || is_quoted(0);
        let starts_next = |&index: &usize| {
            let is_comment = rest[index].strip_prefix('c').is_some_and(is_number);
            is_opcode(rest[index]) || (is_comment && is_quoted(index + 1))
        };
        let end = (1..rest.len()).filter(|_| can_end).find(starts_next).unwrap_or(rest.len());
        let operand = rest[..end].join(" ");
        operations.push(((*opcode).to_owned(), operand.trim_matches(QUOTES).to_owned()));
        words = &rest[end..];
    }
    operations
}
