//! PGN: tags, then moves with comments and variations.

use std::collections::VecDeque;
use std::mem;

use super::words::{self, Number};
use super::{Splitter, tags};
use crate::{Text, Token};

/// Splits lines into games. Files also have titles and adverts, so text without tags counts as a
/// game only if it looks like one.
#[derive(Default)]
pub(super) struct Pgn {
    current: Current,
    /// The last game, which is held back because comments may follow its result.
    ended: Option<Text>,
    /// Whether nothing but comments has come since that result, not even a blank line.
    follows_result: bool,
    /// Comments between games.
    loose: Vec<Token>,
    /// How many of those a blank line parts from what follows.
    detached: usize,
    /// The comment so far, if the last line ended inside one.
    comment: Option<String>,
    line: usize,
    gap: Gap,
}

/// What lies between the last token and the next.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Gap {
    #[default]
    Space,
    LineEnd,
    BlankLine,
}

/// The game that is being read.
#[derive(Default)]
struct Current {
    text: Text,
    /// Its moves so far, with those of variations.
    moves: usize,
    main_line_plies: usize,
    /// Whether its first word looks like a move, once there is one.
    starts_with_move: Option<bool>,
    /// The sign that closes each open variation.
    closers: Vec<char>,
    /// The index and line of the last tag that follows a blank line.
    tag_after_blank: Option<(usize, usize)>,
}

impl Splitter for Pgn {
    fn take_line(&mut self, number: usize, line: &str, games: &mut VecDeque<Text>) {
        // A comment that was never closed must not swallow the games after it.
        if self.comment.is_some() && line.starts_with("[Event \"") {
            self.end_game(games);
        }
        self.line = number;
        if self.comment.is_none() && line.trim().is_empty() {
            (self.gap, self.follows_result) = (Gap::BlankLine, false);
            self.detached = self.loose.len();
            return;
        }
        let mut rest = if line.starts_with('%') && self.comment.is_none() { "" } else { line };
        // Without tags, such a line would be the next game's title.
        let is_tagged = self.ended.as_ref().is_some_and(|ended| !ended.tags.is_empty());
        if is_tagged && self.comment.is_none() && line.trim_start().starts_with(char::is_alphabetic)
        {
            rest = self.take_closing_prose(rest);
        }
        while !rest.is_empty() {
            rest = self.take_token(rest, games);
            self.gap = Gap::Space;
        }
        self.gap = Gap::LineEnd;
        self.comment.iter_mut().for_each(|comment| comment.push('\n'));
    }

    fn finish(&mut self, games: &mut VecDeque<Text>) {
        self.end_game(games);
        self.ended.iter_mut().for_each(|ended| ended.tokens.append(&mut self.loose));
        self.detached = 0;
        self.release(games);
    }

    fn release(&mut self, games: &mut VecDeque<Text>) {
        games.extend(self.ended.take());
    }
}

impl Pgn {
    /// The game that is being read, for formats that have tags of their own.
    pub(super) fn game(&mut self) -> &mut Text {
        &mut self.current.text
    }

