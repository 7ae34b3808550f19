//! The threads that play: each takes the next game, seats its engines, and reports the result.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::Sender;

use core_bitboard::Color;
use search::Searcher;

use crate::engine::{Engine, Fault, Launcher, Watchdog};
use crate::openings::Openings;
use crate::record::{self, Heading, Stamp};
use crate::referee::{Ending, Table};
use crate::schedule::Slot;
use crate::{Contested, Error, Interrupt, Match, Summary};

pub(crate) enum Message {
    /// A game's PGN and its result.
    Game(String, Summary),
    Warning(String),
    Failure(Error),
}

/// What the playing threads share.
pub(crate) struct Hall<'a, G: Contested> {
    pub(crate) settings: &'a Match,
    pub(crate) stamp: Stamp,
    pub(crate) openings: Openings<G>,
    pub(crate) launchers: Vec<Launcher<'a>>,
    pub(crate) watchdog: Watchdog,
    /// No more results are wanted.
    pub(crate) is_closed: AtomicBool,
    pub(crate) interrupt: &'a Interrupt,
}

/// One thread's running engines, by player.
type Seats<'a> = Vec<Option<Engine<'a>>>;

impl<'a, G: Contested> Hall<'a, G> {
    pub(crate) fn is_aborted(&self) -> bool {
        self.is_closed.load(Relaxed) || self.interrupt.is_raised()
    }

    pub(crate) fn play_all(
        &self,
        next_slot: impl Fn() -> Option<Slot>,
        messages: &Sender<Message>,
    ) {
        let (mut seats, mut judge): (Seats, _) =
            (self.launchers.iter().map(|_| None).collect(), None);
        let warn = |warning: String| drop(messages.send(Message::Warning(warning)));
        while !self.is_aborted()
            && let Some(slot) = next_slot()
        {
            let message =
                self.play(slot, &mut seats, &mut judge, &warn).unwrap_or_else(Message::Failure);
            // A game that ended because its engines were killed is no game.
            if !self.is_aborted() {
                messages.send(message).ok();
            }
        }
        seats.into_iter().flatten().for_each(Engine::quit);
    }

    fn play(
        &self,
        slot: Slot,
        seats: &mut Seats<'a>,
        judge: &mut Option<Searcher<G>>,
        warn: &dyn Fn(String),
    ) -> Result<Message, Error> {
        let Match { event, site, chess960, adjudication, .. } = self.settings;
        let players = slot.players.map(|player| self.launchers[player].player);
        let mut table = Table { game: self.openings.get(slot.opening, judge)?, notes: Vec::new() };
        let ending = match self.seat(slot, seats, warn)? {
            Err((color, fault)) => Ending::forfeit::<G>(color, &fault),
            Ok(()) => {
                let engines =
                    seats.get_disjoint_mut(slot.players).expect("nobody plays against itself");
                let engines = engines.map(|seat| seat.as_mut().expect("both have been seated"));
                table.play(engines, players.map(|player| player.time), adjudication)
            }
        };
        // Whatever state the fault left the engine in, the next game gets a fresh one.
        if let Some(winner) = ending.winner.filter(|_| ending.is_forfeit) {
            seats[slot.players[(!winner).index()]] = None;
        }

        let stamp = Stamp { game: slot.number, ..self.stamp };
        let heading =
            Heading { event, site, round: slot.round, players, chess960: *chess960, stamp };
        let text = record::write(&heading, &table, &ending);
        Ok(Message::Game(
            text.to_pgn(&table.game.positions()[0]),
            Summary::of(&text).expect("the game has a result"),
        ))
    }

    /// Leaves the game's two engines running and ready, and no others.
    fn seat(
        &self,
        slot: Slot,
        seats: &mut Seats<'a>,
        warn: &dyn Fn(String),
    ) -> Result<Result<(), (Color, Fault)>, Error> {
        for (player, seat) in seats.iter_mut().enumerate() {
            let must_go = !slot.players.contains(&player) || self.launchers[player].player.restarts;
            if let Some(engine) = seat.take_if(|_| must_go) {
                engine.quit();
            }
        }
        for (color, player) in Color::ALL.into_iter().zip(slot.players) {
            let engine = match seats[player].take() {
                Some(engine) => Ok(engine),
                None => self.launchers[player].launch::<G>(&self.watchdog, warn)?,
            };
            if let Err(fault) = engine.and_then(|engine| seats[player].insert(engine).new_game()) {
                return Ok(Err((color, fault)));
            }
        }
        Ok(Ok(()))
    }
}
