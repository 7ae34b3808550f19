//! Talking to an engine during one test, and putting what goes wrong into words.

use std::time::{Duration, Instant};

use core_bitboard::Game;

use super::Finding;
use crate::engine::{Engine, Fault, Info, Reader, Reply};
use crate::{MatchGame, Protocol, PvCheck};

/// For any answer that should come at once.
const TIMEOUT: Duration = Duration::from_secs(3);
/// How long a test that has begun may go on past the check's deadline.
const OVERTIME: Duration = Duration::from_secs(5);

/// A test. An error means that the engine is dead, and that the finding says why.
pub(super) type Probe = fn(&mut Session) -> Result<(), Fault>;

pub(super) struct Session {
    pub(super) engine: Engine,
    pub(super) finding: Finding,
    deadline: Instant,
    /// The commands of the latest search, or the latest others.
    sent: String,
}

impl Session {
    pub(super) fn new(engine: Engine, finding: Finding, deadline: Instant) -> Self {
        Self { engine, finding, deadline: deadline + OVERTIME, sent: String::new() }
    }

    /// Returns the engine too, if it is still in a known state.
    pub(super) fn run(mut self, probe: Probe) -> (Finding, Option<Engine>) {
        let Err(fault) = probe(&mut self) else {
            let is_sound = self.finding.faults.is_empty();
            return (self.finding, is_sound.then_some(self.engine));
        };
        if !self.finding.faults.is_empty() {
            self.finding.evidence = self.engine.process.post_mortem(&fault);
            self.finding.evidence.extend(self.sent.lines().map(|line| format!("sent: {line}")));
        }
        (self.finding, None)
    }

    pub(super) fn is_uci(&self) -> bool {
        self.finding.protocol == Protocol::Uci
    }

    /// Notes a fault. One of a kind is enough, so it is dropped if an earlier one starts alike.
    pub(super) fn fault(&mut self, text: impl Into<String>) {
        let (text, faults) = (text.into(), &mut self.finding.faults);
        if !faults.iter().any(|known| known.split(':').next() == text.split(':').next()) {
            faults.push(text);
        }
    }

    pub(super) fn note(&mut self, text: impl Into<String>) {
        let text = text.into();
        if !self.finding.notes.contains(&text) {
            self.finding.notes.push(text);
        }
    }

    /// Sends lines, and waits for what `take` accepts. `wanted` names that, and `when` the occasion.
    pub(super) fn ask<T>(
        &mut self,
        request: &str,
        (wanted, when): (&str, &str),
        take: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        self.sent += request;
        let timeout = TIMEOUT.min(self.deadline.saturating_duration_since(Instant::now()));
        self.engine.process.ask(request, timeout, take).inspect_err(|fault| match fault {
            Fault::Hang => self.fault(format!("no {wanted} within {} s {when}", timeout.as_secs())),
            _ => self.fault(format!("it {fault} {when}")),
        })
    }

    /// Sends lines that need no answer.
    pub(super) fn tell(&mut self, lines: &str) -> Result<(), Fault> {
        self.sent += lines;
        self.engine.process.send(lines).inspect_err(|fault| self.fault(format!("it {fault}")))
    }

    /// Sends lines and `isready`, and returns whether a move came before the answer.
    pub(super) fn ping(&mut self, lines: &str, when: &str) -> Result<bool, Fault> {
        let mut has_moved = false;
        self.ask(&format!("{lines}isready\n"), ("readyok", when), |line| {
            has_moved |= line.starts_with("bestmove");
            (line == "readyok").then_some(has_moved)
        })
    }

    /// The `position` line of a game.
    pub(super) fn position<G: MatchGame>(&mut self, game: &Game<G>) -> String {
        self.sent.clear();
        self.engine.position.clear();
        self.engine.describe(game);
        format!("{}\n", self.engine.position)
    }

    /// Sends lines, and waits for a move.
    pub(super) fn reply(&mut self, lines: &str, when: &str) -> Result<(Reply, Duration), Fault> {
        let (began, mut reader) = (Instant::now(), Reader::new(true));
        let reply = self.ask(lines, ("bestmove", when), |line| reader.take(line))?;
        Ok((reply, began.elapsed()))
    }

    /// Runs a search, whose move must be legal.
    pub(super) fn search<G: MatchGame>(
        &mut self,
        game: &Game<G>,
        go: &str,
    ) -> Result<(Reply, Duration), Fault> {
        let request = format!("{}{go}\n", self.position(game));
        let (reply, time) = self.reply(&request, &format!("after \"{go}\""))?;
        self.check_move(game, &reply);
        Ok((reply, time))
    }

    pub(super) fn check_move<G: MatchGame>(&mut self, game: &Game<G>, reply: &Reply) {
        let (mut after, coordinates) = (game.clone(), self.engine.coordinates());
        let (Reply { best_move, ponder_move, .. }, position) =
            (reply, self.engine.position.clone());
        if after.play_text(best_move, coordinates).is_err() {
            self.fault(format!("illegal bestmove: {best_move:?} after \"{position}\""));
        } else if !ponder_move.is_empty() && after.play_text(ponder_move, coordinates).is_err() {
            self.fault(format!("illegal ponder move: {ponder_move:?} after \"{position}\""));
        }
    }

    /// Checks what the engine said during a search.
    pub(super) fn check_lines<G: MatchGame>(&mut self, game: &Game<G>, reply: &Reply) {
        let is_malformed =
            |line: &&String| line.starts_with("info ") && Info::parse(line).is_malformed;
        let mut lines = reply.lines.iter().filter(|line| !line.starts_with("info message"));
        let fault = PvCheck::Legal.fault(&mut game.clone(), self.engine.coordinates(), reply);
        if let Some(line) = lines.find(is_malformed) {
            self.fault(format!("an info line with a malformed number: {line:?}"));
        } else if let Some((fault, line)) = fault {
            let (kind, detail) = fault.split_once(" - ").unwrap_or((&fault, ""));
            match line {
                "" => self.note("it reports no score, so its games cannot be adjudicated"),
                _ => self.fault(format!("{kind}: {detail} in {line:?}")),
            }
        }
    }
}
