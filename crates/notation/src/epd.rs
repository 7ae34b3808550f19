//! EPD: a position on each line, followed by operations such as `bm e4;` or `;D1 20`.

use std::path::Path;

use core_bitboard::{FenError, Position, Rules};

use crate::TextError;
use crate::text::Lines;

/// One line of an EPD file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<G: Rules> {
    /// The line's number, from 1.
    pub line: usize,
    /// The position.
    pub position: Position<G>,
    /// Each opcode with its operand, from which quotes are removed.
    pub operations: Vec<(String, String)>,
}

/// Why an EPD file, or one line of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum EpdError {
    #[error(transparent)]
    Text(#[from] TextError),
    #[error("line {line}: {cause}")]
    Position { line: usize, cause: FenError },
}

/// Streams a file's records. It skips blank lines, comments that start with `#`, `//` or `;`, and a
/// title above the first record.
pub fn read<G: Rules>(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Record<G>, EpdError>> + use<G>, EpdError> {
    let mut has_begun = false;
    Ok(Lines::open(path)?.filter_map(move |line| {
        let (number, text) = match line {
            Ok(line) => line,
            Err(error) => return Some(Err(error.into())),
        };
        // Files that were joined keep a byte order mark each, and DOS editors end with Ctrl-Z.
        let text =
            text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
        if text.is_empty() || text.starts_with(['#', ';']) || text.starts_with("//") {
            return None;
        }
        has_begun |=
            text.contains(';') || text.split_whitespace().any(|word| word.matches('/').count() > 2);
        has_begun.then(|| parse(number, text))
    }))
}

fn parse<G: Rules>(line: usize, text: &str) -> Result<Record<G>, EpdError> {
    let mut in_quotes = false;
    let mut parts = text.split(|c: char| {
        in_quotes ^= c == '"';
        c == ';' && !in_quotes
    });
    // The first operation may follow the position without a semicolon.
    let words: Vec<&str> = parts.next().unwrap_or("").split_whitespace().collect();
    let is_counter = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_opcode = |word: &&str| ["bm", "am", "dm", "id"].contains(word) || word.len() > 4;
    let fields = words.iter().skip(1).take(3).take_while(|word| !is_opcode(word)).count() + 1;
    let fields =
        words.len().min(fields + words.iter().skip(fields).take(2).take_while(is_counter).count());

    let position =
        words[..fields].join(" ").parse().map_err(|cause| EpdError::Position { line, cause })?;
    let first = words[fields..].join(" ");
    let operations =
        std::iter::once(first.as_str()).chain(parts).map(str::trim).filter(|part| !part.is_empty());
    let split = |part: &str| {
        let (opcode, operand) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
        (opcode.to_owned(), operand.trim().trim_matches('"').to_owned())
    };
    Ok(Record { line, position, operations: operations.map(split).collect() })
}
