//! The kinds of game file, and telling them apart by their contents.

mod branches;
mod ccbridge;
mod dhtmlxq;
mod dongping;
mod pgn;
mod positions;
mod set_up;
mod tags;
mod tree;
pub(crate) mod words;
mod wxf;
mod xqf;

use std::collections::VecDeque;
use std::io::Read;

pub use self::branches::{Exported, NullMoveError};
use self::ccbridge::{cbf, cbl, cbr};
use crate::compression::{Unpacked, peek};
use crate::source::{Lines, MAX_BYTES};
use crate::{Encoding, FileError, Text, epd};

/// Turns the lines of one kind of text file into games.
trait Splitter {
    /// Adds the games that this line ends to `games`.
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>);

    /// Adds the game that the end of the file cuts off, if there is one.
    fn finish(&mut self, games: &mut VecDeque<Text>);

    /// Adds a whole game that is being held back, because the rest of the file cannot be read.
    fn release(&mut self, _games: &mut VecDeque<Text>) {}
}

/// Streams the games of a PGN, EPD, WXF, DhtmlXQ, Dongping, XQF, CBR, CBF or CBL file, which may be
/// packed with gzip or Zstandard. Its kind and encoding are detected, and control characters in its
/// text become spaces.
///
/// An error ends the stream; a fault in one game's moves shows only when it is resolved.
pub fn read(input: impl Read) -> Result<impl Iterator<Item = Result<Text, FileError>>, FileError> {
    read_with_encoding(input, None)
}

/// As [`read`]. An encoding takes the place of detection, unless the file has a byte order mark.
pub fn read_with_encoding(
    input: impl Read,
    encoding: Option<Encoding>,
) -> Result<impl Iterator<Item = Result<Text, FileError>>, FileError> {
    let (start, input) = peek(Unpacked::new(input)?, xqf::HEADER_BYTES)?;
    let (mut single, mut library, mut text) = (None, None, None);
    if xqf::is_xqf(&start) {
        single = Some(Ok(xqf::read(&read_whole(input)?, encoding)));
    } else if start.starts_with(cbr::MAGIC) {
        single = Some(Ok(cbr::read(&read_whole(input)?)));
    } else if start.starts_with(cbl::MAGIC) {
        library = Some(cbl::Library::new(input)?);
    } else if start.starts_with(cbl::OLD_MAGIC) && start.contains(&0) {
        return Err(FileError::Library(
            "of the older, compressed kind: save it again with a current CCBridge",
        ));
    } else {
        text = Some(TextGames::new(Lines::new(input, encoding)));
    }
    let games = single.into_iter().chain(library.into_iter().flatten());
    Ok(games.chain(text.into_iter().flatten()).map(|mut game| {
        game.iter_mut().for_each(Text::blank_controls);
        game
    }))
}

fn read_whole(input: impl Read) -> Result<Vec<u8>, FileError> {
    let mut bytes = Vec::new();
    if input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_BYTES {
        return Err(FileError::GameTooLarge(1));
    }
    Ok(bytes)
}

/// The games of a text file.
struct TextGames<R> {
    ready: VecDeque<Text>,
    /// The rest of the file.
    text: Option<(Box<dyn Splitter>, Lines<R>)>,
    /// What ended the file. It comes after the games that are ready.
    error: Option<FileError>,
    /// The size of the game that is being read, and its first line.
    bytes: usize,
    line: usize,
}

impl<R: Read> TextGames<R> {
    fn new(lines: Lines<R>) -> Self {
        let text = Some((splitter(&lines), lines));
        Self { ready: VecDeque::new(), text, error: None, bytes: 0, line: 1 }
    }
}

impl<R: Read> Iterator for TextGames<R> {
    type Item = Result<Text, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let (true, Some((splitter, lines))) = (self.ready.is_empty(), &mut self.text) {
            match lines.next() {
                Some(Ok((number, line))) if self.bytes + line.len() <= MAX_BYTES => {
                    splitter.take_line(
                        number,
                        line.trim_start_matches('\u{feff}'),
                        &mut self.ready,
                    );
                    self.bytes += line.len() + 1;
                    if !self.ready.is_empty() {
                        (self.bytes, self.line) = (0, number);
                    }
                    continue;
                }
                Some(line) => {
                    splitter.release(&mut self.ready);
                    self.error = Some(line.err().unwrap_or(FileError::GameTooLarge(self.line)));
                }
                None => splitter.finish(&mut self.ready),
            }
            self.text = None;
        }
        self.ready.pop_front().map(Ok).or_else(|| self.error.take().map(Err))
    }
}

fn splitter(lines: &Lines<impl Read>) -> Box<dyn Splitter> {
    let first = lines.ahead().find(|line| !line.is_empty()).unwrap_or_default();
    let any = |test: fn(&str) -> bool| lines.ahead().any(test);
    // Tags decide, as their values and a game's comments may quote any other format.
    if tags::starts_line(first) || any(|line| line.starts_with("[Event ")) {
        Box::<pgn::Pgn>::default()
    } else if any(|line| line.contains(cbf::START)) {
        Box::<cbf::Documents>::default()
    } else if first.starts_with('<') || any(|line| line.contains("[DhtmlXQ")) {
        Box::<dhtmlxq::Blocks>::default()
    } else if any(|line| line.starts_with(wxf::START)) {
        Box::<wxf::Container>::default()
    } else if any(dongping::is_credit) && !any(tags::starts_line) {
        Box::<dongping::Export>::default()
    } else if any(|line| line.starts_with(['[', '{'])) {
        Box::<pgn::Pgn>::default()
    } else if any(|line| dongping::header(line).is_some_and(|(tag, _)| tag != "FEN"))
        && !any(|line| line.contains('{'))
    {
        Box::<dongping::Export>::default()
    } else if any(epd::starts_record) {
        Box::<epd::LineFilter>::default()
    } else {
        Box::<pgn::Pgn>::default()
    }
}