    /// Takes something from the front of `text`, and returns the rest.
    fn take_token<'a>(&mut self, text: &'a str, games: &mut VecDeque<Text>) -> &'a str {
        if let Some(mut comment) = self.comment.take() {
            let Some((inside, after)) = text.split_once('}') else {
                self.comment = Some(comment + text);
                return "";
            };
            comment.push_str(inside);
            self.add_comment(&comment);
            return after;
        }
        let text = text.trim_start_matches(words::is_space);
        let mut signs = text.chars();
        let closer = self.current.closers.last().copied();
        match signs.next() {
            None | Some('}' | ',') => {}
            Some('{') => self.comment = Some(String::new()),
            // Books part the side lines in one pair of square brackets by semicolons.
            Some(';') if closer == Some(']') => {
                self.current.text.tokens.extend([Token::Close, Token::Open]);
            }
            Some(';') => {
                self.add_comment(signs.as_str());
                return "";
            }
            Some('[') => return self.take_square_bracket(text, games),
            Some('(' | '（') => self.current.open(')'),
            Some(')' | '）') if closer.is_some() => self.current.close(),
            Some(']') if closer == Some(']') => self.current.close(),
            Some(')' | '）' | ']') => {}
            Some(_) => {
                let (word, rest) = words::split_word(text);
                let word = words::plain(word);
                match words::result(&word) {
                    Some(result) if closer.is_none() => {
                        return self.take_result(result, rest, games);
                    }
                    Some(_) => self.add_comment(&word),
                    None => self.take_word(&word, rest, games),
                }
                return rest;
            }
        }
        signs.as_str()
    }

    /// A square bracket starts a tag, a side line or a remark.
    fn take_square_bracket<'a>(&mut self, text: &'a str, games: &mut VecDeque<Text>) -> &'a str {
        let inside = &text[1..];
        let has_moves = self.current.has_begun() && self.current.moves > 0;
        if let Some((name, value, rest)) = tags::split(inside, has_moves) {
            self.take_tag(name, value, games);
            return rest;
        }
        let is_side_line = has_moves && words::starts_with_move(inside);
        match inside.find(['[', ']']).filter(|&end| inside[end..].starts_with(']')) {
            Some(end) if !is_side_line => {
                let (remark, rest) = text.split_at(end + 2);
                self.add_comment(remark);
                rest
            }
            _ => {
                self.current.open(']');
                inside
            }
        }
    }

    fn take_tag(&mut self, name: &str, value: String, games: &mut VecDeque<Text>) {
        let current = &mut self.current;
        let (count, line) = (current.text.tags.len(), self.line);
        if self.gap == Gap::BlankLine && count > 0 {
            current.tag_after_blank = Some((count, line));
        }
        if current.moves > 0 || count == 0 {
            self.end_game(games);
        } else if let Some((first, line)) = current.start_of_next_game(name, &value, line) {
            let tags = current.text.tags.split_off(first);
            self.end_game(games);
            (self.current.text.tags, self.current.text.line) = (tags, line);
        }
        if let Some(mut ended) = self.ended.take() {
            ended.tokens.extend(self.loose.drain(..mem::take(&mut self.detached)));
            games.push_back(ended);
        }
        self.current.start_on(line);
        self.current.text.tags.push((name.to_owned(), value));
    }

    fn take_result<'a>(
        &mut self,
        result: &'static str,
        rest: &'a str,
        games: &mut VecDeque<Text>,
    ) -> &'a str {
        self.current.text.result = Some(result);
        self.follows_result = self.end_game(games);
        self.take_closing_prose(rest)
    }

    /// Prose directly after a result, as in `1-0 on time`, is the game's last comment.
    fn take_closing_prose<'a>(&mut self, rest: &'a str) -> &'a str {
        let rest = rest.trim_start_matches(words::is_space);
        let is_result = words::result(words::split_word(rest).0).is_some();
        if !self.follows_result || is_result || words::starts_with_move(rest) {
            return rest;
        }
        let (prose, rest) = rest.split_at(rest.find(['{', '[', ';']).unwrap_or(rest.len()));
        if prose.contains(char::is_alphanumeric) {
            self.add_comment(prose);
        }
        rest
    }

    /// Takes a move with its number and signs, or any of these alone. `rest` is what follows it.
    fn take_word(&mut self, word: &str, rest: &str, games: &mut VecDeque<Text>) {
        self.follows_result = false;
        let (number, word) = words::split_number(word, &mut self.current.text.tokens);
        if let Some(number) = number {
            let next = if word.is_empty() { rest.trim_start() } else { word };
            if number.has_dot || words::starts_with_move(next) {
                self.take_number(number, next, games);
            }
        }
        self.current.start_on(self.line);
        self.current.add_word(word);
    }

    fn take_number(&mut self, number: Number, next: &str, games: &mut VecDeque<Text>) {
        let current = &self.current;
        let is_first = number.value == 1 && !number.is_black && !next.starts_with(['.', '…']);
        let is_numbered = !current.text.numbers.is_empty();
        let was_title = current.text.tags.is_empty()
            && current.moves > 0
            && match is_numbered {
                true => number.value == 1 && current.starts_with_move != Some(true),
                false => number.value == 1 || !current.text.moves().all(words::looks_like_move),
            };
        if was_title {
            self.drop_title();
        } else if is_first && current.ends_before_move_one(self.gap, next) {
            self.end_game(games);
        }
        if self.ended.is_some() && words::starts_with_move(next) {
            self.release(games);
        }
        self.current.text.numbers.push((self.current.moves, number));
    }

    fn add_comment(&mut self, comment: &str) {
        let tokens = match &mut self.ended {
            _ if self.current.has_begun() => &mut self.current.text.tokens,
            Some(ended) if self.follows_result => &mut ended.tokens,
            _ => &mut self.loose,
        };
        tokens.push(Token::Comment(comment.trim().to_owned()));
    }

    /// Returns whether the text so far was a game.
    fn end_game(&mut self, games: &mut VecDeque<Text>) -> bool {
        if self.comment.take().is_some() {
            self.current.start_on(self.line);
            self.current.text.damage = Some("a comment is never closed".to_owned());
        } else if !self.current.is_game() {
            self.drop_title();
            return false;
        } else if !self.current.closers.is_empty() {
            self.current.text.damage = Some("a variation is never closed".to_owned());
        }
        self.current.take_odd_result();
        let mut game = mem::take(&mut self.current).text;
        game.tokens.splice(..0, self.loose.drain(..));
        (self.detached, self.follows_result) = (0, false);
        games.extend(self.ended.replace(game));
        true
    }

    /// Forgets the text so far, but for its comments.
    fn drop_title(&mut self) {
        let current = mem::take(&mut self.current);
        if current.has_begun() {
            let tokens = current.text.tokens.into_iter();
            self.loose.extend(tokens.filter(|token| matches!(token, Token::Comment(_))));
        }
    }
}

