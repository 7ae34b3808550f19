//! The client's side of UCI and UCCI: a running engine that can be asked for moves.

mod handshake;
mod perft;
mod ponder;
mod process;
mod reply;

use std::fmt::Write;
use std::time::{Duration, Instant};

use core_bitboard::{Color, Coordinates, Game, Rules};

pub(crate) use handshake::Launcher;
pub use perft::{Divided, PerftEngine};
pub(crate) use process::Watchdog;
pub(crate) use reply::{Reply, Score};

use crate::clock::Clock;
use crate::{Player, Protocol, TimeControl};
use handshake::Dialect;
use process::Process;

/// An engine that is late gets this long to answer, which tells a slow engine from one that hangs.
const GRACE: Duration = Duration::from_secs(1);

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
    #[error("lost on time, {} ms late", .0.as_millis())]
    Late(Duration),
    #[error("made an illegal move, {0:?}")]
    Illegal(String),
}

impl Fault {
    pub(crate) fn illegal(text: &str) -> Self {
        Self::Illegal(text.chars().take(20).collect())
    }

    /// PGN's `Termination`, in the words that cutechess-cli and fastchess use.
    pub(crate) fn termination(&self) -> &'static str {
        match self {
            Self::Crash => "abandoned",
            Self::Hang | Self::Flood | Self::NoGreeting => "stalled connection",
            Self::Late(_) => "time forfeit",
            Self::Illegal(_) => "illegal move",
        }
    }
}

pub(crate) struct Engine<'a> {
    player: &'a Player,
    process: Process,
    dialect: Dialect,
    /// The `position` command for the game so far, and the number of moves in it.
    position: String,
    moves_sent: usize,
    /// The opponent's move that the engine is pondering on.
    ponder_move: Option<String>,
}

impl Engine<'_> {
    pub(crate) fn coordinates(&self) -> Coordinates {
        self.dialect.coordinates
    }

    pub(crate) fn new_game(&mut self) -> Result<(), Fault> {
        self.stop_pondering()?;
        self.position.clear();
        self.synchronise(match self.dialect.protocol {
            Protocol::Uci => "ucinewgame\n",
            Protocol::Ucci => "setoption newgame\n",
        })
    }

    /// Sends lines, and waits until the engine has taken them in.
    fn synchronise(&mut self, lines: &str) -> Result<(), Fault> {
        self.process.ask(&format!("{lines}isready\n"), self.player.startup, |line| {
            (line == "readyok").then_some(())
        })
    }

    /// Asks for a move, and returns the answer with the time that it took. `clocks` is by colour.
    pub(crate) fn think<G: Rules>(
        &mut self,
        game: &Game<G>,
        clocks: &[Clock; 2],
    ) -> Result<(Reply, Duration), Fault> {
        self.describe(game);
        let turn = game.position().turn();
        let allowed =
            clocks[turn.index()].remaining.map(|time| time.saturating_add(self.player.margin));
        let timeout = allowed.unwrap_or_else(|| self.player.timeout()).saturating_add(GRACE);

        let (began, mut reader) = (Instant::now(), reply::Reader::default());
        let request = if self.is_ponder_hit(game) {
            self.ponder_move = None;
            "ponderhit\n".to_owned()
        } else {
            self.stop_pondering()?;
            format!("{}\ngo{}\n", self.position, self.limits(clocks, turn))
        };
        let reply = self.process.ask(&request, timeout, |line| reader.take(line))?;
        let elapsed = began.elapsed();
        match allowed {
            Some(allowed) if elapsed > allowed => Err(Fault::Late(elapsed - allowed)),
            _ => Ok((reply, elapsed)),
        }
    }

    /// Brings the `position` command up to date.
    fn describe<G: Rules>(&mut self, game: &Game<G>) {
        if self.position.is_empty() {
            (self.position, self.moves_sent) =
                (format!("position fen {}", game.positions()[0].fen()), 0);
        }
        for mv in &game.moves()[self.moves_sent..] {
            self.position += if self.moves_sent == 0 { " moves " } else { " " };
            self.position += &mv.text(self.dialect.coordinates);
            self.moves_sent += 1;
        }
    }

    /// The words that follow `go`, each after a space.
    fn limits(&self, clocks: &[Clock; 2], turn: Color) -> String {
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

    pub(crate) fn quit(self) {
        self.process.quit();
    }
}
