//! A game as its file has it, before any move has been checked.

use crate::formats::words::Number;

/// The tags and words of a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Text {
    /// The line on which it starts, or 0 in a binary file.
    pub line: usize,
    /// Its tags, in order.
    pub tags: Vec<(String, String)>,
    /// Its moves and what stands between them, without move numbers.
    pub tokens: Vec<Token>,
    /// The result that ends its moves, if they have one.
    pub result: Option<&'static str>,
    /// Why the file could not give all of it, such as a comment that is never closed.
    pub damage: Option<String>,
    /// Whether it is a page of text in a book: it has no moves, and a board that cannot be played on.
    pub is_page: bool,
    /// Whether its file is a tree of moves, whose main line is only the first of its branches.
    pub(crate) is_tree: bool,
    /// Each move number, with the count of moves before it.
    pub(crate) numbers: Vec<(usize, Number)>,
}

/// A part of a game's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Token {
    /// A move, in any notation.
    Move(String),
    /// A comment, without its braces.
    Comment(String),
    /// A numeric annotation glyph: 1 for `!`, 2 for `?`, and so on.
    Glyph(u8),
    /// The start of an alternative to the move before.
    Open,
    /// The end of one.
    Close,
}

impl Token {
    pub(crate) fn as_move(&self) -> Option<&str> {
        if let Self::Move(text) = self { Some(text) } else { None }
    }
}

pub(crate) fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

pub(crate) fn set_tag(tags: &mut Vec<(String, String)>, name: &str, value: &str) {
    match tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
        Some(tag) => value.clone_into(&mut tag.1),
        None => tags.push((name.to_owned(), value.to_owned())),
    }
}

impl Text {
    pub(crate) fn damaged(cause: impl Into<String>) -> Self {
        Self { damage: Some(cause.into()), ..Self::default() }
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Adds a tag, unless its value is blank.
    pub(crate) fn add_tag(&mut self, name: &str, value: &str) {
        self.tags
            .extend((!value.trim().is_empty()).then(|| (name.to_owned(), value.trim().to_owned())));
    }

    /// Replaces control characters, which a terminal would obey, and the no-break spaces of web pages
    /// by spaces. Comments keep their lines.
    pub(crate) fn blank_controls(&mut self) {
        let blank = |text: &mut String, kept: Option<char>| {
            let is_control =
                |sign: char| (sign.is_control() || sign == '\u{a0}') && Some(sign) != kept;
            if text.contains(is_control) {
                *text = text.replace(is_control, " ");
            }
        };
        for (name, value) in &mut self.tags {
            blank(name, None);
            blank(value, None);
        }
        for token in &mut self.tokens {
            if let Token::Comment(text) | Token::Move(text) = token {
                blank(text, Some('\n'));
            }
        }
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(Token::as_move)
    }
}