impl Current {
    fn has_begun(&self) -> bool {
        !self.text.tags.is_empty() || self.starts_with_move == Some(true)
    }

    fn is_game(&self) -> bool {
        let looks = || self.text.moves().map(words::looks_like_move);
        !self.text.tags.is_empty()
            || looks().any(|is_move| is_move)
                && (!self.text.numbers.is_empty() || looks().all(|is_move| is_move))
    }

    fn start_on(&mut self, line: usize) {
        if self.text.line == 0 {
            self.text.line = line;
        }
    }

    fn open(&mut self, closer: char) {
        self.closers.push(closer);
        self.text.tokens.push(Token::Open);
    }

    fn close(&mut self) {
        self.closers.pop();
        self.text.tokens.push(Token::Close);
    }

    fn add_word(&mut self, word: &str) {
        let before = self.text.tokens.len();
        words::push_tokens(word, &mut self.text.tokens);
        for word in self.text.tokens[before..].iter().filter_map(Token::as_move) {
            self.moves += 1;
            self.main_line_plies += usize::from(self.closers.is_empty());
            self.starts_with_move.get_or_insert_with(|| words::looks_like_move(word));
        }
        // Signs outside a game are rules and bullets.
        if !self.has_begun() && self.moves == 0 {
            self.text.tokens.truncate(before);
        }
    }

    /// Whether `1.` starts another game, although this one has had no result.
    fn ends_before_move_one(&self, gap: Gap, next: &str) -> bool {
        match self.main_line_plies {
            _ if !self.closers.is_empty() => false,
            0 => false,
            // Some files repeat the number before Black's first move.
            1 => gap >= Gap::LineEnd && words::could_open_for_white(next),
            _ => self.text.tags.is_empty() || gap == Gap::BlankLine,
        }
    }

    /// A game of tags only shows when the next game repeats one of them. Returns the index and line
    /// of that game's first tag.
    fn start_of_next_game(&self, name: &str, value: &str, line: usize) -> Option<(usize, usize)> {
        let tags = &self.text.tags;
        let is_telling = tags::is_unique(name) || tags[0].0.eq_ignore_ascii_case(name);
        let earlier = self.text.tag(name).filter(|_| is_telling)?;
        let is_certain = name == "Event"
            || (name == "FEN" && earlier != value)
            || (tags.len() > 1 && tags[0].0.eq_ignore_ascii_case(name));
        let is_parted = |&(first, _): &(usize, usize)| {
            tags[..first].iter().any(|(known, _)| known.eq_ignore_ascii_case(name))
        };
        self.tag_after_blank.filter(is_parted).or(is_certain.then_some((tags.len(), line)))
    }

    /// Removes a last word that is no move, but a result which PGN lacks: above all `0-0`, for a
    /// double forfeit. The Result tag or the move numbers tell it from castling.
    fn take_odd_result(&mut self) {
        let text = &mut self.text;
        let last = text.tokens.iter().rposition(|token| !matches!(token, Token::Comment(_)));
        let Some(index) = last.filter(|_| text.result.is_none()) else { return };
        let Token::Move(word) = &text.tokens[index] else { return };
        let is_numbered = text.numbers.last().is_some_and(|&(at, _)| at + 1 == self.moves);
        let is_tagged = text.tag("Result").is_some_and(|tag| words::plain(tag.trim()) == *word);
        // White's castling would have had a number.
        let is_for_white = self.main_line_plies % 2 == 1 && text.tag("FEN").is_none();
        let is_unnumbered = self.moves == 1 || !(is_numbered || text.numbers.is_empty());
        if (is_tagged && !is_numbered) || (word == "0-0" && is_for_white && is_unnumbered) {
            let word = word.clone();
            if text.tag("Result").is_none() {
                text.add_tag("Result", &word);
            }
            text.tokens.remove(index);
            text.result = Some("*");
        }
    }
}
