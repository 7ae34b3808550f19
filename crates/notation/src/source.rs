//! A text file as numbered lines, however it was saved.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};

use chardetng::EncodingDetector;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::Encoding;

/// The limit on a line and on a game: far above any real one.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// Lines are read about this far ahead, which is enough to tell their encoding and format.
const BATCH_BYTES: usize = 64 << 10;

/// Why a file, or the rest of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {0} is longer than the limit of {limit} MiB", limit = MAX_BYTES >> 20)]
    LineTooLong(usize),
    #[error("the game on line {0} is larger than the limit of {limit} MiB", limit = MAX_BYTES >> 20)]
    GameTooLarge(usize),
    #[error("line {0} holds a zero byte: this is not a text file, or its encoding must be named")]
    Binary(usize),
    #[error("it is packed with {0}: unpack it first")]
    Archive(&'static str),
    #[error("it is a CCBridge library (CBL), but {0}")]
    Library(&'static str),
}

/// Lines that end in LF, CR LF or CR, with their numbers. It ends after an error.
pub(crate) struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    ahead: VecDeque<Result<(usize, String), FileError>>,
    lines_read: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_carriage_return: bool,
    is_finished: bool,
    /// It has seen all the text so far that is not UTF-8.
    detector: Box<EncodingDetector>,
}

impl<R: Read> Lines<R> {
    pub(crate) fn new(input: R, encoding: Option<Encoding>) -> Self {
        // This decodes by the byte order mark or else by `encoding`, and lets all else through.
        let input = DecodeReaderBytesBuilder::new()
            .encoding(encoding.map(|encoding| encoding.0))
            .bom_override(true)
            .utf8_passthru(encoding.is_none())
            .strip_bom(true)
            .build(input);
        let mut lines = Self {
            input: BufReader::new(input),
            ahead: VecDeque::new(),
            lines_read: 0,
            after_carriage_return: false,
            is_finished: false,
            detector: Box::new(EncodingDetector::new()),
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
            let number = self.lines_read + batch.len() + 1;
            let line = self.read_line(number);
            match line.and_then(|line| line.map(|line| without_padding(line, number)).transpose()) {
                Ok(Some(line)) => {
                    bytes += line.len() + 1;
                    batch.push(line);
                }
                ended => (self.is_finished, failure) = (true, ended.err()),
            }
        }
        // Joined files mix encodings, so each paragraph is UTF-8 or not on its own.
        let paragraphs = batch.chunk_by(|line, _| !line.trim_ascii().is_empty());
        let is_utf8 = |lines: &[Vec<u8>]| lines.iter().all(|line| str::from_utf8(line).is_ok());
        let legacy = paragraphs.clone().filter(|lines| !is_utf8(lines)).flatten();
        for line in legacy.filter(|line| !line.is_ascii()) {
            self.detector.feed(line, false);
            self.detector.feed(b"\n", false);
        }
        let detected = self.detector.guess(None, false);
        for lines in paragraphs {
            let encoding = if is_utf8(lines) { encoding_rs::UTF_8 } else { detected };
            for line in lines {
                self.lines_read += 1;
                let text = encoding.decode_without_bom_handling(line).0.into_owned();
                self.ahead.push_back(Ok((self.lines_read, text)));
            }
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
                .position(|byte| matches!(byte, b'\n' | b'\r'))
                .unwrap_or(buffer.len());
            line.extend_from_slice(&buffer[..length]);
            let end = buffer.get(length).copied();
            self.input.consume(length + usize::from(end.is_some()));
            match end {
                _ if line.len() > MAX_BYTES && line.contains(&0) => {
                    return Err(FileError::Binary(number));
                }
                _ if line.len() > MAX_BYTES => return Err(FileError::LineTooLong(number)),
                Some(end) => {
                    self.after_carriage_return = end == b'\r';
                    return Ok(Some(line));
                }
                None => {}
            }
        }
    }
}

/// Some programs write a C string's closing zero at the end of each line. Any other zero is an error.
fn without_padding(mut line: Vec<u8>, number: usize) -> Result<Vec<u8>, FileError> {
    line.truncate(line.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1));
    line.drain(..line.iter().take_while(|&&byte| byte == 0).count());
    if line.contains(&0) { Err(FileError::Binary(number)) } else { Ok(line) }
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
