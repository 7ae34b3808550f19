//! A text file as numbered lines, however it was saved.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::Encoding;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::encoding;

/// The limit on a line and on a game: far above any real one.
pub(crate) const MOST_BYTES: usize = 16 << 20;
/// Lines are read about this far ahead, which is enough to tell their encoding and format.
const BATCH_BYTES: usize = 64 << 10;

/// Why a file, or the rest of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of {limit} MiB", limit = MOST_BYTES >> 20)]
    LineTooLong(usize),
    #[error("the game on line {0} is larger than the limit of {limit} MiB", limit = MOST_BYTES >> 20)]
    GameTooLarge(usize),
    #[error("line {0} holds a zero byte: this is not a text file")]
    Binary(usize),
}

/// Lines that end in LF, CR LF or CR, with their numbers. It ends after an error.
pub(crate) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    ahead: VecDeque<Result<(usize, String), FileError>>,
    lines_read: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_carriage_return: bool,
    is_finished: bool,
    /// The encoding that Chinese moves have proved, which holds until others prove another.
    proven: Option<&'static Encoding>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R) -> Self {
        // This turns UTF-16 with a byte order mark into UTF-8, and lets all else through.
        let input = BufReader::new(
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input),
        );
        let mut lines = Self {
            input,
            ahead: VecDeque::new(),
            lines_read: 0,
            after_carriage_return: false,
            is_finished: false,
            proven: None,
        };
        lines.read_batch();
        lines
    }

    /// The lines that have been read but not yet handed out.
    pub(crate) fn ahead(&self) -> impl Iterator<Item = &str> {
        self.ahead.iter().flatten().map(|(_, text)| text.trim())
    }

    fn read_batch(&mut self) {
        let (mut batch, mut bytes, mut failure) = (Vec::new(), 0, None);
        while bytes < BATCH_BYTES && !self.is_finished {
            match self.read_line(self.lines_read + batch.len() + 1) {
                Ok(Some(line)) => {
                    bytes += line.len() + 1;
                    batch.push(line);
                }
                ended => (self.is_finished, failure) = (true, ended.err()),
            }
        }
        let foreign = batch.iter().filter(|line| str::from_utf8(line).is_err());
        let foreign: Vec<u8> = foreign
            .flat_map(|line| line.iter().copied().chain([b'\n']))
            .take(BATCH_BYTES)
            .collect();
        let legacy = (!foreign.is_empty()).then(|| {
            self.proven = encoding::by_chinese_moves(&foreign).or(self.proven);
            self.proven.unwrap_or_else(|| encoding::by_letters(&foreign))
        });
        for line in batch {
            self.lines_read += 1;
            self.ahead.push_back(Ok((self.lines_read, encoding::decode(line, legacy))));
        }
        self.ahead.extend(failure.map(Err));
    }

    fn read_line(&mut self, number: usize) -> Result<Option<Vec<u8>>, FileError> {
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
            let length = buffer
                .iter()
                .position(|byte| matches!(byte, b'\n' | b'\r' | 0))
                .unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            let end = buffer.get(length).copied();
            self.input.consume(length + usize::from(end.is_some()));
            match end {
                _ if line.len() > MOST_BYTES => return Err(FileError::LineTooLong(number)),
                Some(0) => return Err(FileError::Binary(number)),
                Some(end) => {
                    self.after_carriage_return = end == b'\r';
                    return Ok(Some(line));
                }
                None => {}
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<(usize, String), FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.ahead.is_empty() {
            self.read_batch();
        }
        self.ahead.pop_front()
    }
}
