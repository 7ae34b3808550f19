//! Finding a game's words on the board, and with that, the language that they are in.

use core_bitboard::{FenError, Move, Position};

use crate::line::{self, PASSES};
use crate::record::{DEEPEST_NESTING, Walker};
use crate::style::Dialect;
use crate::text::RESULTS;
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

impl<G: Notated> Record<G> {
    /// Finds a game's moves on the board. Its piece letters are taken as `language`'s if they are
    /// legal so. Otherwise the language is found out, provided that all which fit read the game alike.
    pub fn resolve(text: &Text, language: Option<Language>) -> Result<Self, Fault> {
        if let Some(damage) = &text.damage {
            return Err(Fault::Damaged(damage.clone()));
        }
        let variant = text.tag("Variant").unwrap_or_default();
        let plain_variant = variant.to_lowercase().replace([' ', '-'], "");
        if !variant.is_empty() && !G::VARIANTS.contains(&plain_variant.as_str()) {
            return Err(Fault::Variant { found: excerpt(variant), wanted: G::NAME });
        }
        let fen = text.tag("FEN").filter(|fen| !fen.trim().is_empty());
        let start = fen.map_or_else(|| Ok(Position::default()), Position::from_fen)?;
        let by_tag = RESULTS.into_iter().find(|&result| text.tag("Result") == Some(result));
        let result = text.result.filter(|&result| result != "*").or(by_tag).unwrap_or("*");
        let (language, items) = read_items(text, start, language)?;
        let familiar_style = Style::new(G::familiar_notation(text), language);
        Ok(Self { tags: text.tags.clone(), start, items, result, familiar_style })
    }
}

type Reading<G> = (Language, Vec<Item<G>>);

/// If no dialect fits, the fault is that of the one that got furthest.
fn read_items<G: Notated>(
    text: &Text,
    start: Position<G>,
    language: Option<Language>,
) -> Result<Reading<G>, Fault> {
    let mut furthest: Option<(usize, Fault)> = None;
    for group in G::dialects(text.moves(), language) {
        let mut found: Option<Reading<G>> = None;
        for dialect in group {
            let mut items = Vec::with_capacity(text.tokens.len());
            match (read_in_dialect(text, start, dialect, &mut items), &found) {
                (Ok(()), None) => found = Some((dialect.language, items)),
                (Ok(()), Some((first, reading))) if *reading != items => {
                    return Err(Fault::Language(*first, dialect.language));
                }
                (Err(fault), _) if furthest.as_ref().is_none_or(|(far, _)| items.len() > *far) => {
                    furthest = Some((items.len(), fault));
                }
                _ => {}
            }
        }
        if let Some(reading) = found {
            return Ok(reading);
        }
    }
    Err(furthest.expect("every game has a dialect to try").1)
}

fn read_in_dialect<G: Notated>(
    text: &Text,
    start: Position<G>,
    dialect: Dialect,
    items: &mut Vec<Item<G>>,
) -> Result<(), Fault> {
    let mut walker = Walker::new(start);
    for token in &text.tokens {
        let item = match token {
            Token::Move(word) => Item::Move(read_move(&walker, word, dialect)?),
            Token::Comment(comment) => Item::Comment(comment.clone()),
            Token::Glyph(glyph) => Item::Glyph(*glyph),
            Token::Open => Item::Open,
            Token::Close => Item::Close,
        };
        walker.take(&item)?;
        items.push(item);
    }
    Ok(())
}

fn read_move<G: Notated>(
    walker: &Walker<G>,
    word: &str,
    dialect: Dialect,
) -> Result<Option<Move<G>>, Fault> {
    let position = walker.position();
    let read = match PASSES.contains(&word) {
        true if position.in_check() => Err(NotationError::Illegal),
        true => Ok(None),
        false => G::read_in_dialect(position, word, dialect).map(Some),
    };
    read.map_err(|error| Fault::Move {
        number: line::number(position),
        text: excerpt(word),
        ply: walker.plies() + 1,
        in_variation: walker.is_in_variation(),
        // A reason would name its square with ranks from 0.
        cause: match G::violation(position, word, dialect.language) {
            Some(rule) if error == NotationError::Illegal && !dialect.ranks_from_one => {
                format!("{error}: {rule}")
            }
            _ => error.to_string(),
        },
    })
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
