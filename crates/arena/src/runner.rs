//! A whole match: games on several threads, and one thread that records them.

use std::sync::{Mutex, mpsc};
use std::thread;

use crate::arena::Arena;
use crate::openings::Openings;
use crate::pgn_file::OutputFile;
use crate::pool::{Message, WorkerPool};
use crate::resume::Run;
use crate::schedule::Pairing;
use crate::{Error, FinishedGame, Interrupt, Match, MatchGame, Scoreboard, TimeControl};

/// News from a running match.
#[derive(Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// The match begins, or goes on.
    Started {
        /// The results that it already has.
        board: &'a Scoreboard,
        /// The games that it will have at its end, unless a test ends it sooner.
        games: u64,
    },
    /// A game begins.
    GameStarted {
        /// Its place in the schedule, from 1.
        id: u64,
        /// The players' names, by colour.
        players: [&'a str; 2],
    },
    /// A game is over, on disk, and counted.
    GameFinished {
        /// How it went.
        game: &'a FinishedGame,
        /// The results with it.
        board: &'a Scoreboard,
        /// Whether it is the last of its pair, or is counted alone.
        is_settled: bool,
    },
    /// Something is amiss that does not stop the match. The text may quote an engine.
    Warning(&'a str),
    /// The match will run as it was asked to, but that may be unwise.
    Advice(&'a str),
}

impl Match {
    /// Plays the match, and returns its results.
    pub fn run<G: MatchGame>(
        &self,
        interrupt: &Interrupt,
        mut on_event: impl FnMut(Event),
    ) -> Result<Scoreboard, Error> {
        let Run { tag, mut board, played } = self.find_run::<G>()?;
        let pairings = || self.schedule.pairings(self.players.len(), tag.version);
        let to_play = || pairings().filter(|pairing| !played.contains(&pairing.number));

        let warn = |warning: String| on_event(Event::Warning(&warning));
        let mut rules = self.rules.clone();
        let openings = Openings::<G>::read(&self.openings, &tag, &mut rules.chess960, warn)?;
        let advise = |advice: String| on_event(Event::Advice(&advice));
        self.warn_of_repeats(&openings, pairings().last(), advise);
        let arena = Arena::new(&self.players, rules, interrupt)?;
        let pool = WorkerPool { settings: self, tag, openings, arena };
        let [pgn, epd] = [&self.pgn, &self.epd].map(Option::as_ref);
        let mut pgn = pgn.map(|output| OutputFile::for_games(output, self.resumes)).transpose()?;
        let mut epd = epd.map(|output| OutputFile::for_lines(output, self.resumes)).transpose()?;
        on_event(Event::Started { board: &board, games: board.games() + to_play().count() as u64 });

        let (watchdog, queue) = (&pool.arena.watchdog, Mutex::new(to_play()));
        if self.is_decided(&board) {
            watchdog.abort();
        }
        thread::scope(|scope| {
            let (sender, messages) = mpsc::channel();
            let mut workers = vec![sender; self.concurrency].into_iter().enumerate();
            let started = workers.try_for_each(|(worker, sender)| {
                let (pool, queue) = (&pool, &queue);
                let work = move || pool.work(worker, || queue.lock().ok()?.next(), &sender);
                thread::Builder::new().spawn_scoped(scope, work).map(drop).map_err(Error::Threads)
            });
            let record = |message| {
                match message {
                    _ if watchdog.is_aborted() => {}
                    Message::Started(Pairing { id, players, .. }) => {
                        let players = players.map(|player| self.players[player].name.as_str());
                        on_event(Event::GameStarted { id, players });
                    }
                    Message::Finished(game) => {
                        pgn.iter_mut().try_for_each(|file| file.append(&game.pgn))?;
                        epd.iter_mut().try_for_each(|file| file.append(&game.epd))?;
                        let is_settled = board.add(&game.result);
                        if is_settled && self.is_decided(&board) {
                            watchdog.abort();
                        }
                        on_event(Event::GameFinished { game: &game, board: &board, is_settled });
                    }
                    Message::Warning(warning) => on_event(Event::Warning(&warning)),
                    Message::Failure(error) => return Err(error),
                }
                Ok(())
            };
            let recorded = started.and_then(|()| messages.into_iter().try_for_each(record));
            watchdog.abort();
            recorded
        })?;
        Ok(board)
    }

    fn is_decided(&self, board: &Scoreboard) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decide(&board.overall(0)).is_some())
    }

    /// Without a clock most engines are deterministic, so an opening that comes again adds nothing.
    fn warn_of_repeats<G: MatchGame>(
        &self,
        openings: &Openings<G>,
        last: Option<Pairing>,
        warn: impl FnOnce(String),
    ) {
        let is_repeatable = self.sprt.is_none()
            && self.players.len() == 2
            && self.players.iter().all(|it| it.time == TimeControl::Unlimited && it.book.is_none());
        let needed = last.map_or(0, |last| last.opening + 1);
        if let Some(count) = openings.count().filter(|&count| is_repeatable && count < needed) {
            warn(format!(
                "{needed} openings are needed and {count} given, so games will probably repeat"
            ));
        }
    }
}
