//! A game as its file has it, before any move has been checked.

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

/// The words that end a game.
pub(crate) const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

pub(crate) fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}

impl Text {
    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Adds a tag, unless its value is blank.
    pub(crate) fn add_tag(&mut self, name: &str, value: &str) {
        self.tags
            .extend((!value.trim().is_empty()).then(|| (name.to_owned(), value.trim().to_owned())));
    }

    pub(crate) fn moves(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(Token::as_move)
    }
}
