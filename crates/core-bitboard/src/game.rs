//! A position together with the moves that led to it.

use crate::{Coordinates, Move, MoveError, Outcome, Position, Rules};

/// A game from some start position. Moves are checked, and may go on after a draw by rule, as they
/// do in real records.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<G: Rules> {
    /// Never empty: the start, then the position after each move.
    pub(crate) positions: Vec<Position<G>>,
    moves: Vec<Move<G>>,
}

impl<G: Rules> Game<G> {
    /// A game that starts in this position.
    pub fn new(start: Position<G>) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The current position.
    pub fn position(&self) -> &Position<G> {
        &self.positions[self.moves.len()]
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position<G>] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move<G>] {
        &self.moves
    }

    /// Plays a move, if it is legal.
    pub fn play(&mut self, mv: Move<G>) -> Result<(), MoveError> {
        self.positions.push(self.position().try_after(mv)?);
        self.moves.push(mv);
        Ok(())
    }

    /// Plays a move given as coordinates, such as `e2e4`.
    pub fn play_text(&mut self, text: &str, coordinates: Coordinates) -> Result<(), MoveError> {
        self.play(self.position().parse_move(text, coordinates)?)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move<G>> {
        let mv = self.moves.pop()?;
        self.positions.pop();
        Some(mv)
    }

    /// The result and its reason, if the current position ends the game.
    pub fn outcome(&self) -> Option<Outcome<G>> {
        let position = self.position();
        if position.count_moves() == 0 {
            return Some(position.outcome_without_moves());
        }
        position.verdict(&self.positions[..self.moves.len()], 0)
    }
}

/// A game from the usual start.
impl<G: Rules> Default for Game<G> {
    fn default() -> Self {
        Self::new(Position::default())
    }
}
