//! PGN: tags, then moves with comments and variations.

use std::collections::VecDeque;

use super::{Splitter, words};
use crate::text::RESULTS;
use crate::{Text, Token};

#[derive(Default)]
pub(super) struct Pgn {
    pub(super) game: Text,
    has_moves: bool,
    /// Whether the first word looks like a move, once there is one.
    starts_with_move: Option<bool>,
    /// Whether the game has had a move number.
    is_numbered: bool,
    /// The comment so far, if the last line ended inside one.
    comment: Option<String>,
    nesting: usize,
}

/// Whether the line starts as `[Name "value"]` does.
pub(super) fn is_tag(line: &str) -> bool {
    let name = line.strip_prefix('[').and_then(|rest| rest.split_once('"'));
    name.is_some_and(|(name, _)| !name.contains(']'))
}

impl Splitter for Pgn {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        // A comment that was never closed must not swallow the games after it.
        if self.comment.is_some() && line.starts_with("[Event \"") {
            self.finish(games);
        }
        let mut rest = if line.starts_with('%') && self.comment.is_none() { "" } else { line };
        while !rest.is_empty() {
            rest = self.take_token(rest, games);
            if self.game.line == 0 && (self.has_moves || !self.game.tags.is_empty()) {
                self.game.line = number;
            }
        }
        if let Some(comment) = &mut self.comment {
            comment.push('\n');
        }
    }

    /// Text without tags is a game only if it looks like one: files have titles and adverts too.
    fn finish(&mut self, games: &mut VecDeque<Text>) {
        let looks: Vec<bool> = match self.game.tags.is_empty() {
            true => self.game.moves().map(words::looks_like_move).collect(),
            false => Vec::new(),
        };
        let is_untagged_game =
            looks.contains(&true) && (self.is_numbered || !looks.contains(&false));
        let Self { mut game, comment, nesting, .. } = std::mem::take(self);
        if comment.is_some() {
            game.damage = Some("a comment is never closed".to_owned());
        } else if nesting > 0 {
            game.damage = Some("a variation is never closed".to_owned());
        }
        games.extend((is_untagged_game || !game.tags.is_empty()).then_some(game));
    }
}

impl Pgn {
    /// Takes something from the front of `text`, and returns the rest.
    fn take_token<'a>(&mut self, text: &'a str, games: &mut VecDeque<Text>) -> &'a str {
        if let Some(comment) = &mut self.comment {
            let Some((inside, after)) = text.split_once('}') else {
                comment.push_str(text);
                return "";
            };
            comment.push_str(inside);
            self.game.tokens.push(Token::Comment(comment.trim().to_owned()));
            self.comment = None;
            return after;
        }
        let text = text.trim_start();
        let mut signs = text.chars();
        match signs.next() {
            None | Some('}' | ']' | ',' | '\u{1a}') => {}
            Some('{') => self.comment = Some(String::new()),
            Some(';') => {
                self.game.tokens.push(Token::Comment(signs.as_str().trim().to_owned()));
                return "";
            }
            Some('[') => return self.take_tag(signs.as_str(), games),
            Some('(') => {
                self.nesting += 1;
                self.game.tokens.push(Token::Open);
            }
            Some(')') => {
                self.game.tokens.extend((self.nesting > 0).then_some(Token::Close));
                self.nesting = self.nesting.saturating_sub(1);
            }
            Some(first) => {
                let ends_word = |sign: char| {
                    matches!(sign, '{' | '}' | '(' | ')' | ';' | '$' | '[' | ',')
                        || sign.is_whitespace()
                };
                let (word, rest) = text.split_at(
                    signs.as_str().find(ends_word).map_or(text.len(), |end| end + first.len_utf8()),
                );
                self.take_word(&words::plain(word), games);
                return rest;
            }
        }
        signs.as_str()
    }

    /// Takes `Name "value"]`. A quote ends the value only before the bracket, as many files leave
    /// quotes inside it unescaped.
    fn take_tag<'a>(&mut self, text: &'a str, games: &mut VecDeque<Text>) -> &'a str {
        let (name, rest) = text.split_at(text.find(['"', ']']).unwrap_or(text.len()));
        let (name, Some(quoted)) = (name.trim(), rest.strip_prefix('"')) else {
            return rest;
        };
        if self.has_moves || (name == "Event" && self.game.tag(name).is_some()) {
            self.finish(games);
        }
        let (mut value, mut signs) = (String::new(), quoted.chars());
        while let Some(sign) = signs.next() {
            match sign {
                '"' if signs.as_str().trim_start().starts_with(']') => break,
                '\\' if signs.as_str().starts_with(['"', '\\']) && signs.as_str() != "\"]" => {
                    value.extend(signs.next())
                }
                _ => value.push(sign),
            }
        }
        self.game.tags.push((name.to_owned(), value));
        signs.as_str()
    }

    fn take_word(&mut self, word: &str, games: &mut VecDeque<Text>) {
        if let Some(result) = words::result(word)
            .and_then(|result| RESULTS.into_iter().find(|&known| known == result))
        {
            if self.nesting == 0 {
                self.game.result = Some(result);
                self.finish(games);
            }
            return;
        }
        let (number, rest) = words::split_number(word, &mut self.game.tokens);
        if let Some(number) = number {
            let goes_on =
                self.is_numbered && (number != "1" || self.starts_with_move == Some(true));
            if self.game.tags.is_empty() && self.has_moves && !goes_on {
                // All before the moves of an untagged game was its title.
                (self.game, self.starts_with_move, self.nesting) = (Text::default(), None, 0);
            }
            self.is_numbered = true;
        }
        let tokens_before = self.game.tokens.len();
        words::push_tokens(rest, &mut self.game.tokens);
        let added = &self.game.tokens[tokens_before..];
        self.has_moves |= !added.is_empty();
        self.starts_with_move = self
            .starts_with_move
            .or_else(|| added.iter().find_map(Token::as_move).map(words::looks_like_move));
    }
}
