//! A game whose moves have been found on the board.

use core_bitboard::{Game, Move, Position};

use crate::text::{find_tag, set_tag};
use crate::{Fault, Line, Notated, Style, Text, Token, Warning, line};

/// The limit on nested variations, far beyond any real annotation.
pub(crate) const MAX_NESTING: usize = 1000;

/// A game with its tags, comments and variations.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<G: Notated> {
    /// Its tags, in order.
    pub tags: Vec<(String, String)>,
    /// Where it starts.
    pub start: Position<G>,
    /// Its moves, which must be legal, and what stands between them.
    pub items: Vec<Item<G>>,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'static str,
    /// The style that the owner of its file is likeliest to read with ease.
    pub familiar_style: Style,
    /// What was amiss in its file.
    pub warnings: Vec<Warning>,
}

/// A part of a record's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item<G: Notated> {
    /// A move, or `None` for a null move.
    Move(Option<Move<G>>),
    /// A comment.
    Comment(String),
    /// A numeric annotation glyph.
    Glyph(u8),
    /// The start of an alternative to the move before.
    Open,
    /// The end of one.
    Close,
}

impl<G: Notated> Record<G> {
    /// The record of a game. Its only tags are those of a set-up position.
    pub fn of(game: &Game<G>) -> Self {
        let (start, mut tags) = (game.positions()[0], Vec::new());
        if start != Position::default() {
            tags = vec![("SetUp".to_owned(), "1".to_owned()), ("FEN".to_owned(), start.fen())];
        }
        Self {
            tags,
            start,
            items: game.moves().iter().map(|&mv| Item::Move(Some(mv))).collect(),
            result: game.outcome().map_or("*", |outcome| outcome.result()),
            familiar_style: G::readable_style(),
            warnings: Vec::new(),
        }
    }

    /// The value of a tag, whatever the case of its name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// Replaces a tag's value, or adds the tag.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        set_tag(&mut self.tags, name, value);
    }

    /// The players' names, by colour.
    pub fn players(&self) -> [Option<&str>; 2] {
        [self.tag("White").or(self.tag("Red")), self.tag("Black")]
            .map(|name| name.filter(|name| !["", "?"].contains(name)))
    }

    /// Each item, with whether it stands on the main line. A variation's `Open` does, and its `Close`
    /// does not.
    pub fn walk(&self) -> impl Iterator<Item = (&Item<G>, bool)> {
        self.items.iter().scan(0_usize, |nesting, item| {
            let is_main = *nesting == 0;
            *nesting = (*nesting + usize::from(*item == Item::Open))
                .saturating_sub(usize::from(*item == Item::Close));
            Some((item, is_main))
        })
    }

    /// The moves that were played.
    pub fn main_line(&self) -> Line<G> {
        let moves = self.walk().filter_map(|step| match step {
            (&Item::Move(mv), true) => Some(mv),
            _ => None,
        });
        Line::new(self.start, moves)
    }

    /// The items, with their moves written in this style.
    pub fn tokens(&self, style: Style) -> impl Iterator<Item = Token> {
        let mut walker = Walker::new(self.start);
        self.items.iter().map_while(move |item| {
            let token = match item {
                Item::Move(mv) => Token::Move(line::word(walker.position(), *mv, style)),
                Item::Comment(comment) => Token::Comment(comment.clone()),
                Item::Glyph(glyph) => Token::Glyph(*glyph),
                Item::Open => Token::Open,
                Item::Close => Token::Close,
            };
            walker.take(item).ok().map(|()| token)
        })
    }

    /// The moves, comments and variations as PGN has them, on one line and without the result.
    pub fn movetext(&self, style: Style) -> String {
        Text { tokens: self.tokens(style).collect(), ..Text::default() }.movetext(&self.start)
    }

    /// The game as PGN, with its moves in this style.
    pub fn to_pgn(&self, style: Style) -> String {
        let mut tags = self.tags.clone();
        if self.tag("Result").is_none() {
            set_tag(&mut tags, "Result", self.result);
        }
        let is_fen = |(name, fen): &(String, String)| {
            name.eq_ignore_ascii_case("FEN") && !fen.trim().is_empty()
        };
        if let Some(fen) = tags.iter().position(is_fen) {
            match self.tag("SetUp") {
                Some(_) => set_tag(&mut tags, "SetUp", "1"),
                None => tags.insert(fen, ("SetUp".to_owned(), "1".to_owned())),
            }
        }
        for (name, value) in G::pgn_tags(style) {
            set_tag(&mut tags, name, value);
        }
        let tokens = self.tokens(style).collect();
        Text { tags, tokens, result: Some(self.result), ..Text::default() }.to_pgn(&self.start)
    }
}

/// Where a walk stands in one line.
#[derive(Clone, Copy)]
struct Place<G: Notated> {
    position: Position<G>,
    /// Before the last move of this line, if it has one.
    previous: Option<Position<G>>,
    plies: usize,
}

/// Follows a game's items in and out of its variations.
pub(crate) struct Walker<G: Notated> {
    here: Place<G>,
    suspended: Vec<Place<G>>,
}

impl<G: Notated> Walker<G> {
    pub(crate) fn new(position: Position<G>) -> Self {
        Self { here: Place { position, previous: None, plies: 0 }, suspended: Vec::new() }
    }

    pub(crate) fn position(&self) -> &Position<G> {
        &self.here.position
    }

    pub(crate) fn plies(&self) -> usize {
        self.here.plies
    }

    /// Whether the current line has a move yet.
    pub(crate) fn has_move(&self) -> bool {
        self.here.previous.is_some()
    }

    pub(crate) fn is_in_variation(&self) -> bool {
        !self.suspended.is_empty()
    }

    /// Steps past an item. A move must be legal.
    pub(crate) fn take(&mut self, item: &Item<G>) -> Result<(), Fault> {
        let Place { position, previous, plies } = self.here;
        match item {
            Item::Move(mv) => {
                let next = line::after(&position, *mv);
                self.here = Place { position: next, previous: Some(position), plies: plies + 1 };
            }
            Item::Open if self.suspended.len() == MAX_NESTING => return Err(Fault::TooDeep),
            Item::Open => {
                let position = previous.ok_or(Fault::Orphan)?;
                self.suspended.push(self.here);
                self.here = Place { position, previous: None, plies: plies - 1 };
            }
            Item::Close => self.here = self.suspended.pop().unwrap_or(self.here),
            Item::Comment(_) | Item::Glyph(_) => {}
        }
        Ok(())
    }
}
