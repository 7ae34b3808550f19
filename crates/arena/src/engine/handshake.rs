//! Starting an engine: the greeting, its options, and finding out its dialect by trial.

use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use core_bitboard::{Coordinates, Position};

use super::process::{Process, Watchdog};
use super::{Engine, Fault, reply};
use crate::{Error, MatchGame, Player, Protocol};

/// An engine that reads this clock as seconds thinks for longer than `TRIAL_TIME`.
const TRIAL_CLOCK: u32 = 60;
const TRIAL_TIME: Duration = Duration::from_millis(250);

/// How an engine talks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    pub(super) protocol: Protocol,
    pub(super) coordinates: Coordinates,
    pub(super) counts_seconds: bool,
}

/// Starts one player's engines, and remembers what the first of them showed.
pub(crate) struct Launcher<'a> {
    pub(crate) player: &'a Player,
    chess960: bool,
    dialect: OnceLock<Dialect>,
}

/// The `option` lines of a greeting.
pub(super) struct Greeting {
    protocol: Protocol,
    lines: Vec<String>,
}

impl<'a> Launcher<'a> {
    pub(crate) fn new(player: &'a Player, chess960: bool) -> Self {
        Self { player, chess960, dialect: OnceLock::new() }
    }

    /// The outer error is a program that cannot be run at all; the inner one loses a game.
    pub(crate) fn launch<G: MatchGame>(
        &self,
        watchdog: &Watchdog,
        warn: &dyn Fn(String),
    ) -> Result<Result<Engine<'a>, Fault>, Error> {
        let known = self.dialect.get().map(|dialect| dialect.protocol).or(self.player.protocol);
        for &protocol in
            G::PROTOCOLS.iter().filter(|&&protocol| known.is_none_or(|known| known == protocol))
        {
            let spawned = Process::spawn(self.player, watchdog);
            let mut process = spawned
                .map_err(|cause| Error::Start { command: self.player.command.clone(), cause })?;
            match greet(&mut process, protocol, self.player.startup) {
                Ok(greeting) => return Ok(self.prepare::<G>(process, &greeting, warn)),
                Err(_) if known.is_none() && Some(&protocol) != G::PROTOCOLS.last() => {}
                Err(Fault::Hang) => break,
                Err(fault) => return Ok(Err(fault)),
            }
        }
        Ok(Err(Fault::NoGreeting))
    }

    fn prepare<G: MatchGame>(
        &self,
        process: Process,
        greeting: &Greeting,
        warn: &dyn Fn(String),
    ) -> Result<Engine<'a>, Fault> {
        let coordinates = if self.chess960 { Coordinates::Chess960 } else { Coordinates::Standard };
        let dialect = Dialect { protocol: greeting.protocol, coordinates, counts_seconds: false };
        let mut engine = Engine {
            player: self.player,
            process,
            dialect,
            position: String::new(),
            moves_sent: 0,
            ponder_move: None,
        };

        let mut commands = greeting.preamble::<G>(self.chess960);
        commands.extend(greeting.command("Ponder", "true").filter(|_| self.player.ponders));
        let mut unknown = Vec::new();
        for (name, value) in &self.player.options {
            commands.extend(greeting.command(name, value).or_else(|| {
                unknown.push(name);
                None
            }));
        }
        engine.synchronise(&commands)?;

        engine.dialect = match self.dialect.get() {
            Some(&known) => known,
            None => engine.try_out::<G>(greeting)?,
        };
        if self.dialect.set(engine.dialect).is_ok() {
            unknown
                .into_iter()
                .for_each(|name| warn(format!("{} has no option {name:?}", self.player.name)));
        }
        Ok(engine)
    }
}

pub(super) fn greet(
    process: &mut Process,
    protocol: Protocol,
    timeout: Duration,
) -> Result<Greeting, Fault> {
    let (hello, answer) =
        if protocol == Protocol::Uci { ("uci\n", "uciok") } else { ("ucci\n", "ucciok") };
    let mut lines = Vec::new();
    process.ask(hello, timeout, |line| {
        lines.extend(
            line.strip_prefix("option ").map(|line| line.trim_start_matches("name ").to_owned()),
        );
        (line == answer).then_some(())
    })?;
    Ok(Greeting { protocol, lines })
}

/// A name without its case, spaces or underscores, and with UCCI's word for `Hash` made the same.
fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '_'], "").replace("hashsize", "hash")
}

fn name_of(line: &str) -> &str {
    line.split_once(" type ").map_or(line, |(name, _)| name).trim()
}

impl Greeting {
    /// The lines that choose the game, and milliseconds, as far as the engine has options for them.
    pub(super) fn preamble<G: MatchGame>(&self, chess960: bool) -> String {
        let variant =
            self.find("UCI_Variant").filter(|line| line.contains(&format!(" var {}", G::NAME)));
        let commands = [
            variant.and_then(|_| self.command("UCI_Variant", G::NAME)),
            self.command("UCI_Chess960", "true").filter(|_| chess960),
            self.command("usemillisec", "true"),
        ];
        commands.into_iter().flatten().collect()
    }

    fn find(&self, name: &str) -> Option<&str> {
        self.lines.iter().map(String::as_str).find(|line| plain(name_of(line)) == plain(name))
    }

    /// The line that sets an option, spelt as the engine spells it, if the engine has it.
    fn command(&self, name: &str, value: &str) -> Option<String> {
        let line = self.find(name)?;
        let name = name_of(line);
        Some(match (self.protocol, line.ends_with(" type button")) {
            (_, true) if value == "false" => String::new(),
            (Protocol::Uci, true) => format!("setoption name {name}\n"),
            (Protocol::Uci, false) => format!("setoption name {name} value {value}\n"),
            (Protocol::Ucci, true) => format!("setoption {name}\n"),
            (Protocol::Ucci, false) => format!("setoption {name} {value}\n"),
        })
    }
}

impl Engine<'_> {
    fn try_out<G: MatchGame>(&mut self, greeting: &Greeting) -> Result<Dialect, Fault> {
        let mut dialect = self.dialect;
        let mut chosen =
            self.player.options.iter().rev().filter(|(name, _)| plain(name) == "usemillisec");
        match dialect.protocol {
            Protocol::Uci if G::UCI_COORDINATES.len() > 1 => {
                dialect.coordinates = self.try_coordinates::<G>()?
            }
            Protocol::Uci => {}
            Protocol::Ucci if greeting.find("usemillisec").is_none() => {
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
