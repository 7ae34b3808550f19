//! The kinds of game file, and telling them apart by their contents.

mod dhtmlxq;
mod pgn;
mod positions;
mod set_up;
mod tree;
mod words;
mod wxf;
mod xqf;

use std::collections::VecDeque;
use std::io::Read;

use crate::source::{Lines, MOST_BYTES};
use crate::{FileError, Text, epd};

/// Turns the lines of one kind of text file into games.
trait Splitter {
    /// Adds the games that this line ends to `games`.
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>);

    /// Adds the game that the end of the file cuts off, if there is one.
    fn finish(&mut self, games: &mut VecDeque<Text>);
}

/// Streams the games of a PGN, EPD, WXF, DhtmlXQ or XQF file, in any of the encodings that these come in.
/// An error ends the stream; a fault in one game's moves shows only when it is resolved.
pub fn read(
    mut input: impl Read,
) -> Result<impl Iterator<Item = Result<Text, FileError>>, FileError> {
    let mut start = Vec::new();
    input.by_ref().take(xqf::HEADER_BYTES as u64).read_to_end(&mut start)?;
    let (mut games, mut text) = (VecDeque::new(), None);
    if xqf::is_xqf(&start) {
        if input.take(MOST_BYTES as u64).read_to_end(&mut start)? == MOST_BYTES {
            return Err(FileError::GameTooLarge(1));
        }
        games.push_back(xqf::read(&start));
    } else {
        let lines = Lines::new(std::io::Cursor::new(start).chain(input));
        text = Some((splitter(&lines), lines));
    }

    let (mut game_bytes, mut game_line) = (0, 1);
    Ok(std::iter::from_fn(move || {
        while games.is_empty() {
            let (mut splitter, mut lines) = text.take()?;
            match lines.next() {
                None => splitter.finish(&mut games),
                Some(Err(error)) => return Some(Err(error)),
                Some(Ok((_, line))) if game_bytes + line.len() > MOST_BYTES => {
                    return Some(Err(FileError::GameTooLarge(game_line)));
                }
                Some(Ok((number, line))) => {
                    splitter.take_line(number, line.trim_start_matches('\u{feff}'), &mut games);
                    (game_bytes, game_line) = if games.is_empty() {
                        (game_bytes + line.len() + 1, game_line)
                    } else {
                        (0, number + 1)
                    };
                    text = Some((splitter, lines));
                }
            }
        }
        games.pop_front().map(Ok)
    }))
}

fn splitter(lines: &Lines<impl Read>) -> Box<dyn Splitter> {
    let first = lines.ahead().find(|line| !line.is_empty()).unwrap_or_default();
    let is_page = first.starts_with('<');
    // Tags decide, as their values and a game's comments may quote any other format.
    let has_tags = pgn::is_tag(first) || lines.ahead().any(|line| line.starts_with("[Event "));
    if !has_tags && (is_page || lines.ahead().any(|line| line.contains("[DhtmlXQ"))) {
        Box::<dhtmlxq::Blocks>::default()
    } else if !has_tags && lines.ahead().any(|line| line.starts_with(wxf::START)) {
        Box::<wxf::Container>::default()
    } else if !lines.ahead().any(|line| line.starts_with(['[', '{']))
        && lines.ahead().filter_map(|line| line.split_whitespace().next()).any(epd::is_placement)
    {
        Box::<epd::Sieve>::default()
    } else {
        Box::<pgn::Pgn>::default()
    }
}
