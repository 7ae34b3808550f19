//! The client's side of UCI and UCCI: a running engine that can be asked for moves.

mod handshake;
mod options;
mod perft;
mod ponder;
mod process;
mod reply;
mod system;
mod tap;
mod watchdog;

use std::fmt::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use core_bitboard::{Color, Coordinates, Game, Position};

pub(crate) use handshake::{Launcher, greet};
pub(crate) use options::{EngineOption, plain};
pub use perft::{Divided, PerftEngine};
pub(crate) use process::Process;
pub(crate) use reply::{Info, Reader, Reply, Score};
pub use system::available_cpus;
pub use tap::{Channel, Tap, Traffic};
pub(crate) use watchdog::{Watchdog, lock};

use crate::clock::Clock;
use crate::{MatchGame, Player, Protocol, TimeControl};
use handshake::Dialect;
use options::Greeting;

/// A reason to forfeit a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("crashed")]
    Crash,
    #[error("hangs")]
    Hang,
    #[error("floods its output")]
    Flood,
    #[error("did not answer the greeting")]
    NoGreeting,
    #[error("was {} ms late", .0.as_millis())]
    Late(Duration),
    #[error("answered with the move \"{0}\", which is not legal")]
    Illegal(String),
}

impl Fault {
    /// The text is kept short and ASCII, which is all that OpenBench's worker can read.
    pub(crate) fn illegal(text: &str) -> Self {
        Self::Illegal(text.chars().take(20).flat_map(char::escape_default).collect())
    }

    /// PGN's `Termination` and the last comment. Scripts look for these words of cutechess-cli's
    /// and fastchess's.
    pub(crate) fn verdict(&self, side: &str) -> (&'static str, String) {
        match self {
            Self::Crash => ("abandoned", format!("{side} disconnects")),
            Self::Hang | Self::Flood | Self::NoGreeting => {
                ("stalled connection", format!("{side}'s connection stalls"))
            }
            Self::Late(time) => {
                ("time forfeit", format!("{side} loses on time ({}ms overrun)", time.as_millis()))
            }
            Self::Illegal(text) => {
                ("illegal move", format!("{side} makes an illegal move: {text}"))
            }
        }
    }
}

/// A fault, with lines that help the engine's author to find its cause.
pub(crate) struct Failure {
    pub(crate) fault: Fault,
    pub(crate) evidence: Vec<String>,
}

pub(crate) struct Engine {
    pub(crate) player: Arc<Player>,
    pub(crate) process: Process,
    pub(crate) greeting: Greeting,
    pub(crate) dialect: Dialect,
    /// The `position` command for the game so far, and the number of moves in it.
    pub(crate) position: String,
    moves_sent: usize,
    /// The `go` command of the latest search in this game.
    go: String,
    /// The opponent's move that the engine is pondering on.
    ponder_move: Option<String>,
}

impl Engine {
    fn new(player: Arc<Player>, process: Process, greeting: Greeting, dialect: Dialect) -> Self {
        let (position, go) = (String::new(), String::new());
        Self { player, process, greeting, dialect, position, moves_sent: 0, go, ponder_move: None }
    }

    pub(crate) fn coordinates(&self) -> Coordinates {
        self.dialect.coordinates
    }

    /// Gets ready for a game, with some more options. The player's buttons are pressed each time.
    pub(crate) fn new_game(
        &mut self,
        options: &[(String, String)],
        warn: &dyn Fn(String),
    ) -> Result<(), Fault> {
        self.stop_pondering()?;
        self.position.clear();
        self.go.clear();
        let mut commands = self.greeting.commands(&self.player.name, options, warn);
        for (name, value) in &self.player.options {
            let button = self.greeting.find(name).filter(|option| option.kind == "button");
            commands.extend(button.map(|button| button.command(self.dialect.protocol, value)));
        }
        commands += match self.dialect.protocol {
            Protocol::Uci => "ucinewgame\n",
            Protocol::Ucci => "setoption newgame\n",
        };
        self.synchronise(&commands, self.player.new_game)
    }

    /// Sends lines, and waits until the engine has taken them in.
    fn synchronise(&mut self, lines: &str, timeout: Duration) -> Result<(), Fault> {
        let is_ready = |line: &str| (line == "readyok").then_some(());
        self.process.ask(&format!("{lines}isready\n"), timeout, is_ready)
    }

