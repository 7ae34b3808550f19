//! When a self-play game ends, and who has won it.

use std::cmp::Ordering;

use core_bitboard::{Color, Game, Position};
use search::{Searchable, Tablebase};

use crate::Error;

const LONGEST_GAME: usize = 500;
/// Beyond this score the loss hardly tells one position from another, so playing on teaches little.
const DECIDED: i16 = 900;

#[derive(Clone, Copy)]
pub(crate) struct Referee<'a, G: Searchable> {
    /// Whether the scores can end a game.
    pub(crate) adjudicates: bool,
    pub(crate) tablebase: Option<&'a dyn Tablebase<G>>,
}

impl<G: Searchable> Referee<'_, G> {
    /// The winner, or `Some(None)` for a draw, if the game is to end. `plies` are as in a record.
    pub(crate) fn verdict(&self, game: &Game<G>, plies: &[(u16, i16)]) -> Option<Option<Color>> {
        let position = game.position();
        (game.outcome().map(|outcome| outcome.winner))
            .or_else(|| self.by_tablebase(position))
            .or_else(|| (plies.len() == LONGEST_GAME).then_some(None))
            .or_else(|| adjudicate(position, plies).filter(|_| self.adjudicates))
    }

    fn by_tablebase(&self, position: &Position<G>) -> Option<Option<Color>> {
        let tablebase =
            self.tablebase.filter(|it| position.occupied().len() <= it.most_pieces())?;
        Some(match tablebase.probe(position)?.result {
            Ordering::Greater => Some(position.turn()),
            Ordering::Equal => None,
            Ordering::Less => Some(!position.turn()),
        })
    }
}

/// Fails if a table has turned out to be damaged.
pub(crate) fn check<G: Searchable>(tablebase: Option<&dyn Tablebase<G>>) -> Result<(), Error> {
    let first_error = tablebase.and_then(|tablebase| tablebase.take_errors().into_iter().next());
    first_error.map(Error::Tablebase).map_or(Ok(()), Err)
}

/// The winner, or `Some(None)` for a draw, if playing on would teach little.
fn adjudicate<G: Searchable>(
    position: &Position<G>,
    plies: &[(u16, i16)],
) -> Option<Option<Color>> {
    let lately = |count: usize, holds: fn(i16) -> bool| {
        // The last score is the opponent's, and the signs alternate from there.
        let for_mover = plies
            .iter()
            .rev()
            .zip([-1, 1].into_iter().cycle())
            .map(|((_, score), sign)| sign * score);
        plies.len() >= count && for_mover.take(count).all(holds)
    };
    if lately(4, |score| score > DECIDED) {
        Some(Some(position.turn()))
    } else if lately(4, |score| score < -DECIDED) {
        Some(Some(!position.turn()))
    } else {
        let is_level = plies.len() >= 70 && lately(12, |score| score.abs() <= 12);
        let is_stuck = position.halfmove_clock() >= 50 && lately(12, |score| score.abs() <= 250);
        (is_level || is_stuck).then_some(None)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Invented;

    #[test]
    fn a_game_ends_where_the_tablebase_knows_the_result() {
        let referee = Referee { adjudicates: false, tablebase: Some(&Invented) };
        let verdict = |fen: &str| referee.verdict(&Game::new(fen.parse().unwrap()), &[]);
        assert_eq!(verdict("7k/8/Q7/8/8/8/8/K7 b"), Some(Some(Color::White)));
        assert_eq!(verdict("7k/8/R7/8/8/8/8/K7 w"), Some(None));
        assert_eq!(verdict("7k/8/P7/8/8/8/8/K7 w"), None);
    }
}
