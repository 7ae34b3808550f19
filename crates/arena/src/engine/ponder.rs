//! Letting an engine think on its opponent's time.

use core_bitboard::Game;

use super::{Engine, Fault, reply};
use crate::MatchGame;
use crate::clock::Clock;

impl Engine {
    /// After its own move, has the engine search as if the opponent had answered with `ponder_move`.
    pub(crate) fn ponder<G: MatchGame>(
        &mut self,
        game: &Game<G>,
        ponder_move: &str,
        clocks: &[Clock; 2],
    ) -> Result<(), Fault> {
        if !self.player.ponders || game.outcome().is_some() {
            return Ok(());
        }
        let mut expected = game.clone();
        if expected.play_text(ponder_move, self.coordinates()).is_err()
            || expected.outcome().is_some()
        {
            return Ok(());
        }
        self.describe(game);
        let limits = self.limits(clocks, expected.position().turn());
        self.ponder_move = Some(ponder_move.to_owned());
        self.process.send(&format!("{} {ponder_move}\ngo ponder{limits}\n", self.position))
    }

    /// Whether the engine is pondering on the move that has just been played.
    pub(super) fn is_ponder_hit<G: MatchGame>(&self, game: &Game<G>) -> bool {
        let played = game.moves().last().map(|mv| mv.text(self.coordinates()));
        self.ponder_move.is_some() && self.ponder_move == played
    }

    /// Ends the search on a guess, if there is one, and drops its answer.
    pub(crate) fn stop_pondering(&mut self) -> Result<(), Fault> {
        if self.ponder_move.take().is_some() {
            let mut reader = reply::Reader::default();
            self.process.ask("stop\n", self.player.startup, |line| reader.take(line))?;
        }
        Ok(())
    }
}
