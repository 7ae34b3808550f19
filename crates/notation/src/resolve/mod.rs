//! Finding a game's words on the board, and with that, the language that they are in.

use core_bitboard::{Color, FenError, Move, Position};

use crate::formats::words::{self, Number};
use crate::line::{self, PASSES};
use crate::record::{DEEPEST_NESTING, Walker};
use crate::style::Dialect;
use crate::{Item, Language, Notated, NotationError, Record, Style, Text, Token};

/// What is wrong with one game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("{0}")]
    Damaged(String),
    #[error("the variant {found:?} is not {wanted}")]
    Variant { found: String, wanted: &'static str },
    #[error(transparent)]
    Position(#[from] FenError),
    #[error("move {number} {text} (ply {ply}{}) {cause}", if *in_variation { ", in a variation" } else { "" })]
    #[non_exhaustive]
    Move { number: String, text: String, ply: usize, in_variation: bool, cause: String },
    #[error("a variation has no move to be the alternative to")]
    Orphan,
    #[error("variations are nested deeper than the limit of {DEEPEST_NESTING}")]
    TooDeep,
    #[error(
        "its moves are legal in both {0} and {1}, but mean different things: name the language"
    )]
    Language(Language, Language),
}

/// What is amiss in a game that could still be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Warning {
    #[error("{0}; from there on, the line is kept as a comment")]
    Variation(Fault),
    #[error("the Result tag says {tag}, but the moves end in {end}, which is taken")]
    TwoResults { tag: &'static str, end: &'static str },
    #[error("the result is {result}, but {loser} is mated")]
    Mated { result: &'static str, loser: &'static str },
    #[error("move {expected} {text} is numbered {found}")]
    Number { expected: String, text: String, found: String },
}

impl Warning {
    /// Whether some moves could not be read, rather than that the file contradicts itself.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Variation(_))
    }
}

impl<G: Notated> Record<G> {
    /// Finds a game's moves on the board. Its piece letters are taken as `language`'s if they are
    /// legal so. Otherwise the language is found out, provided that all which fit read the game alike.
    /// What does not harm the main line is listed in [`Record::warnings`].
    pub fn resolve(text: &Text, language: Option<Language>) -> Result<Self, Fault> {
        if let Some(damage) = &text.damage {
            return Err(Fault::Damaged(damage.clone()));
        }
        check_variant::<G>(text.tag("Variant").unwrap_or_default())?;
        let fen = text.tag("FEN").filter(|fen| !fen.trim().is_empty());
        let start = fen.map_or_else(|| Ok(Position::default()), Position::from_fen)?;
        let Reading { dialect, items, mut warnings, walker, numbering, .. } =
            best_reading(text, start, language)?;
        warnings.extend(numbering.warning());
        let result = settle_result(text, walker.position(), &mut warnings);
        let familiar_style = Style::new(G::familiar_notation(text), dialect.language);
        Ok(Self { tags: text.tags.clone(), start, items, result, familiar_style, warnings })
    }
}

fn check_variant<G: Notated>(variant: &str) -> Result<(), Fault> {
    const ORDINARY: [&str; 10] = [
        "",
        "none",
        "default",
        "standard",
        "normal",
        "regular",
        "classic",
        "classical",
        "orthodox",
        "fromposition",
    ];
    let name = variant.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    if ORDINARY.iter().chain(G::VARIANTS).any(|known| *known == name) {
        return Ok(());
    }
    Err(Fault::Variant { found: excerpt(variant), wanted: G::NAME })
}

/// The result after the moves counts, and else that of the tag. `*` contradicts nothing.
fn settle_result<G: Notated>(
    text: &Text,
    last: &Position<G>,
    warnings: &mut Vec<Warning>,
) -> &'static str {
    let tag = text.tag("Result").and_then(|tag| words::result(&words::plain(tag.trim())));
    let [tag, end] = [tag, text.result].map(|result| result.filter(|&result| result != "*"));
    let Some(result) = end.or(tag) else { return "*" };
    if let Some(tag) = tag.filter(|&tag| tag != result) {
        warnings.push(Warning::TwoResults { tag, end: result });
    }
    if result != last.turn().pick("0-1", "1-0") && last.in_check() && last.count_moves() == 0 {
        warnings.push(Warning::Mated { result, loser: G::SIDE_NAMES[last.turn().index()] });
    }
    result
}

/// The reading that loses the fewest tokens to slips, in the earliest group of dialects. If none can
/// read the main line, the fault is that of the one that got furthest.
fn best_reading<G: Notated>(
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
struct Reading<'a, G: Notated> {
    text: &'a Text,
    dialect: Dialect,
    walker: Walker<G>,
    items: Vec<Item<G>>,
    warnings: Vec<Warning>,
    numbering: Numbering,
    /// The index of the next token.
    next: usize,
    /// The number of the move that comes next, and those after it.
    numbers: &'a [(usize, Number)],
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
                    words.extend(self.take_number().map(written).into_iter().chain([word.clone()]));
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
        let read = match PASSES.contains(&word) {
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

/// Checks a file's move numbers. One that does not fit is often the only trace of a lost line.
struct Numbering {
    /// The file's numbers less the board's. From a set-up position, the first number decides it.
    offset: Option<i64>,
    white_starts: bool,
    /// Some files number the plies instead.
    could_count_plies: bool,
    /// How many numbers there were.
    count: usize,
    first_misfit: Option<Warning>,
}

impl Numbering {
    fn new<G: Notated>(start: &Position<G>) -> Self {
        Self {
            offset: (*start == Position::default()).then_some(0),
            white_starts: start.turn() == Color::White,
            could_count_plies: true,
            count: 0,
            first_misfit: None,
        }
    }

    fn check<G: Notated>(&mut self, number: Number, word: &str, walker: &Walker<G>) {
        let position = walker.position();
        let (found, on_board) = (i64::from(number.value), i64::from(position.fullmove_number()));
        let expected = on_board + *self.offset.get_or_insert(found - on_board);
        let skips_white = number.is_black && self.white_starts && position.turn() == Color::White;
        self.could_count_plies &= number.value as usize == walker.plies() + 1;
        self.count += 1;
        if (found != expected || skips_white) && self.first_misfit.is_none() {
            self.first_misfit = Some(Warning::Number {
                expected: format!("{expected}{}", position.turn().pick(".", "...")),
                text: excerpt(word),
                found: written(number),
            });
        }
    }

    fn warning(self) -> Option<Warning> {
        // Two numbers could fit by a slip.
        self.first_misfit.filter(|_| !(self.could_count_plies && self.count > 2))
    }
}

fn written(number: Number) -> String {
    format!("{}{}", number.value, if number.is_black { "..." } else { "." })
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
