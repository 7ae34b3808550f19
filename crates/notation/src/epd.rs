//! EPD: a position on each line, followed by operations such as `bm e4;` or `;D1 20`.

use std::fs::File;
use std::path::Path;

use core_bitboard::{FenError, Position, Rules};

use crate::FileError;
use crate::source::Lines;
use crate::text::find_tag;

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
    File(#[from] FileError),
    #[error("line {line}: {cause}")]
    Position { line: usize, cause: FenError },
}

/// Streams a file's records. It skips blank lines, comments that start with `#`, `//` or `;`, and a
/// title above the first record.
pub fn read<G: Rules>(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Record<G>, EpdError>> + use<G>, EpdError> {
    let mut sieve = Sieve::default();
    Ok(Lines::new(File::open(path).map_err(FileError::from)?).filter_map(move |line| match line {
        Ok((line, text)) => sieve.record(&text).map(|(fen, operations)| {
            let position = fen.parse().map_err(|cause| EpdError::Position { line, cause })?;
            Ok(Record { line, position, operations })
        }),
        Err(error) => Some(Err(error.into())),
    }))
}

impl<G: Rules> Record<G> {
    /// The operand of an operation, if the line has it.
    pub fn operand(&self, opcode: &str) -> Option<&str> {
        find_tag(&self.operations, opcode)
    }
}

/// A FEN and its operations.
type Parts = (String, Vec<(String, String)>);

/// Tells the lines that are records from those that are not.
#[derive(Default)]
pub(crate) struct Sieve {
    has_begun: bool,
}

impl Sieve {
    pub(crate) fn record(&mut self, line: &str) -> Option<Parts> {
        // Files that were joined keep a byte order mark each, and DOS editors end with Ctrl-Z.
        let text =
            line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{1a}');
        if text.is_empty() || text.starts_with(['#', ';']) || text.starts_with("//") {
            return None;
        }
        self.has_begun |= text.contains(';') || text.split_whitespace().any(is_placement);
        self.has_begun.then(|| split(text))
    }
}

/// Whether a word looks like the first field of a FEN.
pub(crate) fn is_placement(word: &str) -> bool {
    word.matches('/').count() > 2
        && word.chars().all(|sign| sign == '/' || sign.is_ascii_alphanumeric())
}

fn split(text: &str) -> Parts {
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

    let first = words[fields..].join(" ");
    let operations =
        std::iter::once(first.as_str()).chain(parts).map(str::trim).filter(|part| !part.is_empty());
    let split = |part: &str| {
        let (opcode, operand) = part.split_once(char::is_whitespace).unwrap_or((part, ""));
        (opcode.to_owned(), operand.trim().trim_matches('"').to_owned())
    };
    (words[..fields].join(" "), operations.map(split).collect())
}
