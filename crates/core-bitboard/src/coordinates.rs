//! Moves as the engine protocols write them: two squares, and perhaps a promotion.

use crate::fen::excerpt;
use crate::{Move, Position, Role, Rules, Square};

/// A way to write moves as coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Coordinates {
    /// Chess castling is the king's two steps (`e1g1`); xiangqi ranks run from 0 to 9 (`h2e2`).
    #[default]
    Standard,
    /// Castling is the king taking its own rook (`e1h1`).
    Chess960,
    /// Xiangqi ranks run from 1 to 10 (`h3e3`), as Fairy-Stockfish has them.
    RanksFromOne,
}

impl Coordinates {
    pub(crate) fn first_rank<G: Rules>(self) -> usize {
        if self == Self::RanksFromOne { 1 } else { G::FIRST_RANK }
    }
}

/// Why some text is not a legal move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The text does not name two squares of the board.
    #[error("{0:?} is not a move in coordinates")]
    Malformed(String),
    /// The rules do not allow the move.
    #[error("illegal move {text} in {fen}: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The move as it was given.
        text: String,
        /// The position in which it was tried.
        fen: String,
        /// The rule that it breaks.
        reason: String,
    },
}

impl MoveError {
    pub(crate) fn illegal<G: Rules>(
        text: &str,
        position: &Position<G>,
        (from, to, promotion): Parts<G>,
        coordinates: Coordinates,
    ) -> Self {
        let reason = match position.violation(from, to, promotion) {
            Some(violation) => violation.sentence(coordinates),
            None => "castling is written here as the king taking its rook".to_owned(),
        };
        Self::Illegal { text: text.to_owned(), fen: position.fen(), reason }
    }
}

impl<G: Rules> Move<G> {
    /// The move as coordinates.
    pub fn text(self, coordinates: Coordinates) -> String {
        let first_rank = coordinates.first_rank::<G>();
        let mut text = self.from().name(first_rank);
        text += &G::written_target(self, coordinates).name(first_rank);
        text.extend(self.promotion().map(|role| role.letter().to_ascii_lowercase()));
        text
    }
}

impl<G: Rules> Position<G> {
    /// Reads coordinates, in either case and with or without a hyphen, as a legal move.
    /// A king that takes its own rook always means castling.
    pub fn parse_move(&self, text: &str, coordinates: Coordinates) -> Result<Move<G>, MoveError> {
        let (from, to, promotion) = read::<G>(text, coordinates.first_rank::<G>())
            .ok_or_else(|| MoveError::Malformed(excerpt(text)))?;
        let matches = |mv: &Move<G>| {
            mv.from() == from
                && (mv.to() == to || G::written_target(*mv, coordinates) == to)
                && mv.promotion() == promotion
        };
        self.legal_moves()
            .into_iter()
            .find(matches)
            .ok_or_else(|| MoveError::illegal(text, self, (from, to, promotion), coordinates))
    }
}

type Parts<G> = (Square<G>, Square<G>, Option<<G as Rules>::Role>);

fn read<G: Rules>(text: &str, first_rank: usize) -> Option<Parts<G>> {
    let text = text.to_ascii_lowercase();
    let (from, rest) = Square::read(&text, first_rank)?;
    let (to, rest) = Square::read(rest.strip_prefix('-').unwrap_or(rest), first_rank)?;
    let promotion = match rest.as_bytes() {
        [] => None,
        &[letter] => Some(G::Role::from_letter(char::from(letter))?),
        _ => return None,
    };
    Some((from, to, promotion))
}
