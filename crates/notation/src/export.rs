//! Writing a game as PGN.

use std::collections::HashMap;

use core_bitboard::{Color, Position};

use crate::{Notated, Text, Token};

const LINE_WIDTH: usize = 79;

impl Text {
    /// The game in PGN's export form, ending in a blank line. `start` decides the move numbers.
    /// Whatever the tags and comments hold, they cannot end early or run into the moves.
    pub fn to_pgn<G: Notated>(&self, start: &Position<G>) -> String {
        let (mut pgn, mut uses) = (String::new(), HashMap::new());
        for (name, value) in &self.tags {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            let name = name.replace(|sign: char| !sign.is_alphanumeric(), "_");
            // PGN has each name once: readers take a second `Event` for the next game.
            let count = uses.entry(name.to_ascii_lowercase()).and_modify(|count| *count += 1);
            pgn += &match *count.or_insert(1) {
                1 => format!("[{name} \"{value}\"]\n"),
                count => format!("[{name}_{count} \"{value}\"]\n"),
            };
        }
        pgn.push('\n');
        let mut column = None;
        let mut put = |parts: &[&str]| {
            let width: usize = parts.iter().map(|part| part.chars().count()).sum();
            // In the first column, these signs would start an escape line or a tag.
            let must_follow = parts[0].starts_with(['%', '[']);
            let same_line = column
                .map(|used| used + 1 + width)
                .filter(|&used| used <= LINE_WIDTH || must_follow);
            pgn.extend(column.map(|_| if same_line.is_some() { ' ' } else { '\n' }));
            pgn.extend(parts.iter().copied());
            column = same_line.or(Some(width));
        };
        self.put_words(start, &mut put);
        put(&[self.result.unwrap_or("*")]);
        pgn + "\n\n"
    }

    /// The moves, comments and variations as PGN has them, on one line and without the result.
    pub fn movetext<G: Notated>(&self, start: &Position<G>) -> String {
        let mut text = String::new();
        self.put_words(start, |parts| text.extend(parts.iter().copied().chain([" "])));
        text.pop();
        text
    }

    /// Hands over the moves as words between which a line may break, each in one or more parts.
    fn put_words<G: Notated>(&self, start: &Position<G>, mut put: impl FnMut(&[&str])) {
        let mut ply =
            2 * u64::from(start.fullmove_number()) + u64::from(start.turn() == Color::Black);
        let (mut resume_at, mut needs_number) = (Vec::new(), true);
        for token in &self.tokens {
            match token {
                Token::Move(text) => {
                    match (ply % 2, needs_number) {
                        (0, _) => put(&[&(ply / 2).to_string(), ". ", text]),
                        (_, true) => put(&[&(ply / 2).to_string(), "... ", text]),
                        (_, false) => put(&[text]),
                    }
                    ply += 1;
                }
                Token::Comment(comment) => {
                    let safe =
                        comment.replace('{', "(").replace('}', ")").replace(char::is_control, " ");
                    let braced = format!("{{{safe}}}");
                    if braced.len() <= LINE_WIDTH / 2 {
                        put(&[&braced]);
                    } else {
                        braced.split_whitespace().for_each(|word| put(&[word]));
                    }
                }
                Token::Glyph(glyph) => put(&["$", &glyph.to_string()]),
                Token::Open => {
                    resume_at.push(ply);
                    ply = ply.saturating_sub(1);
                    put(&["("]);
                }
                Token::Close => {
                    ply = resume_at.pop().unwrap_or(ply);
                    put(&[")"]);
                }
            }
            needs_number = !matches!(token, Token::Move(_) | Token::Glyph(_));
        }
    }
}
