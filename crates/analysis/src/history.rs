//! How much of a game's past counts when one of its positions is searched.
//!
//! Players often go on after a third repetition or the move limit. Such a game is judged as it was
//! played: a rule that did not end it costs nobody anything.

use core_bitboard::{Game, Outcome, Position, Reason, Setup};
use notation::{Line, Notated};

pub(crate) struct History<G: Notated> {
    /// The rule that ended the game, if its result agrees.
    pub(crate) ending: Option<Outcome<G>>,
    /// The first ply whose position is searched with the moves that led to it.
    counts_from: usize,
    passed_move_limit: bool,
}

impl<G: Notated> History<G> {
    pub(crate) fn new(line: &Line<G>, result: &str) -> Self {
        let (positions, last) = (line.positions(), line.moves().len());
        let ending = line.game(last).outcome().filter(|outcome| {
            !can_be_played_past(outcome) || ["*", outcome.result()].contains(&result)
        });
        let played_on = &positions[..last + usize::from(ending.is_none())];
        let was_ignored = |(ply, position): (usize, &Position<G>)| {
            position.verdict(&positions[..ply], 0).as_ref().is_some_and(can_be_played_past)
        };
        // If a rule ended the game after all, only the last move of the side at fault broke it.
        let last_chance = |outcome: Outcome<G>| {
            let is_at_fault = |position: &Position<G>| Some(position.turn()) != outcome.winner;
            played_on.iter().rposition(is_at_fault).filter(|_| can_be_played_past(&outcome))
        };
        Self {
            ending,
            counts_from: match played_on.iter().enumerate().any(was_ignored) {
                true => ending.and_then(last_chance).unwrap_or(usize::MAX),
                false => 0,
            },
            passed_move_limit: played_on
                .iter()
                .any(|past| past.halfmove_clock() >= past.halfmove_limit()),
        }
    }

    /// The game to search for the position after `ply` moves.
    pub(crate) fn game(&self, line: &Line<G>, ply: usize) -> Game<G> {
        let position = line.positions()[ply];
        match ply >= self.counts_from {
            true => line.game(ply),
            false if self.passed_move_limit => Game::new(without_halfmove_clock(&position)),
            false => Game::new(position),
        }
    }
}

fn can_be_played_past<G: Notated>(outcome: &Outcome<G>) -> bool {
    !matches!(outcome.reason, Reason::Checkmate | Reason::Stalemate | Reason::InsufficientMaterial)
}

fn without_halfmove_clock<G: Notated>(position: &Position<G>) -> Position<G> {
    let mut setup = Setup::from(*position);
    setup.halfmove_clock = 0;
    setup.position().map_or(*position, |fresh| fresh.with_rules(position.rules()))
}
