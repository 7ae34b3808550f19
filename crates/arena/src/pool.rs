//! The worker pool: each thread takes the next pairing, plays it, and reports the result.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;

use core_bitboard::Color;
use search::Searcher;

use crate::engine::{Engine, Fault, Launcher, Watchdog};
use crate::openings::Openings;
use crate::record::{self, Header, MatchTag};
use crate::referee::{Ending, GameInProgress};
use crate::schedule::Pairing;
use crate::{Error, GameResult, Interrupt, Match, MatchGame};

pub(crate) enum Message {
    /// A game's PGN and its result.
    Game(String, GameResult),
    Warning(String),
    Failure(Error),
}

/// What the playing threads share.
pub(crate) struct WorkerPool<'a, G: MatchGame> {
    pub(crate) settings: &'a Match,
    pub(crate) match_tag: MatchTag,
    pub(crate) openings: Openings<G>,
    pub(crate) launchers: Vec<Launcher<'a>>,
    pub(crate) watchdog: Watchdog,
    /// No more results are wanted.
    pub(crate) is_closed: AtomicBool,
    pub(crate) interrupt: &'a Interrupt,
}

/// One thread's running engines, by player.
type Engines<'a> = Vec<Option<Engine<'a>>>;

impl<'a, G: MatchGame> WorkerPool<'a, G> {
    pub(crate) fn is_aborted(&self) -> bool {
        self.is_closed.load(Relaxed) || self.interrupt.is_raised()
    }

    pub(crate) fn play_all(
        &self,
        next_pairing: impl Fn() -> Option<Pairing>,
        messages: &Sender<Message>,
    ) {
        let (mut running, mut searcher): (Engines, _) =
            (self.launchers.iter().map(|_| None).collect(), None);
        let warn = |warning: String| drop(messages.send(Message::Warning(warning)));
        while !self.is_aborted()
            && let Some(pairing) = next_pairing()
        {
            let message = self
                .play(pairing, &mut running, &mut searcher, &warn)
                .unwrap_or_else(Message::Failure);
            // A game that ended because its engines were killed is no game.
            if !self.is_aborted() {
                messages.send(message).ok();
            }
        }
        running.into_iter().flatten().for_each(Engine::quit);
    }

    fn play(
        &self,
        pairing: Pairing,
        running: &mut Engines<'a>,
        searcher: &mut Option<Searcher<G>>,
        warn: &dyn Fn(String),
    ) -> Result<Message, Error> {
        let Match { event, site, chess960, adjudication, .. } = self.settings;
        let players = pairing.players.map(|player| self.launchers[player].player);
        let mut progress = GameInProgress {
            game: self.openings.get(pairing.opening, searcher)?,
            infos: Vec::new(),
        };
        let ending = match self.start_engines(pairing, running, warn)? {
            Err((color, fault)) => Ending::forfeit::<G>(color, &fault),
            Ok(()) => {
                let engines =
                    running.get_disjoint_mut(pairing.players).expect("nobody plays against itself");
                let engines =
                    engines.map(|engine| engine.as_mut().expect("both have been started"));
                progress.play(engines, players.map(|player| player.time), adjudication)
            }
        };
        // Whatever state the fault left the engine in, the next game gets a fresh one.
        if let Some(winner) = ending.winner.filter(|_| ending.is_forfeit) {
            running[pairing.players[(!winner).index()]] = None;
        }

        let match_tag = MatchTag { game: pairing.number, ..self.match_tag };
        let header =
            Header { event, site, round: pairing.round, players, chess960: *chess960, match_tag };
        let text = record::write(&header, &progress, &ending);
        Ok(Message::Game(
            text.to_pgn(&progress.game.positions()[0]),
            GameResult::of(&text).expect("the game has a result"),
        ))
    }

    /// Leaves the game's two engines running and ready, and no others.
    fn start_engines(
        &self,
        pairing: Pairing,
        running: &mut Engines<'a>,
        warn: &dyn Fn(String),
    ) -> Result<Result<(), (Color, Fault)>, Error> {
        for (player, engine) in running.iter_mut().enumerate() {
            let must_go =
                !pairing.players.contains(&player) || self.launchers[player].player.restarts;
            if let Some(engine) = engine.take_if(|_| must_go) {
                engine.quit();
            }
        }
        for (color, player) in Color::ALL.into_iter().zip(pairing.players) {
            let engine = match running[player].take() {
                Some(engine) => Ok(engine),
                None => self.launchers[player].launch::<G>(&self.watchdog, warn)?,
            };
            if let Err(fault) = engine.and_then(|engine| running[player].insert(engine).new_game())
            {
                return Ok(Err((color, fault)));
            }
        }
        Ok(Ok(()))
    }
}
