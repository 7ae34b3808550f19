//! Starting an engine: the greeting, its options, and finding out its dialect by trial.

use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use core_bitboard::{Coordinates, Position, RepetitionRule};

use super::options::{Greeting, plain};
use super::process::Process;
use super::{Engine, Failure, Fault, Tap, Watchdog, reply};
use crate::{Error, GameRules, MatchGame, Player, Protocol};

/// An engine that reads this clock as seconds thinks for longer than `TRIAL_TIME`.
const TRIAL_CLOCK: u32 = 60;
const TRIAL_TIME: Duration = Duration::from_millis(250);

/// How an engine talks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub(crate) protocol: Protocol,
    pub(crate) coordinates: Coordinates,
    pub(crate) counts_seconds: bool,
}

/// Starts one player's engines, and remembers what the first of them showed.
pub(crate) struct Launcher {
    pub(crate) player: Arc<Player>,
    chess960: bool,
    repetition: Option<RepetitionRule>,
    tap: Option<Tap>,
    dialect: OnceLock<Dialect>,
}

impl Launcher {
    pub(crate) fn new(player: &Player, rules: &GameRules) -> Self {
        let (chess960, repetition, tap) = (rules.chess960, rules.repetition, rules.tap.clone());
        Self {
            player: Arc::new(player.clone()),
            chess960,
            repetition,
            tap,
            dialect: OnceLock::new(),
        }
    }

    /// The outer error is a program that cannot be run at all; the inner one loses a game.
    pub(crate) fn launch<G: MatchGame>(
        &self,
        watchdog: &Watchdog,
        cpus: &[usize],
        warn: &dyn Fn(String),
    ) -> Result<Result<Engine, Failure>, Error> {
        let known = self.dialect.get().map(|dialect| dialect.protocol).or(self.player.protocol);
        let mut failure = Failure { fault: Fault::NoGreeting, evidence: Vec::new() };
        for &protocol in G::PROTOCOLS {
            if known.is_some_and(|known| known != protocol) {
                continue;
            }
            let mut process = Process::spawn(&self.player, watchdog, self.tap.as_ref(), cpus)?;
            match greet(&mut process, protocol, &self.player) {
                Ok(greeting) => return Ok(self.prepare::<G>(process, greeting, warn)),
                Err(fault) => {
                    let fault = if fault == Fault::Hang { Fault::NoGreeting } else { fault };
                    failure = Failure { evidence: process.post_mortem(&fault), fault };
                }
            }
        }
        Ok(Err(failure))
    }

    fn prepare<G: MatchGame>(
        &self,
        process: Process,
        greeting: Greeting,
        warn: &dyn Fn(String),
    ) -> Result<Engine, Failure> {
        let (player, mut warnings) = (&self.player, Vec::new());
        let mut commands = if player.debugs { "debug on\n" } else { "" }.to_owned();
        commands += &greeting.preamble::<G>(self.chess960);
        let rule = self.repetition.map(|rule| match rule {
            RepetitionRule::Asian => "AsianRule",
            RepetitionRule::Mainland => "ChineseRule",
        });
        commands.extend(rule.and_then(|rule| greeting.command("Repetition Rule", rule)));
        commands.extend(greeting.command("Ponder", "true").filter(|_| player.ponders));
        commands += &greeting.commands(&player.name, &player.options, |text| warnings.push(text));
        if self.chess960 && greeting.find("UCI_Chess960").is_none() {
            warnings.push(format!("{} doesn't have option UCI_Chess960", player.name));
        }

        let coordinates = if self.chess960 { Coordinates::Chess960 } else { Coordinates::Standard };
        let dialect = Dialect { protocol: greeting.protocol, coordinates, counts_seconds: false };
        let mut engine = Engine::new(Arc::clone(player), process, greeting, dialect);
        let dialect = engine.synchronise(&commands, player.new_game).and_then(|()| {
            self.dialect.get().map_or_else(|| engine.try_out::<G>(), |&known| Ok(known))
        });
        match dialect {
            Ok(dialect) => engine.dialect = dialect,
            Err(fault) => return Err(engine.fail(fault)),
        }
        if self.dialect.set(engine.dialect).is_ok() {
            warnings.into_iter().for_each(warn);
        }
        Ok(engine)
    }
}

pub(crate) fn greet(
    process: &mut Process,
    protocol: Protocol,
    player: &Player,
) -> Result<Greeting, Fault> {
    let (hello, answer) =
        if protocol == Protocol::Uci { ("uci", "uciok") } else { ("ucci", "ucciok") };
    let lines = player.init_lines.iter().map(String::as_str).chain([hello]);
    let (request, mut greeting): (String, _) =
        (lines.flat_map(|line| [line, "\n"]).collect(), Greeting::new(protocol));
    process.ask(&request, player.startup, |line| {
        greeting.take(line);
        (line == answer).then_some(())
    })?;
    Ok(greeting)
}

impl Engine {
    fn try_out<G: MatchGame>(&mut self) -> Result<Dialect, Fault> {
        let mut dialect = self.dialect;
        let player = Arc::clone(&self.player);
        let mut chosen =
            player.options.iter().rev().filter(|(name, _)| plain(name) == "usemillisec");
        match dialect.protocol {
            Protocol::Uci if G::UCI_COORDINATES.len() > 1 => {
                dialect.coordinates = self.try_coordinates::<G>()?
            }
            Protocol::Uci => {}
            Protocol::Ucci if self.greeting.find("usemillisec").is_none() => {
                dialect.counts_seconds = self.try_clock::<G>()?
            }
            Protocol::Ucci => {
                dialect.counts_seconds = chosen
                    .next()
                    .is_some_and(|(_, value)| ["false", "off", "0"].contains(&value.as_str()))
            }
        }
        Ok(dialect)
    }

    /// No first move is legal in more than one numbering of the ranks.
    fn try_coordinates<G: MatchGame>(&mut self) -> Result<Coordinates, Fault> {
        let (request, mut reader) =
            (format!("position fen {}\ngo depth 1\n", G::START_FEN), reply::Reader::default());
        let text =
            self.process.ask(&request, self.player.startup, |line| reader.take(line))?.best_move;
        let fits = |&coordinates: &Coordinates| {
            Position::<G>::default().parse_move(&text, coordinates).is_ok()
        };
        G::UCI_COORDINATES.iter().copied().find(fits).ok_or_else(|| Fault::illegal(&text))
    }

    /// UCCI counts seconds unless an engine lists `usemillisec`, but some count milliseconds without
    /// saying so. Returns whether this one is still thinking when such an engine would have moved.
    fn try_clock<G: MatchGame>(&mut self) -> Result<bool, Fault> {
        self.process.send(&format!(
            "position fen {}\ngo time {TRIAL_CLOCK} increment 0\n",
            G::OUT_OF_BOOK
        ))?;
        thread::sleep(TRIAL_TIME);
        let (began, timeout) =
            (Instant::now(), self.player.startup + Duration::from_secs(TRIAL_CLOCK.into()));
        let has_moved = self.process.ask("isready\n", timeout, |line| {
            if line == "readyok" { Some(false) } else { line.contains("bestmove").then_some(true) }
        })?;
        let was_quick = has_moved && began.elapsed() < TRIAL_TIME;
        let (request, rest) = if has_moved { ("", "readyok") } else { ("stop\n", "bestmove") };
        self.process.ask(request, timeout, |line| line.contains(rest).then_some(()))?;
        Ok(!was_quick)
    }
}
