//! EPD among game files: each position is a game without moves, and its operations are its tags.

use std::collections::VecDeque;

use super::Splitter;
use crate::Text;
use crate::epd::Sieve;

impl Splitter for Sieve {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        games.extend(self.record(line).map(|(fen, operations)| {
            let set_up = [("SetUp".to_owned(), "1".to_owned()), ("FEN".to_owned(), fen)];
            Text {
                line: number,
                tags: set_up.into_iter().chain(operations).collect(),
                ..Text::default()
            }
        }));
    }

    fn finish(&mut self, _games: &mut VecDeque<Text>) {}
}
