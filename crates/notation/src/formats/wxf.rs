//! WXF files: lines of a keyword and its value, then moves between `START{` and `}END`.

use std::collections::VecDeque;

use super::Splitter;
use super::pgn::Pgn;
use crate::Text;

pub(super) const START: &str = "START{";
const END: &str = "}END";
const TAGS: [&str; 9] =
    ["Event", "Site", "Date", "Round", "Red", "Black", "Result", "FEN", "Author"];

/// Hands the moves on to the PGN reader, with PGN's signs for comments.
#[derive(Default)]
pub(super) struct Container {
    pgn: Pgn,
    in_moves: bool,
}

impl Splitter for Container {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        let mut line = line.trim();
        if let Some(moves) = line.strip_prefix(START) {
            (self.in_moves, line) = (true, moves);
            self.pgn.game().add_tag("Game", "Chinese Chess");
        }
        if !self.in_moves {
            // Ratings and the like follow a name after semicolons.
            let (keyword, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
            let tag = TAGS.into_iter().find(|tag| tag.to_ascii_uppercase() == keyword);
            return tag.into_iter().for_each(|tag| {
                self.pgn.game().add_tag(tag, value.split(';').next().unwrap_or_default())
            });
        }
        let (moves, is_last) =
            line.split_once(END).map_or((line, false), |(moves, _)| (moves, true));
        self.pgn.take_line(
            number,
            &moves.replace('{', "(").replace('}', ")").replace("/*", "{").replace("*/", "}"),
            games,
        );
        if is_last {
            self.in_moves = false;
            self.pgn.finish(games);
        }
    }

    fn finish(&mut self, games: &mut VecDeque<Text>) {
        self.pgn.game().damage = Some(format!("the file ends before {END}"));
        self.pgn.finish(games);
    }
}
