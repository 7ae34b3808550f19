//! Writing a game as PGN.

use core_bitboard::{Color, Position};

use crate::{Notated, Text, Token};

const LINE_WIDTH: usize = 79;

impl Text {
    /// The game in PGN's export form, ending in a blank line. `start` decides the move numbers.
    /// Whatever the tags and comments hold, they cannot end early or run into the moves.
    pub fn to_pgn<G: Notated>(&self, start: &Position<G>) -> String {
        let mut pgn = String::new();
        for (name, value) in &self.tags {
            let value =
                value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
            let name = name.replace(|sign: char| !sign.is_alphanumeric(), "_");
            pgn += &format!("[{name} \"{value}\"]\n");
        }
        let mut column = None;
        for word in self.words(start).into_iter().chain([self.result.unwrap_or("*").to_owned()]) {
            let width = word.chars().count();
            // In the first column, these signs would start an escape line or a tag.
            let must_follow = word.starts_with(['%', '[']);
            let same_line = column
                .map(|used| used + 1 + width)
                .filter(|&used| used <= LINE_WIDTH || must_follow);
            pgn.push(if same_line.is_some() { ' ' } else { '\n' });
            pgn += &word;
            column = same_line.or(Some(width));
        }
        pgn + "\n\n"
    }

    /// The moves as pieces between which a line may break.
    pub(crate) fn words<G: Notated>(&self, start: &Position<G>) -> Vec<String> {
        let mut ply = 2 * u64::from(start.move_number()) + u64::from(start.turn() == Color::Black);
        let (mut words, mut resume_at, mut needs_number) = (Vec::new(), Vec::new(), true);
        for token in &self.tokens {
            match token {
                Token::Move(text) => {
                    words.push(match (ply % 2, needs_number) {
                        (0, _) => format!("{}. {text}", ply / 2),
                        (_, true) => format!("{}... {text}", ply / 2),
                        (_, false) => text.clone(),
                    });
                    ply += 1;
                }
                Token::Comment(comment) => {
                    let braced = format!(
                        "{{{}}}",
                        comment.replace('{', "(").replace('}', ")").replace(char::is_control, " ")
                    );
                    if braced.len() <= LINE_WIDTH / 2 {
                        words.push(braced);
                    } else {
                        words.extend(braced.split_whitespace().map(str::to_owned));
                    }
                }
                Token::Glyph(glyph) => words.push(format!("${glyph}")),
                Token::Open => {
                    resume_at.push(ply);
                    ply = ply.saturating_sub(1);
                    words.push("(".to_owned());
                }
                Token::Close => {
                    ply = resume_at.pop().unwrap_or(ply);
                    words.push(")".to_owned());
                }
            }
            needs_number = !matches!(token, Token::Move(_) | Token::Glyph(_));
        }
        words
    }
}
