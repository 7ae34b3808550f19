//! Move numbers that do not fit their moves.

use core_bitboard::{Color, Position};

use super::excerpt;
use crate::formats::words::Number;
use crate::record::Walker;
use crate::{Notated, Warning};

/// Checks a file's move numbers. One that does not fit is often the only trace of a lost line.
pub(super) struct Numbering {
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
    pub(super) fn new<G: Notated>(start: &Position<G>) -> Self {
        Self {
            offset: (*start == Position::default()).then_some(0),
            white_starts: start.turn() == Color::White,
            could_count_plies: true,
            count: 0,
            first_misfit: None,
        }
    }

    pub(super) fn check<G: Notated>(&mut self, number: Number, word: &str, walker: &Walker<G>) {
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
                found: number.to_string(),
            });
        }
    }

    pub(super) fn warning(self) -> Option<Warning> {
        // Two numbers could fit by a slip.
        self.first_misfit.filter(|_| !(self.could_count_plies && self.count > 2))
    }
}