    /// Asks for a move, and returns the answer with the time that it took. `clocks` is by colour.
    pub(crate) fn think<G: MatchGame>(
        &mut self,
        game: &Game<G>,
        clocks: &[Clock; 2],
        mut reader: Reader,
    ) -> Result<(Reply, Duration), Fault> {
        self.describe(game);
        let turn = game.position().turn();
        self.go = format!("go{}", self.limits(clocks, turn));
        let allowed = clocks[turn.index()].remaining.map(|time| time + self.player.margin);
        let timeout = if allowed.is_some() { self.player.ping } else { self.player.move_timeout() };

        let began = Instant::now();
        let request = if self.is_ponder_hit(game) {
            self.ponder_move = None;
            "ponderhit\n".to_owned()
        } else {
            self.stop_pondering()?;
            format!("{}\n{}\n", self.position, self.go)
        };
        let overrun = |elapsed: Duration| allowed.and_then(|allowed| elapsed.checked_sub(allowed));
        let reply = self.process.ask_on_clock(&request, allowed, timeout, |line| {
            // An engine that answers the ping is alive, and merely late.
            let is_late = line == "readyok" && overrun(began.elapsed()).is_some();
            if is_late { Some(Reply::default()) } else { reader.take(line) }
        })?;
        let elapsed = began.elapsed();
        overrun(elapsed).map_or(Ok((reply, elapsed)), |overrun| Err(Fault::Late(overrun)))
    }

    /// Brings the `position` command up to date.
    pub(crate) fn describe<G: MatchGame>(&mut self, game: &Game<G>) {
        if self.position.is_empty() {
            let (start, Dialect { protocol, coordinates, .. }) =
                (&game.positions()[0], self.dialect);
            let is_usual = protocol == Protocol::Uci && coordinates != Coordinates::Chess960;
            self.position = match is_usual && *start == Position::default() {
                true => "position startpos".to_owned(),
                false => format!("position fen {}", G::engine_fen(start, coordinates)),
            };
            self.moves_sent = 0;
        }
        for mv in &game.moves()[self.moves_sent..] {
            self.position += if self.moves_sent == 0 { " moves " } else { " " };
            self.position += &mv.text(self.dialect.coordinates);
            self.moves_sent += 1;
        }
    }

    /// The words that follow `go`, each after a space.
    pub(crate) fn limits(&self, clocks: &[Clock; 2], turn: Color) -> String {
        let is_uci = self.dialect.protocol == Protocol::Uci;
        let ticks = |time: Duration| {
            if self.dialect.counts_seconds { time.as_secs().into() } else { time.as_millis() }
        };
        let mut limits = String::new();
        let mut add = |word: &str, number: u128| {
            write!(limits, " {word} {number}").expect("a string takes any text")
        };

        let own = clocks[turn.index()];
        match own.control {
            TimeControl::PerMove(time) if is_uci => add("movetime", ticks(time).max(1)),
            // UCCI has no time for one move.
            TimeControl::PerMove(time) => {
                add("time", ticks(time).max(1));
                add("movestogo", 1);
            }
            TimeControl::Clock { .. } => {
                let sides = if is_uci {
                    [(Color::White, "wtime", "winc"), (Color::Black, "btime", "binc")]
                } else {
                    [(turn, "time", "increment"), (!turn, "opptime", "oppincrement")]
                };
                for (color, time_word, increment_word) in sides {
                    let clock = clocks[color.index()];
                    let TimeControl::Clock { increment, .. } = clock.control else { continue };
                    add(time_word, ticks(clock.remaining.unwrap_or_default()).max(1));
                    if let Some(moves) = clock.moves_to_go().filter(|_| color == turn) {
                        add("movestogo", moves.into());
                    }
                    if !increment.is_zero() || clock.moves_to_go().is_none() {
                        add(increment_word, ticks(increment));
                    }
                }
            }
            TimeControl::Unlimited => {}
        }
        for (word, limit) in
            [("depth", self.player.depth.map(u64::from)), ("nodes", self.player.nodes)]
        {
            if let Some(limit) = limit {
                add(word, limit.into());
            }
        }
        limits
    }

    /// Kills the engine, and gathers its last words and the commands that reproduce the fault.
    pub(crate) fn fail(self, fault: Fault) -> Failure {
        let mut evidence = self.process.post_mortem(&fault);
        if !self.go.is_empty() {
            evidence.extend([self.position, self.go].map(|line| format!("sent: {line}")));
        }
        Failure { fault, evidence }
    }

    pub(crate) fn quit(self) {
        self.process.quit();
    }
}
