//! A text file as numbered lines, however it was saved.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// Far above any real line, even a whole annotated game on one.
const LONGEST_LINE: usize = 16 << 20;

/// Why a file cannot be read as text.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum TextError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of {limit} MiB", limit = LONGEST_LINE >> 20)]
    LineTooLong(usize),
    #[error("line {0} holds a zero byte: this is not a text file")]
    Binary(usize),
}

/// Lines that end in LF, CR LF or CR, in UTF-8, Latin-1, or UTF-16 with a byte order mark.
pub(crate) struct Lines {
    input: Box<dyn BufRead + Send>,
    number: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_carriage_return: bool,
    has_failed: bool,
}

impl Lines {
    pub(crate) fn open(path: &Path) -> Result<Self, TextError> {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(File::open(path)?);
        Ok(Self {
            input: Box::new(BufReader::new(decoded)),
            number: 0,
            after_carriage_return: false,
            has_failed: false,
        })
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, TextError> {
        if std::mem::take(&mut self.after_carriage_return)
            && self.input.fill_buf()?.starts_with(b"\n")
        {
            self.input.consume(1);
        }
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            let length =
                buffer.iter().position(|byte| b"\n\r\0".contains(byte)).unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            let end = buffer.get(length).copied();
            self.input.consume(length + usize::from(end.is_some()));
            match end {
                _ if line.len() > LONGEST_LINE => return Err(TextError::LineTooLong(self.number)),
                Some(0) => return Err(TextError::Binary(self.number)),
                Some(end) => {
                    self.after_carriage_return = end == b'\r';
                    return Ok(Some(line));
                }
                None => {}
            }
        }
    }
}

impl Iterator for Lines {
    type Item = Result<(usize, String), TextError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.number += 1;
        let bytes = self.read_line().inspect_err(|_| self.has_failed = true).transpose()?;
        let latin1 = |error: std::string::FromUtf8Error| {
            error.into_bytes().into_iter().map(char::from).collect()
        };
        Some(bytes.map(|bytes| (self.number, String::from_utf8(bytes).unwrap_or_else(latin1))))
    }
}
