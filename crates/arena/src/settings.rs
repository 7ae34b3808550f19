//! The description of a match.

use std::path::PathBuf;
use std::time::Duration;

use crate::openings::OpeningSource;
use crate::stats::Sprt;
use crate::{GameRules, PgnStyle, Player, Schedule};

/// A file that is added to as games end.
#[derive(Clone, Debug)]
pub struct Output {
    /// Where it is.
    pub path: PathBuf,
    /// Whether to keep what it holds. A resumed match always does.
    pub appends: bool,
}

/// What to play.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Match {
    /// Two or more.
    pub players: Vec<Player>,
    /// Who meets whom, and how often.
    pub schedule: Schedule,
    /// What holds for every game.
    pub rules: GameRules,
    /// Where games start.
    pub openings: OpeningSource,
    /// Decides the openings. `None` picks one at random, except that shards must agree on one.
    pub seed: Option<u64>,
    /// How many games run at once.
    pub concurrency: usize,
    /// For each of those, the CPUs that its engines are bound to. Empty for no binding.
    pub affinity: Vec<Vec<usize>>,
    /// A pause after each game.
    pub wait: Duration,
    /// Ends the match once it decides about the first player.
    pub sprt: Option<Sprt>,
    /// Whether the statistics take the two games of an opening together, where there are such pairs.
    pub pentanomial: bool,
    /// Where the games go.
    pub pgn: Option<Output>,
    /// How they are written.
    pub style: PgnStyle,
    /// Where their final positions go.
    pub epd: Option<Output>,
    /// Whether to go on with the latest run of this match in its PGN file.
    pub resumes: bool,
}

impl Match {
    /// Ten pairs of games between each two players, one at a time, into `match.pgn`.
    pub fn new(players: Vec<Player>) -> Self {
        let (event, site) = ("Twinrook match".to_owned(), "?".to_owned());
        Self {
            players,
            schedule: Schedule::default(),
            rules: GameRules::default(),
            openings: OpeningSource::Random,
            seed: None,
            concurrency: 1,
            affinity: Vec::new(),
            wait: Duration::ZERO,
            sprt: None,
            pentanomial: true,
            pgn: Some(Output { path: "match.pgn".into(), appends: true }),
            style: PgnStyle { event, site, ..PgnStyle::default() },
            epd: None,
            resumes: false,
        }
    }

    /// Whether the results are counted in pairs.
    pub fn counts_pairs(&self) -> bool {
        let Schedule { games, games_per_opening, swaps, .. } = self.schedule;
        self.pentanomial && swaps && games.min(games_per_opening) > 1
    }
}
