//! Another engine's `go perft`.

use std::marker::PhantomData;
use std::path::Path;
use std::time::Duration;

use core_bitboard::{Coordinates, Game};

use super::Fault;
use super::handshake::greet;
use super::process::Process;
use super::watchdog::Watchdog;
use crate::{Error, Interrupt, MatchGame, Player, Protocol};

/// Each move as the engine wrote it, with the count under it.
pub type Divided = Vec<(String, u128)>;

/// A UCI engine that prints `MOVE: COUNT` lines and then a total, as Stockfish does.
pub struct PerftEngine<G: MatchGame> {
    player: Player,
    process: Process,
    coordinates: Coordinates,
    _watchdog: Watchdog,
    game: PhantomData<G>,
}

impl<G: MatchGame> PerftEngine<G> {
    /// Starts the engine, and finds out how it writes moves. A command that names no file is split
    /// into a program and its arguments.
    pub fn start(command: &Path, chess960: bool) -> Result<Self, Error> {
        let (player, watchdog) =
            (Player::new(command.to_owned()), Watchdog::start(Interrupt::default())?);
        let process = Process::spawn(&player, &watchdog, None, &[])?;
        let coordinates = if chess960 { Coordinates::Chess960 } else { Coordinates::Standard };
        let mut engine =
            Self { player, process, coordinates, _watchdog: watchdog, game: PhantomData };

        let greeting = greet(&mut engine.process, Protocol::Uci, &engine.player)
            .map_err(|_| Fault::NoGreeting);
        let sent =
            greeting.and_then(|greeting| engine.process.send(&greeting.preamble::<G>(chess960)));
        sent.map_err(|fault| engine.error(fault))?;
        if G::UCI_COORDINATES.len() > 1 {
            let start = Game::<G>::default();
            let moves = engine.divide(&start, 1, 0)?;
            let legal_in = |coordinates| {
                moves
                    .iter()
                    .filter(|(text, _)| start.position().parse_move(text, coordinates).is_ok())
                    .count()
            };
            let best = G::UCI_COORDINATES
                .iter()
                .copied()
                .filter(|&way| legal_in(way) > 0)
                .max_by_key(|&way| legal_in(way));
            engine.coordinates =
                best.ok_or_else(|| engine.error(format!("does not play {}", G::NAME)))?;
        }
        Ok(engine)
    }

    /// How the engine writes moves.
    pub fn coordinates(&self) -> Coordinates {
        self.coordinates
    }

    /// The engine's counts after the game's moves. It is given time for `expected_nodes` at a
    /// very slow rate.
    pub fn divide(
        &mut self,
        game: &Game<G>,
        depth: u32,
        expected_nodes: u128,
    ) -> Result<Divided, Error> {
        let moves: String =
            game.moves().iter().map(|mv| format!(" {}", mv.text(self.coordinates))).collect();
        let (fen, word) = (
            G::engine_fen(&game.positions()[0], self.coordinates),
            if moves.is_empty() { "" } else { " moves" },
        );
        let request = format!("position fen {fen}{word}{moves}\ngo perft {depth}\n");
        let timeout = self.player.startup.saturating_add(
            Duration::from_micros(u64::try_from(expected_nodes).unwrap_or(u64::MAX)) * 20,
        );

        let mut divided = Divided::new();
        let answer = self.process.ask(&request, timeout, |line| {
            let line = line.to_ascii_lowercase();
            let words: Vec<&str> = line
                .split([' ', '\t', ':'])
                .filter(|word| !["", "-", "="].contains(word))
                .collect();
            match words[..] {
                ["bestmove", ..] => Some(false),
                ["nodes" | "total", ..] => Some(true),
                [total] => total.parse::<u128>().ok().map(|_| true),
                [mv, count] if mv.contains(|sign: char| sign.is_ascii_digit()) => {
                    divided.extend(count.parse().ok().map(|count| (mv.to_owned(), count)));
                    None
                }
                _ => None,
            }
        });
        match answer {
            Ok(true) => Ok(divided),
            Ok(false) | Err(Fault::Hang) => {
                Err(self.error("does not answer go perft with counts and a total"))
            }
            Err(fault) => {
                Err(self
                    .error(format!("{fault} in go perft {depth}, at {}", game.position().fen())))
            }
        }
    }

    fn error(&self, cause: impl ToString) -> Error {
        Error::Perft { command: self.player.command.clone(), cause: cause.to_string() }
    }
}
