//! One `go`, from its start to its single answer.

use std::io::{self, Write};

use core_bitboard::{Coordinates, Move, Position};
use search::{Analysis, Control, Report};
use web_time::Instant;

use super::{Event, Session};
use crate::Playable;
use crate::dialect::{Dialect, Formatter};
use crate::go::Go;

/// An offered draw is accepted at this score or below.
const DRAW_ACCEPTED_AT: i32 = -100;

/// What the client has said to a search since its `go`.
#[derive(Clone, Copy, Default)]
pub(super) struct Signals {
    pub(super) stopped: bool,
    pub(super) ponder_hit: bool,
    pub(super) draw_offered: bool,
    /// The input has ended, so no `stop` or `ponderhit` can come.
    pub(super) abandoned: bool,
}

pub(super) struct Thinking<G: Playable> {
    pub(super) signals: Signals,
    control: Control,
    formatter: Formatter<G>,
    is_infinite: bool,
    is_ponder: bool,
    pub(super) result: Option<Analysis<G>>,
}

impl<G: Playable> Thinking<G> {
    /// Whether the protocol forbids an answer until the client asks for it.
    fn awaits_client(&self) -> bool {
        self.is_infinite || (self.is_ponder && !self.signals.ponder_hit)
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.signals.stopped || (self.signals.abandoned && self.awaits_client())
    }

    pub(super) fn pass_on_signals(&self) {
        if self.signals.ponder_hit {
            self.control.ponder_hit();
        }
        if self.is_stopped() {
            self.control.stop();
        }
    }

    /// The answer, once there is one and it may be given.
    pub(super) fn answer(&self) -> Option<String> {
        let result = self.result.as_ref().filter(|_| self.is_stopped() || !self.awaits_client())?;
        let score = result.lines[0].score.scaled(&self.formatter.position);
        Some(
            self.formatter
                .best_move(result, self.signals.draw_offered && score.value() <= DRAW_ACCEPTED_AT),
        )
    }
}

impl<G: Playable, W: Write> Session<G, W> {
    pub(super) fn go(
        &mut self,
        arguments: &str,
        received: Instant,
        mut signals: Signals,
    ) -> io::Result<()> {
        let go = Go::parse(arguments);
        if let Some(error) = go.errors.first() {
            self.complain(error)?;
        }
        let (position, coordinates) = match &self.setup {
            Ok(setup) => (*setup.game.position(), setup.coordinates(&self.settings)),
            Err(error) => {
                self.complain(&format!("there is no position to search: {error}"))?;
                return self.say(&self.dialect().no_move::<G>());
            }
        };
        if let Some(depth) = go.count("perft") {
            return self.perft(&position, depth, coordinates);
        }
        let (dialect, shows_wdl) = (self.dialect(), self.settings.shows_wdl);
        let formatter = Formatter { dialect, position, coordinates, shows_wdl };
        if dialect == Dialect::Ucci && go.count("depth") == Some(0) {
            self.say(&formatter.static_info(self.engine.evaluate(&position)))?;
            return self.say(&self.dialect().no_move::<G>());
        }

        let mut limits = go.limits(position.turn(), &self.settings);
        limits.excluded = self.excluded_moves(&go, &position, coordinates)?;
        self.settings.strength.restrain(&mut limits, &position);
        if let Some(clock) = limits.clock.as_mut().filter(|_| !go.ponder) {
            clock.remaining = clock.remaining.saturating_sub(received.elapsed());
        }
        signals.draw_offered |= go.draw_offered;
        if let Ok(setup) = &self.setup {
            let is_analysis = go.is_infinite() || limits.mate.is_some();
            if self.settings.uses_book.unwrap_or(dialect == Dialect::Ucci) && !is_analysis {
                self.resources.follow_book(&setup.game, &mut limits);
            }
            let game = setup.game.clone().with_rules(self.settings.rules::<G>());
            let (events, progress) = (self.events.clone(), self.progress.clone());
            let early = Formatter { ..formatter };
            let control = self.engine.go(&game, limits, move |report| match (&progress, report) {
                (Some(output), Report::Progress(analysis)) => output.say(&early.info(&analysis)),
                (Some(_), Report::CurrentMove { .. }) => {}
                (_, report) => drop(events.send(Event::Report(report))),
            });
            let (is_infinite, is_ponder) = (go.is_infinite(), go.ponder);
            self.thinking = Some(Thinking {
                signals,
                control,
                formatter,
                is_infinite,
                is_ponder,
                result: None,
            });
        }
        Ok(())
    }

    /// The banned moves, and those that `searchmoves` leaves out if it names any that can be played.
    fn excluded_moves(
        &mut self,
        go: &Go,
        position: &Position<G>,
        coordinates: Coordinates,
    ) -> io::Result<Vec<Move<G>>> {
        let mut wanted = self.read_moves(go.search_moves.iter().copied(), position, coordinates)?;
        wanted.retain(|mv| !self.banned.contains(mv));
        let is_excluded =
            |mv: &Move<G>| self.banned.contains(mv) || !(wanted.is_empty() || wanted.contains(mv));
        Ok(position.legal_moves().into_iter().filter(is_excluded).collect())
    }

    pub(super) fn report(&mut self, report: Report<G>) -> io::Result<()> {
        let Some(Thinking { formatter, result, .. }) = &mut self.thinking else { return Ok(()) };
        let info = match report {
            Report::CurrentMove { depth, mv, number } => formatter.current_move(depth, mv, number),
            Report::Progress(analysis) => formatter.info(&analysis),
            Report::Finished(analysis) => formatter.info(result.insert(analysis)),
            _ => return Ok(()),
        };
        self.report_tablebase_errors()?;
        self.say(&info)
    }
}
