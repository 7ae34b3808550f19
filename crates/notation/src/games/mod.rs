//! How each game's moves are written and read.

mod chess;
mod xiangqi;

use core_bitboard::{Move, Position, Rules, Square, Violation};

pub(crate) use self::xiangqi::piece_letter as chinese_piece;
use crate::style::Dialect;
use crate::{Language, Notation, Style, Text};

/// Why some text is not a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NotationError {
    #[error("is not a move")]
    Malformed,
    #[error("is illegal")]
    Illegal,
    #[error("fits more than one move")]
    Ambiguous,
}

/// A game that has notations: `Chess` or `Xiangqi`. Other crates cannot implement it.
pub trait Notated: Rules + Dialects {
    /// The notations that it can be written in. The first is PGN's own: SAN in chess, ICCS in xiangqi.
    const NOTATIONS: &'static [Notation];

    /// Writes a legal move. A notation that the game lacks gives its first.
    fn write_move(position: &Position<Self>, mv: Move<Self>, style: Style) -> String;

    /// Reads a move in any of the game's notations, with the letters of this language.
    fn read_move(
        position: &Position<Self>,
        text: &str,
        language: Language,
    ) -> Result<Move<Self>, NotationError> {
        Self::read_in_dialect(position, text, Dialect { language, ..Dialect::default() })
    }

    /// The rule that is broken by the move that some text most likely means, if it means any.
    fn violation(
        position: &Position<Self>,
        text: &str,
        language: Language,
    ) -> Option<Violation<Self>>;

    /// A style for people: SAN in chess, WXF in xiangqi.
    fn readable_style() -> Style {
        Style::new(Self::familiar_notation(&Text::default()), Language::default())
    }

    /// The style that every PGN reader understands.
    fn standard_style() -> Style {
        Style::new(Self::NOTATIONS[0], Language::default())
    }

    /// The tags that tell a reader which game and notation a PGN holds.
    fn pgn_tags(_style: Style) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }
}

/// What the readers need of a game. It is not exported, which seals [`Notated`].
pub trait Dialects: Rules {
    /// This game's own values of the `Variant` tag, as lower-case letters and digits.
    const VARIANTS: &'static [&'static str];

    /// Reads a move in any of the game's notations.
    fn read_in_dialect(
        position: &Position<Self>,
        text: &str,
        dialect: Dialect,
    ) -> Result<Move<Self>, NotationError>;

    /// The dialects that a game with these moves may be in, in groups. The first group in which it is
    /// legal counts, and must read it in only one way.
    fn dialects<'a>(
        moves: impl Iterator<Item = &'a str>,
        preferred: Option<Language>,
    ) -> Vec<Vec<Dialect>>;

    /// The notation that the owner of this game is likeliest to read with ease.
    fn familiar_notation(_text: &Text) -> Notation {
        Notation::San
    }
}

/// The only legal move that fits a description.
pub(crate) fn only_move<G: Rules>(
    legal: &[Move<G>],
    fits: impl Fn(Move<G>) -> bool,
) -> Result<Move<G>, NotationError> {
    let mut fitting = legal.iter().copied().filter(|&mv| fits(mv));
    match (fitting.next(), fitting.next()) {
        (Some(mv), None) => Ok(mv),
        (Some(_), Some(_)) => Err(NotationError::Ambiguous),
        (None, _) => Err(NotationError::Illegal),
    }
}

/// The rule that is broken by the most nearly legal move from `origins` that fits a description.
pub(crate) fn slightest_violation<G: Rules>(
    position: &Position<G>,
    origins: impl IntoIterator<Item = Square<G>>,
    promotion: Option<G::Role>,
    fits: impl Fn(Square<G>, Square<G>) -> bool,
) -> Option<Violation<G>> {
    let ways = origins.into_iter().flat_map(|from| Square::all().map(move |to| (from, to)));
    let violations = ways
        .filter(|&(from, to)| fits(from, to))
        .filter_map(|(from, to)| position.violation(from, to, promotion));
    violations.max_by_key(|violation| violation.offence)
}
