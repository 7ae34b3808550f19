//! What the statistics need of a game.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use core_bitboard::{Color, result_text};
use notation::Text;

use crate::resume::{MATCH_TAG, MatchTag};

const FORFEITS: [&str; 5] =
    ["abandoned", "stalled connection", "time forfeit", "illegal move", "rules infraction"];

/// A key that stands for a value, so that millions of games need little memory.
pub(crate) fn digest(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

/// The result of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameResult {
    /// The players' names, by colour, and free of control characters.
    pub players: [String; 2],
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Whether the loser crashed, hung, moved illegally or ran out of time.
    pub is_forfeit: bool,
    pub(crate) tag: Option<MatchTag>,
    /// Equal for the games of one run of a match.
    pub(crate) run: u64,
    /// Equal for the two games of a pair, and for no others near them. `None` if it is in no pair.
    pub(crate) pair: Option<u64>,
}

impl GameResult {
    /// `None` for a game that has no result. Other runners' games count as one run for each `file`.
    pub(crate) fn of(game: &Text, file: usize) -> Option<Self> {
        let tag = game.tag(MATCH_TAG).and_then(MatchTag::read);
        // One of ours that lacks its closing result was cut short while it was being written.
        let result = game.result.or(game.tag("Result").filter(|_| tag.is_none()))?;
        let winner = [None, Some(Color::White), Some(Color::Black)]
            .into_iter()
            .find(|&winner| result_text(winner) == result)?;
        let players = [game.tag("White").or(game.tag("Red")), game.tag("Black")]
            .map(|name| name.unwrap_or("?").replace(char::is_control, " "));
        let run = digest(tag.map(|tag| MatchTag { game: 0, ..tag }).ok_or(file));
        let pair = match tag {
            Some(tag) => digest((run, tag.game / 2)),
            None => {
                let round = game.tag("Round").and_then(|round| round.split('.').next());
                digest((run, round, game.tag("FEN"), players.iter().min(), players.iter().max()))
            }
        };
        let is_forfeit = winner.is_some()
            && game
                .tag("Termination")
                .is_some_and(|cause| FORFEITS.contains(&cause.to_lowercase().as_str()));
        Some(Self { players, winner, is_forfeit, tag, run, pair: Some(pair) })
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(&self) -> &'static str {
        result_text(self.winner)
    }
}
