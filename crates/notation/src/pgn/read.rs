//! Splitting a PGN file into games and tokens.

use std::collections::VecDeque;
use std::path::Path;

use super::{PgnError, RESULTS, Text, Token};
use crate::text::Lines;

pub(super) const LARGEST_GAME: usize = 16 << 20;

/// Streams the games of a file.
pub fn read(path: &Path) -> Result<impl Iterator<Item = Result<Text, PgnError>> + use<>, PgnError> {
    let (mut lines, mut splitter) = (Some(Lines::open(path)?), Splitter::default());
    Ok(std::iter::from_fn(move || {
        loop {
            if let Some(game) = splitter.finished.pop_front() {
                return Some(Ok(game));
            }
            let taken = match lines.as_mut()?.next() {
                Some(line) => line
                    .map_err(PgnError::from)
                    .and_then(|(number, text)| splitter.take_line(number, &text)),
                None => {
                    lines = None;
                    splitter.finish();
                    Ok(())
                }
            };
            if let Err(error) = taken {
                lines = None;
                return Some(Err(error));
            }
        }
    }))
}

#[derive(Default)]
struct Splitter {
    finished: VecDeque<Text>,
    game: Text,
    bytes: usize,
    /// Whether the game has had a move number. Untagged text without one is a title or an advert.
    is_numbered: bool,
    /// The comment so far, if the last line ended inside one.
    comment: Option<String>,
    nesting: usize,
}

impl Splitter {
    fn take_line(&mut self, number: usize, line: &str) -> Result<(), PgnError> {
        let mut rest = line.trim_start_matches('\u{feff}');
        // A comment that was never closed must not swallow the games after it.
        if self.comment.is_some() && rest.starts_with("[Event \"") {
            self.finish();
        }
        if rest.starts_with('%') && self.comment.is_none() {
            return Ok(());
        }
        while !rest.is_empty() {
            rest = self.take_token(rest);
            if self.game.line == 0 && !(self.game.tags.is_empty() && self.game.tokens.is_empty()) {
                self.game.line = number;
            }
        }
        if let Some(comment) = &mut self.comment {
            comment.push('\n');
        }
        self.bytes += line.len() + 1;
        if self.bytes > LARGEST_GAME {
            Err(PgnError::TooLarge(self.game.line.max(1)))
        } else {
            Ok(())
        }
    }

    /// Takes something from the front of `text`, and returns the rest.
    fn take_token<'a>(&mut self, text: &'a str) -> &'a str {
        if let Some(comment) = &mut self.comment {
            let (inside, after) =
                text.split_once('}').map_or((text, None), |(inside, after)| (inside, Some(after)));
            comment.push_str(inside);
            if after.is_some() {
                self.close_comment();
            }
            return after.unwrap_or("");
        }
        let text = text.trim_start();
        let mut signs = text.chars();
        match signs.next() {
            None | Some('}' | ']' | '\u{1a}') => {}
            Some('{') => self.comment = Some(String::new()),
            Some(';') => {
                self.game.tokens.push(Token::Comment(signs.as_str().trim().to_owned()));
                return "";
            }
            Some('[') => return self.take_tag(signs.as_str()),
            Some('(') => {
                self.nesting += 1;
                self.game.tokens.push(Token::Open);
            }
            Some(')') => {
                self.game.tokens.extend((self.nesting > 0).then_some(Token::Close));
                self.nesting = self.nesting.saturating_sub(1);
            }
            Some(first) => {
                let ends_word = |sign: char| sign.is_whitespace() || "{}();$[".contains(sign);
                let (word, rest) = text.split_at(
                    signs.as_str().find(ends_word).map_or(text.len(), |end| end + first.len_utf8()),
                );
                self.take_word(word);
                return rest;
            }
        }
        signs.as_str()
    }

    fn close_comment(&mut self) {
        self.game
            .tokens
            .extend(self.comment.take().map(|comment| Token::Comment(comment.trim().to_owned())));
    }

    /// Takes `Name "value"]`. A quote ends the value only before the bracket, as many files leave
    /// quotes inside it unescaped.
    fn take_tag<'a>(&mut self, text: &'a str) -> &'a str {
        let Some((name, quoted)) = text.split_once('"') else {
            return text.split_once(']').map_or("", |(_, rest)| rest);
        };
        let name = name.trim();
        if self.game.tokens.iter().any(|token| matches!(token, Token::Move(_)))
            || (name == "Event" && self.game.tag(name).is_some())
        {
            self.finish();
        }
        let (mut value, mut signs) = (String::new(), quoted.chars());
        while let Some(sign) = signs.next() {
            match sign {
                '"' if signs.as_str().trim_start().starts_with(']') => break,
                '\\' if signs.as_str().starts_with(['"', '\\'])
                    && signs.as_str().trim_end() != "\"]" =>
                {
                    value.extend(signs.next())
                }
                _ => value.push(sign),
            }
        }
        self.game.tags.push((name.to_owned(), value));
        signs.as_str()
    }

    fn take_word(&mut self, word: &str) {
        let word = if matches!(word, "½-½" | "1/2") { "1/2-1/2" } else { word };
        if let Some(&result) = RESULTS.iter().find(|&&result| result == word) {
            if self.nesting == 0 {
                self.game.result = Some(result);
                self.finish();
            }
            return;
        }
        if let Some(Ok(glyph)) = word.strip_prefix('$').map(str::parse) {
            return self.game.tokens.push(Token::Glyph(glyph));
        }
        let after_digits = word.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let is_number = after_digits.is_empty() || after_digits.starts_with(['.', '…']);
        if is_number && !self.is_numbered && self.game.tags.is_empty() {
            // What came before the first number of an untagged game is its title.
            self.game.tokens.retain(|token| matches!(token, Token::Comment(_)));
        }
        self.is_numbered |= is_number && word != after_digits && !after_digits.is_empty();
        let word = if is_number { after_digits.trim_start_matches(['.', '…']) } else { word };

        let text = word.trim_end_matches(['!', '?']);
        self.game.tokens.extend((!text.is_empty()).then(|| Token::Move(text.to_owned())));
        let glyph = ["!", "?", "!!", "??", "!?", "?!"]
            .iter()
            .position(|&marks| marks == &word[text.len()..]);
        self.game.tokens.extend(glyph.map(|index| Token::Glyph(index as u8 + 1)));
    }

    fn finish(&mut self) {
        self.close_comment();
        let game = std::mem::take(&mut self.game);
        if self.is_numbered || !game.tags.is_empty() {
            self.finished.push_back(game);
        }
        (self.bytes, self.is_numbered, self.nesting) = (0, false, 0);
    }
}
