//! Input as lines of bounded length, whatever bytes arrive.

use std::io::{BufRead, BufReader, Read};

pub(crate) const LONGEST_LINE: usize = 1 << 20;

pub(crate) struct Line {
    pub(crate) text: String,
    /// Whether the line went past the limit. `text` then holds only its start.
    pub(crate) is_cut: bool,
}

/// The lines until the input ends or fails. Bytes that are not UTF-8 are replaced.
pub(crate) fn lines(input: impl Read) -> impl Iterator<Item = Line> {
    let mut input = BufReader::new(input);
    std::iter::from_fn(move || {
        let mut bytes = Vec::new();
        let room = LONGEST_LINE + "\r\n".len();
        if input.by_ref().take(room as u64).read_until(b'\n', &mut bytes).ok()? == 0 {
            return None;
        }
        if bytes.len() == room && !bytes.ends_with(b"\n") {
            input.skip_until(b'\n').ok()?;
        }
        let line_end = bytes.iter().rev().take(2).take_while(|byte| b"\r\n".contains(byte)).count();
        let is_cut = bytes.len() - line_end > LONGEST_LINE;
        let text = String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned();
        Some(Line { text, is_cut })
    })
}
