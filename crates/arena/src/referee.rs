//! One game between two engines, judged by the rules.

use std::time::Duration;

use core_bitboard::{Color, Game, Rules};

use crate::clock::Clock;
use crate::engine::{Engine, Fault, Score};
use crate::{Adjudication, TimeControl};

/// What an engine said of a move, and how long it took.
pub(crate) struct MoveInfo {
    pub(crate) score: Option<Score>,
    pub(crate) depth: u32,
    pub(crate) time: Duration,
}

pub(crate) struct Ending {
    pub(crate) winner: Option<Color>,
    /// PGN's `Termination`.
    pub(crate) termination: &'static str,
    pub(crate) reason: String,
    pub(crate) is_forfeit: bool,
}

impl Ending {
    pub(crate) fn forfeit<G: Rules>(loser: Color, fault: &Fault) -> Self {
        let reason = format!("{} {fault}", G::SIDE_NAMES[loser.index()]);
        Self { winner: Some(!loser), termination: fault.termination(), reason, is_forfeit: true }
    }

    fn fair(winner: Option<Color>, termination: &'static str, reason: impl ToString) -> Self {
        Self { winner, termination, reason: reason.to_string(), is_forfeit: false }
    }
}

/// A game in progress. The moves that have no info are the opening's.
pub(crate) struct GameInProgress<G: Rules> {
    pub(crate) game: Game<G>,
    pub(crate) infos: Vec<MoveInfo>,
}

impl<G: Rules> GameInProgress<G> {
    /// Plays to the end. `engines` and `times` are by colour.
    pub(crate) fn play(
        &mut self,
        engines: [&mut Engine; 2],
        times: [TimeControl; 2],
        rules: &Adjudication,
    ) -> Ending {
        let (mut clocks, mut scores) = (times.map(Clock::new), Vec::new());
        loop {
            let turn = self.game.position().turn();
            if let Some(outcome) = self.game.outcome() {
                return Ending::fair(outcome.winner, "normal", outcome);
            }
            if let Some((winner, reason)) = rules.judge(&scores, !turn, self.game.moves().len()) {
                return Ending::fair(winner, "adjudication", reason);
            }
            let engine = &mut *engines[turn.index()];
            let (reply, time) = match engine.think(&self.game, &clocks) {
                Ok(answer) => answer,
                Err(fault) => return Ending::forfeit::<G>(turn, &fault),
            };
            if reply.resigns {
                return Ending::fair(
                    Some(!turn),
                    "normal",
                    format!("{} resigns", G::SIDE_NAMES[turn.index()]),
                );
            }
            if self.game.play_text(&reply.best_move, engine.coordinates()).is_err() {
                return Ending::forfeit::<G>(turn, &Fault::illegal(&reply.best_move));
            }
            clocks[turn.index()].charge(time);
            scores.push(reply.score.map(Score::centipawns));
            self.infos.push(MoveInfo { score: reply.score, depth: reply.depth, time });
            if let Err(fault) = engine.ponder(&self.game, &reply.ponder_move, &clocks) {
                return Ending::forfeit::<G>(turn, &fault);
            }
        }
    }
}
