//! A whole match: games on several threads, and one thread that records them.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc;
use std::sync::{Arc, Mutex};
use std::thread;

use files::{InFile, Shard};

use crate::engine::{Launcher, Watchdog};
use crate::openings::{OpeningFile, Openings};
use crate::pgn_file::{self, PgnFile};
use crate::pool::{Message, WorkerPool};
use crate::record::MatchTag;
use crate::schedule::Schedule;
use crate::stats::Sprt;
use crate::{Adjudication, Error, Format, GameResult, MatchGame, Player, Scoreboard};

/// What to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// Two or more.
    pub players: Vec<Player>,
    /// Who meets whom.
    pub format: Format,
    /// How often each meeting takes place.
    pub rounds: u64,
    /// The games of one meeting.
    pub games: u64,
    /// How many games run at once.
    pub concurrency: usize,
    /// Whether this is Chess960.
    pub chess960: bool,
    /// `None` for random, balanced ones.
    pub openings: Option<OpeningFile>,
    /// Decides the openings. `None` picks one at random, except that shards must agree on one.
    pub seed: Option<u64>,
    /// When games end early.
    pub adjudication: Adjudication,
    /// Ends the match once it decides about the first player.
    pub sprt: Option<Sprt>,
    /// The share of the pairs to play.
    pub shard: Shard,
    /// Where the games go.
    pub pgn: PathBuf,
    /// Whether to keep what that file holds.
    pub appends: bool,
    /// Whether to go on with the latest run of this match in that file.
    pub resumes: bool,
    /// PGN's `Event`.
    pub event: String,
    /// PGN's `Site`.
    pub site: String,
}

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
    /// A game is over, on disk, and counted.
    Finished(&'a GameResult, &'a Scoreboard),
    /// Something is amiss that does not stop the match.
    Warning(&'a str),
}

