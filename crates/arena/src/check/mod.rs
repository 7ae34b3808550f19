//! Testing an engine's UCI or UCCI for what would trouble real clients.

mod probes;
mod session;

use std::time::{Duration, Instant};

use core_bitboard::{Chess, Coordinates, Game, Xiangqi};

use crate::engine::{Launcher, Process, Reader, Watchdog, greet};
use crate::{Error, GameRules, Interrupt, MatchGame, Player, Protocol};
use session::Session;

/// No test starts after this, so that the check ends within a minute.
const BUDGET: Duration = Duration::from_secs(45);
/// What most clients allow for a greeting.
const STARTUP: Duration = Duration::from_secs(5);

/// The outcome of one test.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The protocol that was spoken.
    pub protocol: Protocol,
    /// What was tested, such as `greeting` or `stop`.
    pub topic: &'static str,
    /// What would cost the engine games, or hang a client. The texts may quote the engine.
    pub faults: Vec<String>,
    /// What is unusual, but seldom matters.
    pub notes: Vec<String>,
    /// After a crash or a hang: what was sent, and the end of the engine's stderr.
    pub evidence: Vec<String>,
}

/// A check of one engine. Its time runs from when it is made.
pub struct Check {
    player: Player,
    watchdog: Watchdog,
    deadline: Instant,
}

impl Check {
    /// If the player names no protocol, each that it answers is tested.
    pub fn new(mut player: Player) -> Result<Self, Error> {
        (player.startup, player.new_game) = (STARTUP, STARTUP);
        let watchdog = Watchdog::start(Interrupt::default())?;
        Ok(Self { player, watchdog, deadline: Instant::now() + BUDGET })
    }

    /// Whether the engine plays xiangqi rather than chess, by its protocol or its first few moves.
    pub fn plays_xiangqi(&self) -> Result<bool, Error> {
        let Some(mut process) = self.greeted(Protocol::Uci)? else {
            return Ok(self.greeted(Protocol::Ucci)?.is_some());
        };
        let mut chess = Game::<Chess>::default();
        let mut xiangqi = Vec::from(
            [Coordinates::Standard, Coordinates::RanksFromOne]
                .map(|way| (way, Game::<Xiangqi>::default())),
        );
        let mut position = "position startpos".to_owned();
        for ply in 0..6 {
            let (request, mut reader) = (format!("{position}\ngo depth 1\n"), Reader::default());
            let Ok(reply) = process.ask(&request, STARTUP / 2, |line| reader.take(line)) else {
                break;
            };
            xiangqi.retain_mut(|(way, game)| game.play_text(&reply.best_move, *way).is_ok());
            if xiangqi.is_empty()
                || chess.play_text(&reply.best_move, Coordinates::Standard).is_err()
            {
                return Ok(!xiangqi.is_empty());
            }
            position += if ply == 0 { " moves " } else { " " };
            position += &reply.best_move;
        }
        Ok(false)
    }

    /// The engine, if it may speak this protocol and does.
    fn greeted(&self, protocol: Protocol) -> Result<Option<Process>, Error> {
        if self.player.protocol.is_some_and(|only| only != protocol) {
            return Ok(None);
        }
        let mut process = Process::spawn(&self.player, &self.watchdog, None, &[])?;
        Ok(greet(&mut process, protocol, &self.player).is_ok().then_some(process))
    }

    /// Runs the tests, and hands over each outcome as it comes.
    pub fn run<G: MatchGame>(&self, mut on_finding: impl FnMut(Finding)) -> Result<(), Error> {
        let mut spoken = Vec::new();
        for &protocol in G::PROTOCOLS {
            if G::PROTOCOLS.len() > 1 && self.greeted(protocol)?.is_some() {
                spoken.push(protocol);
            }
        }
        if spoken.is_empty() {
            spoken.push(self.player.protocol.unwrap_or(Protocol::Uci));
        }
        spoken.into_iter().try_for_each(|protocol| self.run_in::<G>(protocol, &mut on_finding))
    }

    fn run_in<G: MatchGame>(
        &self,
        protocol: Protocol,
        on_finding: &mut impl FnMut(Finding),
    ) -> Result<(), Error> {
        let player = Player { protocol: Some(protocol), ..self.player.clone() };
        let (launcher, mut running) = (Launcher::new(&player, &GameRules::default()), None);
        for (topic, probe) in probes::all::<G>() {
            let mut finding =
                Finding { protocol, topic, faults: vec![], notes: vec![], evidence: vec![] };
            if Instant::now() > self.deadline {
                finding.faults.push("not tested: the engine has used up the time".to_owned());
                on_finding(finding);
                continue;
            }
            let engine = match running.take() {
                Some(engine) => Ok(engine),
                None => launcher.launch::<G>(&self.watchdog, &[], &drop)?,
            };
            match engine {
                Ok(engine) => {
                    (finding, running) = Session::new(engine, finding, self.deadline).run(probe);
                    on_finding(finding);
                }
                Err(failure) => {
                    let steps = "the greeting, isready, and in xiangqi a first search";
                    finding.faults.push(format!("at its start ({steps}), it {}", failure.fault));
                    on_finding(Finding { evidence: failure.evidence, ..finding });
                    break;
                }
            }
        }
        Ok(())
    }
}
