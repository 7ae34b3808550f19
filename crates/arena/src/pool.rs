//! The worker pool: each thread takes the next pairing, plays it, and reports the result.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use core_bitboard::Color;
use jiff::Timestamp;
use search::Searcher;

use crate::arena::{Arena, Engines};
use crate::openings::Openings;
use crate::record::{self, Header};
use crate::resume::MatchTag;
use crate::schedule::Pairing;
use crate::{Error, GameResult, Match, MatchGame};

/// A game of a match that is over.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FinishedGame {
    /// Its place in the schedule, from 1.
    pub id: u64,
    /// Who played, and who won.
    pub result: GameResult,
    /// Why it ended.
    pub reason: String,
    /// After an engine's fault: a line that names it, then the end of the engine's stderr and the
    /// commands that reproduce it. All are free of control characters.
    pub evidence: Vec<String>,
    /// By colour: the most milliseconds by which a move took longer than its engine said.
    pub latency: [Option<f64>; 2],
    pub(crate) pgn: String,
    pub(crate) epd: String,
}

pub(crate) enum Message {
    Started(Pairing),
    Finished(Box<FinishedGame>),
    Warning(String),
    Failure(Error),
}

/// What the playing threads share.
pub(crate) struct WorkerPool<'a, G: MatchGame> {
    pub(crate) settings: &'a Match,
    pub(crate) tag: MatchTag,
    pub(crate) openings: Openings<G>,
    pub(crate) arena: Arena<G>,
}

impl<G: MatchGame> WorkerPool<'_, G> {
    pub(crate) fn work(
        &self,
        worker: usize,
        next_pairing: impl Fn() -> Option<Pairing>,
        messages: &Sender<Message>,
    ) {
        let cpus = self.settings.affinity.get(worker).cloned().unwrap_or_default();
        let (mut engines, mut searcher) = (self.arena.engines(cpus), None);
        let send = |message: Message| drop(messages.send(message));
        let mut resting_until = Instant::now();
        while let Some(pairing) = next_pairing() {
            while Instant::now() < resting_until && !self.arena.watchdog.is_aborted() {
                thread::sleep(Duration::from_millis(5));
            }
            if self.arena.watchdog.is_aborted() {
                return;
            }
            send(Message::Started(pairing));
            let warn = |warning: String| send(Message::Warning(warning));
            match self.play(pairing, &mut engines, &mut searcher, &warn) {
                Ok(game) => send(Message::Finished(Box::new(game))),
                Err(Error::Interrupted) => return,
                Err(error) => return send(Message::Failure(error)),
            }
            resting_until = Instant::now() + self.settings.wait;
        }
    }

    fn play(
        &self,
        pairing: Pairing,
        engines: &mut Engines,
        searcher: &mut Option<Searcher<G>>,
        warn: &dyn Fn(String),
    ) -> Result<FinishedGame, Error> {
        let header = Header {
            round: pairing.round,
            players: pairing.players.map(|player| &self.settings.players[player]),
            rules: &self.arena.rules,
            began: Timestamp::now(),
            tag: MatchTag { game: pairing.number, ..self.tag },
        };
        let opening = self.openings.get(pairing.opening, searcher)?;
        let rng = self.openings.rng(pairing.opening);
        let played = self.arena.play(engines, pairing.players, opening, rng, warn)?;

        let (text, game) = (self.settings.style.write(&header, &played), &played.progress.game);
        let mut result = GameResult::of(&text, 0).expect("the game has a result");
        result.pair = result.pair.filter(|_| self.settings.counts_pairs());
        let latency = Color::ALL.map(|color| {
            let plies = game.positions().iter().zip(&played.progress.infos);
            let own = plies.filter(|(position, _)| position.turn() == color);
            own.filter_map(|(_, info)| info.as_ref()?.latency()).reduce(f64::max)
        });
        let (pgn, epd) = (text.to_pgn(&game.positions()[0]), record::epd(game.position()));
        let (reason, evidence) = (played.ending.reason, played.evidence);
        Ok(FinishedGame { id: pairing.id, result, reason, evidence, latency, pgn, epd })
    }
}
