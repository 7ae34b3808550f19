//! EPD among game files: each position is a game, and its operations are its tags.

use std::collections::VecDeque;

use super::Splitter;
use super::pgn::Pgn;
use crate::Text;
use crate::epd::{Fields, LineFilter};

impl Splitter for LineFilter {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        let Some(Fields { fen, moves, operations }) = self.record(line) else { return };
        let mut pgn = Pgn::default();
        let game = pgn.game();
        game.line = number;
        game.add_tag("SetUp", if fen.is_some() { "1" } else { "0" });
        game.tags.extend(fen.map(|fen| ("FEN".to_owned(), fen)).into_iter().chain(operations));
        pgn.take_line(number, &moves, games);
        pgn.finish(games);
    }

    fn finish(&mut self, _games: &mut VecDeque<Text>) {}
}
