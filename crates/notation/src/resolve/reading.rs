//! Reading a game's moves in each dialect that it may be in.

use core_bitboard::{Move, Position};

use super::excerpt;
use super::numbering::Numbering;
use crate::formats::words::Number;
use crate::line::{self, NULL_MOVES};
use crate::record::Walker;
use crate::style::Dialect;
use crate::{Fault, Item, Language, Notated, NotationError, Text, Token, Warning};

/// The reading that loses the fewest tokens to slips, in the earliest group of dialects. If none can
/// read the main line, the fault is that of the one that got furthest.
pub(super) fn best_reading<G: Notated>(
    text: &Text,
    start: Position<G>,
    language: Option<Language>,
) -> Result<Reading<'_, G>, Fault> {
    let mut furthest: Option<(usize, Fault)> = None;
    // With the language of a rival that is as good, but reads other moves.
    let mut best: Option<(usize, Reading<G>, Option<Language>)> = None;
    for (group, dialects) in G::dialects(text.moves(), language).into_iter().enumerate() {
        for dialect in dialects {
            let mut reading = Reading::new(text, start, dialect);
            match (reading.read(), &mut best) {
                (Ok(()), Some((best_group, best, rival))) if best.unread <= reading.unread => {
                    let is_level = (*best_group, best.unread) == (group, reading.unread);
                    if is_level && best.items != reading.items {
                        rival.get_or_insert(dialect.language);
                    }
                }
                (Ok(()), _) => best = Some((group, reading, None)),
                (Err(fault), _) => {
                    if furthest.as_ref().is_none_or(|(far, _)| reading.next > *far) {
                        furthest = Some((reading.next, fault));
                    }
                }
            }
        }
        if best.as_ref().is_some_and(|(_, best, _)| best.unread == 0) {
            break;
        }
    }
    match best {
        Some((_, reading, None)) => Ok(reading),
        Some((_, reading, Some(rival))) => Err(Fault::Language(reading.dialect.language, rival)),
        None => Err(furthest.expect("every game has a dialect to try").1),
    }
}

/// A game as one dialect reads it.
pub(super) struct Reading<'a, G: Notated> {
    text: &'a Text,
    pub(super) dialect: Dialect,
    pub(super) walker: Walker<G>,
    pub(super) items: Vec<Item<G>>,
    pub(super) warnings: Vec<Warning>,
    pub(super) numbering: Numbering,
    /// The index of the next token.
    next: usize,
    /// The move numbers that are still to come.
    numbers: &'a [(usize, Number)],
    /// How many moves have been passed, with those of variations.
    moves: usize,
    /// How many moves were lost to slips.
    unread: usize,
}

impl<'a, G: Notated> Reading<'a, G> {
    fn new(text: &'a Text, start: Position<G>, dialect: Dialect) -> Self {
        Self {
            text,
            dialect,
            walker: Walker::new(start),
            items: Vec::with_capacity(text.tokens.len()),
            warnings: Vec::new(),
            numbering: Numbering::new(&start),
            next: 0,
            numbers: &text.numbers,
            moves: 0,
            unread: 0,
        }
    }

    fn read(&mut self) -> Result<(), Fault> {
        while let Some(token) = self.text.tokens.get(self.next) {
            let item = match token {
                Token::Move(word) => match self.read_move(word) {
                    Ok(mv) => {
                        if let Some(number) = self.take_number() {
                            self.numbering.check(number, word, &self.walker);
                        }
                        Item::Move(mv)
                    }
                    Err(fault) if self.walker.is_in_variation() => {
                        self.give_up_variation(fault)?;
                        continue;
                    }
                    // Past a fork, the other branches of a tree are worth as much as its first.
                    Err(fault) if self.text.is_tree && self.has_forked() => {
                        self.keep_as_comment(fault);
                        continue;
                    }
                    Err(fault) => return Err(fault),
                },
                Token::Open if !self.walker.has_move() => {
                    self.next += 1;
                    self.keep_as_comment(Fault::Orphan);
                    self.next += 1;
                    continue;
                }
                Token::Comment(comment) => Item::Comment(comment.clone()),
                Token::Glyph(glyph) => Item::Glyph(*glyph),
                Token::Open => Item::Open,
                Token::Close => Item::Close,
            };
            self.walker.take(&item)?;
            self.items.push(item);
            self.next += 1;
        }
        Ok(())
    }

    fn has_forked(&self) -> bool {
        self.text.tokens[..self.next].contains(&Token::Open)
    }

    /// Counts a move, and returns the number that the file gives it.
    fn take_number(&mut self) -> Option<Number> {
        let count = self.numbers.iter().take_while(|&&(at, _)| at <= self.moves).count();
        self.moves += 1;
        self.numbers.split_off(..count)?.last().map(|&(_, number)| number)
    }

    /// Ends the variation before its faulty move. One without a sound move becomes a comment whole.
    fn give_up_variation(&mut self, fault: Fault) -> Result<(), Fault> {
        if !self.walker.has_move() {
            let open = self.items.iter().rposition(|item| *item == Item::Open).unwrap_or(0);
            // Its glyphs must not pass to the move before it.
            let notes = self.items.split_off(open).into_iter();
            self.items.extend(notes.filter(|item| matches!(item, Item::Comment(_))));
            self.keep_as_comment(fault);
            self.next += 1;
            return self.walker.take(&Item::Close);
        }
        self.keep_as_comment(fault);
        Ok(())
    }

    /// Makes one comment of all the tokens up to the end of their variation.
    fn keep_as_comment(&mut self, fault: Fault) {
        let (mut words, mut nesting) = (Vec::new(), 0);
        while let Some(token) = self.text.tokens.get(self.next) {
            match token {
                Token::Close if nesting == 0 => break,
                Token::Move(word) => {
                    self.unread += 1;
                    words.extend(
                        self.take_number()
                            .map(|number| number.to_string())
                            .into_iter()
                            .chain([word.clone()]),
                    );
                }
                Token::Comment(comment) => words.push(comment.clone()),
                Token::Glyph(glyph) => words.push(format!("${glyph}")),
                Token::Open | Token::Close => {
                    let opens = *token == Token::Open;
                    nesting += if opens { 1 } else { -1 };
                    words.push(if opens { "(" } else { ")" }.to_owned());
                }
            }
            self.next += 1;
        }
        self.items.push(Item::Comment(words.join(" ")));
        self.warnings.push(Warning::Variation(fault));
    }

    fn read_move(&self, word: &str) -> Result<Option<Move<G>>, Fault> {
        let (position, dialect) = (self.walker.position(), self.dialect);
        let read = match NULL_MOVES.contains(&word) {
            true if position.in_check() => Err(NotationError::Illegal),
            true => Ok(None),
            false => G::read_in_dialect(position, word, dialect).map(Some),
        };
        read.map_err(|error| Fault::Move {
            number: line::number(position),
            text: excerpt(word),
            ply: self.walker.plies() + 1,
            in_variation: self.walker.is_in_variation(),
            // A reason would name its square with ranks from 0.
            cause: match G::violation(position, word, dialect.language) {
                Some(rule) if error == NotationError::Illegal && !dialect.ranks_from_one => {
                    format!("{error}: {rule}")
                }
                _ => error.to_string(),
            },
        })
    }
}
