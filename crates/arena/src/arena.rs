//! The place where games are played: it starts the engines, and gives them to the referee.

use std::sync::Mutex;

use book::Book;
use core_bitboard::{Color, Game, RepetitionRule};
use files::InFile;
use rand::rngs::Xoshiro256PlusPlus;
use regex_lite::Regex;

use crate::engine::{Engine, Failure, Launcher, Watchdog};
use crate::referee::{Ending, GameInProgress};
use crate::{Adjudication, Error, Interrupt, MatchGame, Player, PvCheck, Tap};

/// What holds for every game, whoever plays it.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameRules {
    /// Whether this is Chess960.
    pub chess960: bool,
    /// Who loses a xiangqi repetition. If it is given, engines that have an option for it are told.
    pub repetition: Option<RepetitionRule>,
    /// When games end early.
    pub adjudication: Adjudication,
    /// Which faults of the engines' lines get a warning.
    pub pv_check: PvCheck,
    /// Regular expressions. For each, a move's comment quotes the engine's last line that matches.
    pub quoted_lines: Vec<String>,
    /// Listens to the engines.
    pub tap: Option<Tap>,
}

impl GameRules {
    /// The value of PGN's `Rules` tag, if the rules are not the usual ones.
    pub(crate) fn tag(&self) -> Option<&'static str> {
        (self.repetition == Some(RepetitionRule::Mainland)).then_some("mainland")
    }
}

/// What all playing threads share.
pub(crate) struct Arena<G: MatchGame> {
    pub(crate) rules: GameRules,
    pub(crate) launchers: Vec<Launcher>,
    pub(crate) watchdog: Watchdog,
    pub(crate) tables: Option<G::Tables>,
    pub(crate) quoted_lines: Vec<Regex>,
    /// By player.
    pub(crate) books: Vec<Option<Mutex<Book<G>>>>,
}

/// One thread's engines, which stay running from game to game.
pub(crate) struct Engines {
    /// By player, as is `options`.
    running: Vec<Option<Engine>>,
    /// Set before each game, after the player's own.
    pub(crate) options: Vec<Vec<(String, String)>>,
    /// Where they run. Empty for anywhere.
    cpus: Vec<usize>,
}

impl Drop for Engines {
    fn drop(&mut self) {
        self.running.drain(..).flatten().for_each(Engine::quit);
    }
}

/// A game that is over.
pub(crate) struct PlayedGame<G: MatchGame> {
    pub(crate) progress: GameInProgress<G>,
    pub(crate) ending: Ending,
    /// After a fault: who did what, and lines that show it.
    pub(crate) evidence: Vec<String>,
}

impl<G: MatchGame> Arena<G> {
    pub(crate) fn new(
        players: &[Player],
        rules: GameRules,
        interrupt: &Interrupt,
    ) -> Result<Self, Error> {
        // A late player's mistyped path should not wait for its first game.
        for player in players {
            let (program, command) = (player.command_line().0, player.command.clone());
            if program.components().count() > 1 {
                program.metadata().map_err(|cause| Error::Start { command, cause })?;
            }
        }
        let compile = |pattern: &String| {
            Regex::new(pattern).map_err(|cause| Error::Pattern { pattern: pattern.clone(), cause })
        };
        let open = |path| Book::open(path).map(Mutex::new).in_file(path);
        let books = players.iter().map(|player| player.book.as_deref().map(open).transpose());
        let launcher = |player| Launcher::new(player, &rules);
        Ok(Self {
            launchers: players.iter().map(launcher).collect(),
            watchdog: Watchdog::start(interrupt.clone()).map_err(Error::Threads)?,
            tables: rules.adjudication.tablebases.open::<G>()?,
            quoted_lines: rules.quoted_lines.iter().map(compile).collect::<Result<_, _>>()?,
            books: books.collect::<Result<_, _>>()?,
            rules,
        })
    }

    pub(crate) fn engines(&self, cpus: Vec<usize>) -> Engines {
        let running = self.launchers.iter().map(|_| None).collect();
        Engines { running, options: vec![Vec::new(); self.launchers.len()], cpus }
    }

    /// Plays one game. `players` is by colour, and `rng` picks their book moves.
    pub(crate) fn play(
        &self,
        engines: &mut Engines,
        players: [usize; 2],
        opening: Game<G>,
        rng: Xoshiro256PlusPlus,
        warn: &dyn Fn(String),
    ) -> Result<PlayedGame<G>, Error> {
        let rules =
            opening.position().rules().with_repetition(self.rules.repetition.unwrap_or_default());
        let mut progress = GameInProgress::new(opening.with_rules(rules), players, rng);
        let played = self.start_engines(engines, players, warn)?.and_then(|()| {
            let running = engines.running.get_disjoint_mut(players).expect("the players differ");
            let running = running.map(|engine| engine.as_mut().expect("both have been started"));
            progress.play(self, running, warn).map_err(|(color, fault)| {
                // Whatever state the fault left the engine in, the next game gets a fresh one.
                let engine = engines.running[players[color.index()]].take();
                (color, engine.expect("it has just played").fail(fault))
            })
        });
        // A game that ended because its engines were killed is no game.
        if self.watchdog.is_aborted() {
            return Err(Error::Interrupted);
        }
        let (ending, evidence) = match played {
            Ok(ending) => (ending, Vec::new()),
            Err((color, Failure { fault, mut evidence })) => {
                let name = &self.launchers[players[color.index()]].player.name;
                evidence.insert(0, format!("{name} {fault}"));
                (Ending::forfeit(progress.game.position(), color, &fault), evidence)
            }
        };
        Ok(PlayedGame { progress, ending, evidence })
    }

    /// Leaves the game's two engines running and ready, and no others.
    fn start_engines(
        &self,
        engines: &mut Engines,
        players: [usize; 2],
        warn: &dyn Fn(String),
    ) -> Result<Result<(), (Color, Failure)>, Error> {
        for (player, engine) in engines.running.iter_mut().enumerate() {
            let must_go = !players.contains(&player) || self.launchers[player].player.restarts;
            engine.take_if(|_| must_go).into_iter().for_each(Engine::quit);
        }
        for (color, player) in Color::ALL.into_iter().zip(players) {
            let engine = match engines.running[player].take() {
                Some(engine) => Ok(engine),
                None => self.launchers[player].launch::<G>(&self.watchdog, &engines.cpus, warn)?,
            };
            let ready = engine.and_then(|mut engine| {
                match engine.new_game(&engines.options[player], warn) {
                    Ok(()) => Ok(engine),
                    Err(fault) => Err(engine.fail(fault)),
                }
            });
            match ready {
                Ok(engine) => engines.running[player] = Some(engine),
                Err(failure) => return Ok(Err((color, failure))),
            }
        }
        Ok(Ok(()))
    }
}
