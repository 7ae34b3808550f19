//! The tag that makes a PGN file a match's saved state, and finding a run again by it.
//! `docs/formats.md` describes the tag.

use std::collections::HashSet;
use std::fmt;

use files::{InFile, Shard};

use crate::openings::OpeningSource;
use crate::{Error, Format, GameResult, Match, MatchGame, Player, Scoreboard, pgn_file};

pub(crate) const MATCH_TAG: &str = "TwinrookMatch";
/// Version 1 orders its games and openings in another way, to which its runs keep when resumed.
const VERSION: u32 = 2;

/// What ties a game to its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MatchTag {
    pub(crate) version: u32,
    /// A checksum of the settings.
    pub(crate) settings: u32,
    pub(crate) seed: u64,
    /// Tells apart runs of the same command.
    pub(crate) run: u32,
    pub(crate) game: u64,
}

impl MatchTag {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let [version, settings, seed, run, game] = text.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let hex = |text: &str| u32::from_str_radix(text, 16).ok();
        Some(Self {
            version: version.parse().ok().filter(|version| (1..=VERSION).contains(version))?,
            settings: hex(settings)?,
            seed: seed.parse().ok()?,
            run: hex(run)?,
            game: game.parse().ok()?,
        })
    }
}

impl fmt::Display for MatchTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { version, settings, seed, run, game } = self;
        write!(f, "{version} {settings:08x} {seed} {run:08x} {game}")
    }
}

/// A run of a match, as far as it has come.
pub(crate) struct Run {
    pub(crate) tag: MatchTag,
    pub(crate) board: Scoreboard,
    /// The numbers of its games.
    pub(crate) played: HashSet<u64>,
}

impl Match {
    /// The latest run of this match in its file if it is to be resumed, or else a new one.
    pub(crate) fn find_run<G: MatchGame>(&self) -> Result<Run, Error> {
        let fresh = |tag| {
            let board = Scoreboard::new(self.players.iter().map(|player| player.name.as_str()));
            Run { tag, board, played: HashSet::new() }
        };
        let is_whole = self.schedule.shard == Shard::WHOLE;
        let seed = self.seed.unwrap_or(if is_whole { rand::random::<u32>().into() } else { 1 });
        let checksums = [1, VERSION].map(|version| self.checksum::<G>(version));
        let (settings, version) = (checksums[1], VERSION);
        let mut run = fresh(MatchTag { version, settings, seed, run: rand::random(), game: 0 });
        let path = self.pgn.as_ref().map(|output| &output.path);
        let Some(path) = path.filter(|path| self.resumes && path.is_file()) else { return Ok(run) };

        let is_ours = |tag: &MatchTag| {
            tag.settings == checksums[tag.version as usize - 1]
                && self.seed.is_none_or(|seed| seed == tag.seed)
        };
        pgn_file::drop_torn_game(path, self, is_ours)?;
        let mut has_other_games = false;
        for text in pgn_file::games(path, None)? {
            let Some(mut game) = GameResult::of(&text?, 0) else { continue };
            let Some(tag) = game.tag.filter(is_ours) else {
                has_other_games = true;
                continue;
            };
            if tag.run != run.tag.run {
                run = fresh(tag);
            }
            if run.played.insert(tag.game) {
                game.pair = game.pair.filter(|_| self.counts_pairs());
                run.board.add(&game);
            }
        }
        if has_other_games && run.played.is_empty() {
            Err("there is nothing to resume: its games were played with other settings")
                .in_file(path)?;
        }
        Ok(run)
    }

    /// Covers what decides the games, but not how many are played or how many at once.
    fn checksum<G: MatchGame>(&self, version: u32) -> u32 {
        let (schedule, chess960) = (&self.schedule, self.rules.chess960);
        let mut parts: Vec<String> = self.players.iter().map(Player::fingerprint).collect();
        let seeds = if let Format::Gauntlet { seeds } = schedule.format { seeds } else { 0 };
        parts.push(format!("{} {chess960} {seeds} {} {}", G::NAME, schedule.games, schedule.shard));
        parts.push(self.rules.adjudication.fingerprint());
        parts.extend(self.rules.tag().map(str::to_owned));
        match &self.openings {
            OpeningSource::Random => {}
            OpeningSource::Start => parts.push("start".to_owned()),
            OpeningSource::File(file) => {
                let path = file.path.display();
                parts.push(format!("{path} {} {} {}", file.shuffled, file.skip, file.plies));
            }
        }
        if version > 1 {
            let switches = [schedule.one_opening_a_round, schedule.swaps, schedule.is_reversed];
            parts.push(format!("{} {switches:?}", schedule.games_per_opening));
        }
        crc32fast::hash(parts.join("\n").as_bytes())
    }
}