/// Ends a match from another thread. Unfinished games are dropped.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Ends the match.
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether it has been raised.
    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl Match {
    /// Ten pairs of games between each two players, one at a time, into `match.pgn`.
    pub fn new(players: Vec<Player>) -> Self {
        Self {
            players,
            format: Format::RoundRobin,
            rounds: 10,
            games: 2,
            concurrency: 1,
            chess960: false,
            openings: None,
            seed: None,
            adjudication: Adjudication::default(),
            sprt: None,
            shard: Shard::WHOLE,
            pgn: "match.pgn".into(),
            appends: true,
            resumes: false,
            event: "Twinrook match".to_owned(),
            site: "?".to_owned(),
        }
    }

    /// Plays the match, and returns its results.
    pub fn run<G: MatchGame>(
        &self,
        interrupt: &Interrupt,
        mut on_event: impl FnMut(Event),
    ) -> Result<Scoreboard, Error> {
        if self.resumes && self.pgn.is_file() {
            pgn_file::drop_torn_game(self, self.checksum::<G>())?;
        }
        let (match_tag, mut board, played) = self.progress::<G>()?;
        let warn = |warning: String| on_event(Event::Warning(&warning));
        let openings =
            Openings::<G>::new(self.openings.as_ref(), match_tag.seed, self.chess960, warn)?;
        let mut pgn_file = PgnFile::open(&self.pgn, self.appends || self.resumes)?;
        let schedule =
            Schedule::new(self.players.len(), self.format, self.rounds, self.games, self.shard);
        let to_play = || schedule.pairings().filter(|pairing| !played.contains(&pairing.number));
        on_event(Event::Started { board: &board, games: board.games() + to_play().count() as u64 });

        let pool = WorkerPool {
            settings: self,
            match_tag,
            openings,
            launchers: self
                .players
                .iter()
                .map(|player| Launcher::new(player, self.chess960))
                .collect(),
            watchdog: Watchdog::default(),
            is_closed: AtomicBool::new(self.is_decided(&board)),
            interrupt,
        };
        let (pairings, busy) = (Mutex::new(to_play()), AtomicUsize::new(self.concurrency));
        thread::scope(|scope| {
            let (sender, messages) = mpsc::channel();
            let watch = || pool.watchdog.watch(|| pool.is_aborted(), || busy.load(Relaxed) == 0);
            thread::Builder::new().spawn_scoped(scope, watch).map_err(Error::Threads)?;
            for (started, sender) in vec![sender; self.concurrency].into_iter().enumerate() {
                let (pool, pairings, busy) = (&pool, &pairings, &busy);
                let play = move || {
                    pool.play_all(|| pairings.lock().ok()?.next(), &sender);
                    busy.fetch_sub(1, Relaxed);
                };
                if let Err(cause) = thread::Builder::new().spawn_scoped(scope, play) {
                    busy.fetch_sub(self.concurrency - started, Relaxed);
                    pool.is_closed.store(true, Relaxed);
                    return Err(Error::Threads(cause));
                }
            }
            let recorded = messages.into_iter().try_for_each(|message| {
                match message {
                    Message::Game(..) if self.is_decided(&board) => {}
                    Message::Game(pgn, summary) => {
                        pgn_file.append(&pgn)?;
                        board.add(&summary);
                        pool.is_closed.store(self.is_decided(&board), Relaxed);
                        on_event(Event::Finished(&summary, &board));
                    }
                    Message::Warning(warning) => on_event(Event::Warning(&warning)),
                    Message::Failure(error) => return Err(error),
                }
                Ok(())
            });
            pool.is_closed.store(true, Relaxed);
            recorded
        })?;
        Ok(board)
    }

    fn is_decided(&self, board: &Scoreboard) -> bool {
        self.sprt.is_some_and(|sprt| sprt.decide(&board.overall(0)).is_some())
    }

    /// The tag for this run's games, their results so far, and the numbers of those played.
    fn progress<G: MatchGame>(&self) -> Result<(MatchTag, Scoreboard, HashSet<u64>), Error> {
        let blank = Scoreboard::new(self.players.iter().map(|player| player.name.as_str()));
        let seed = self.seed.unwrap_or_else(|| {
            if self.shard == Shard::WHOLE { rand::random::<u32>().into() } else { 1 }
        });
        let mut match_tag =
            MatchTag { settings: self.checksum::<G>(), seed, run: rand::random(), game: 0 };
        let (mut board, mut played, mut has_other_games) = (blank.clone(), HashSet::new(), false);
        if self.resumes && self.pgn.is_file() {
            for game in pgn_file::results(&self.pgn, None)? {
                let game = game?;
                let is_ours = |old: &MatchTag| {
                    old.settings == match_tag.settings
                        && self.seed.is_none_or(|seed| seed == old.seed)
                };
                let Some(old) = game.match_tag.filter(is_ours) else {
                    has_other_games = true;
                    continue;
                };
                if old.run != match_tag.run {
                    (match_tag, board, played) = (old, blank.clone(), HashSet::new());
                }
                if played.insert(old.game) {
                    board.add(&game);
                }
            }
        }
        if has_other_games && played.is_empty() {
            Err("there is nothing to resume: its games were played with other settings")
                .in_file(&self.pgn)?;
        }
        Ok((match_tag, board, played))
    }

    /// Covers what decides the games, but not how many are played or how many at once.
    fn checksum<G: MatchGame>(&self) -> u32 {
        let mut parts: Vec<String> = self.players.iter().map(Player::fingerprint).collect();
        let seeds = if let Format::Gauntlet { seeds } = self.format { seeds } else { 0 };
        parts.push(format!("{} {} {seeds} {} {}", G::NAME, self.chess960, self.games, self.shard));
        parts.push(self.adjudication.fingerprint());
        parts.extend(self.openings.iter().map(|file| {
            format!("{} {} {} {}", file.path.display(), file.shuffled, file.skip, file.plies)
        }));
        crc32fast::hash(parts.join("\n").as_bytes())
    }
}
