//! The searches that a session needs, and what it makes of their results.

use std::time::Duration;

use core_bitboard::Game;
use search::{Analysis, Limits};

use super::Session;
use crate::{Cause, Event, Motive, MoveIn, Teachable, material};

const LONGEST_THOUGHT: Duration = Duration::from_secs(1);
const NODES_FOR_ADVICE: u64 = 150_000;
const NODES_FOR_BLUNDER_CHECK: u64 = 20_000;
/// Before this move, a level position is still worth playing.
const EARLIEST_LEVEL_DRAW: u32 = 20;

/// A search that a [`Session`] is waiting for.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task<G: Teachable> {
    /// What it is for.
    pub purpose: Purpose,
    /// The game whose current position is to be searched.
    pub game: Game<G>,
    /// When to stop. The result of a search that is stopped sooner will do as well.
    pub limits: Limits<G>,
}

/// What a [`Task`] is for. Search replies with a transposition table of their own, or a hint would
/// make a weak level see further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Purpose {
    /// The engine's move.
    Reply,
    /// A good move for the person.
    Hint,
    /// Whether to accept a draw.
    DrawOffer,
    /// Whether a move that seems to give a piece away really does.
    BlunderCheck,
}

impl<G: Teachable> Session<G> {
    /// The search that the game is waiting for, unless it is waiting for the person.
    pub fn task(&self) -> Option<Task<G>> {
        let position = self.game.position();
        let mut game = self.game.clone();
        let (purpose, limits) = match self.request {
            Some(purpose @ Purpose::BlunderCheck) => {
                game.play(self.doubted?).ok()?;
                (purpose, Limits::nodes(NODES_FOR_BLUNDER_CHECK))
            }
            Some(purpose) => {
                // A hint's reason needs the principal variation of a finished iteration.
                let mut limits = Limits::nodes(4 * NODES_FOR_ADVICE);
                limits.soft_nodes = Some(NODES_FOR_ADVICE);
                (purpose, limits)
            }
            None if position.turn() == self.person || self.ending().is_some() => return None,
            None => {
                let mut limits = Limits::move_time(LONGEST_THOUGHT);
                limits.seed = self.seed();
                self.settings.skill().restrain(&mut limits, position);
                (Purpose::Reply, limits)
            }
        };
        Some(Task { purpose, game, limits })
    }

    /// Takes the result of a task's search. It is ignored if the task has lapsed meanwhile.
    pub fn complete(&mut self, task: &Task<G>, analysis: &Analysis<G>) -> Vec<Event<G>> {
        let is_current = self.task().as_ref() == Some(task);
        let best = analysis.best_move().filter(|&mv| task.game.position().is_legal(mv));
        let Some(best) = best.filter(|_| is_current) else { return Vec::new() };
        self.request = None;
        match task.purpose {
            Purpose::Reply => self.play(best),
            Purpose::Hint => {
                let motive = Motive::of(self.game.position(), best, &analysis.lines[0]);
                vec![Event::Hint { suggestion: self.placed(best), motive }]
            }
            Purpose::BlunderCheck => self.warn_or_play(analysis),
            Purpose::DrawOffer if self.accepts_draw(analysis) => {
                self.declare(None, Cause::Agreement)
            }
            Purpose::DrawOffer => vec![Event::DrawDeclined],
        }
    }

    /// Warns only if the engine would capture, and would not be mated for it.
    fn warn_or_play(&mut self, reply: &Analysis<G>) -> Vec<Event<G>> {
        let Some(mv) = self.doubted else { return Vec::new() };
        let position = self.game.position().after(mv);
        let is_trap = reply.lines[0].score.mate_in().is_some_and(|moves| moves < 0);
        let threats = material::threats(&position);
        match threats.iter().find(|threat| Some(threat.capture) == reply.best_move()) {
            Some(threat) if !is_trap => {
                let capture = MoveIn { position, mv: threat.capture };
                vec![Event::GivesAway { choice: self.placed(mv), capture }]
            }
            _ => self.play(mv),
        }
    }

    /// The score is the person's, who is to move.
    fn accepts_draw(&self, analysis: &Analysis<G>) -> bool {
        let is_early = self.game.position().fullmove_number() < EARLIEST_LEVEL_DRAW;
        analysis.lines[0].score.expected_points() >= if is_early { 0.6 } else { 0.47 }
    }
}
