//! A finished game as PGN, and what the statistics need back from one.

use std::fmt;

use core_bitboard::{Color, Position, result_text};
use notation::{Text, Token};

use crate::referee::{Ending, GameInProgress, MoveInfo};
use crate::{MatchGame, Player};

/// The tag that makes a PGN file a match's saved state. `docs/formats.md` describes it.
pub(crate) const MATCH_TAG: &str = "TwinrookMatch";
const TAG_VERSION: &str = "1";
const FORFEITS: [&str; 5] =
    ["abandoned", "stalled connection", "time forfeit", "illegal move", "rules infraction"];

/// What ties a game to its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct MatchTag {
    /// A checksum of the settings.
    pub(crate) settings: u32,
    pub(crate) seed: u64,
    /// Tells apart runs of the same command.
    pub(crate) run: u32,
    pub(crate) game: u64,
}

impl MatchTag {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let [TAG_VERSION, settings, seed, run, game] = text.split(' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let hex = |text: &str| u32::from_str_radix(text, 16).ok();
        Some(Self {
            settings: hex(settings)?,
            seed: seed.parse().ok()?,
            run: hex(run)?,
            game: game.parse().ok()?,
        })
    }
}

impl fmt::Display for MatchTag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{TAG_VERSION} {:08x} {} {:08x} {}",
            self.settings, self.seed, self.run, self.game
        )
    }
}

/// The result of a game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameResult {
    /// The players' names, by colour. Like `reason`, they are free of control characters.
    pub players: [String; 2],
    /// `None` for a draw.
    pub winner: Option<Color>,
    /// Whether the loser crashed, hung, moved illegally or ran out of time.
    pub is_forfeit: bool,
    /// The game's last comment, which says why it ended.
    pub reason: String,
    pub(crate) match_tag: Option<MatchTag>,
    /// Equal for the two games of a pair, and for no others near them.
    pub(crate) pair: String,
}

impl GameResult {
    /// `None` for a game that was not finished.
    pub(crate) fn of(game: &Text) -> Option<Self> {
        let match_tag = game.tag(MATCH_TAG).and_then(MatchTag::read);
        // One of ours that lacks its closing result was cut short while it was being written.
        let result = game.result.or(game.tag("Result").filter(|_| match_tag.is_none()))?;
        let winner = [None, Some(Color::White), Some(Color::Black)]
            .into_iter()
            .find(|&winner| result_text(winner) == result)?;
        let players = [game.tag("White").or(game.tag("Red")), game.tag("Black")]
            .map(|name| name.unwrap_or("?").replace(char::is_control, " "));
        let pair = match match_tag {
            Some(match_tag) => MatchTag { game: match_tag.game / 2, ..match_tag }.to_string(),
            None => {
                let round = game.tag("Round").and_then(|round| round.split('.').next());
                format!(
                    "{round:?} {:?} {:?}",
                    game.tag("FEN"),
                    [players.iter().min(), players.iter().max()]
                )
            }
        };
        let is_forfeit = winner.is_some()
            && game
                .tag("Termination")
                .is_some_and(|cause| FORFEITS.contains(&cause.to_lowercase().as_str()));
        let reason = if let Some(Token::Comment(comment)) = game.tokens.last() {
            comment.replace(char::is_control, " ")
        } else {
            String::new()
        };
        Some(Self { players, winner, is_forfeit, reason, match_tag, pair })
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(&self) -> &'static str {
        result_text(self.winner)
    }
}

/// What a game's tags say besides its own facts.
pub(crate) struct Header<'a> {
    pub(crate) event: &'a str,
    pub(crate) site: &'a str,
    pub(crate) round: u64,
    pub(crate) players: [&'a Player; 2],
    pub(crate) chess960: bool,
    pub(crate) match_tag: MatchTag,
}

pub(crate) fn write<G: MatchGame>(
    header: &Header,
    progress: &GameInProgress<G>,
    ending: &Ending,
) -> Text {
    let mut text = Text::default();
    text.tags = tags(header, progress, ending);
    text.result = Some(result_text(ending.winner));
    let (moves, positions) = (progress.game.moves(), progress.game.positions());
    let opening_plies = moves.len() - progress.infos.len();
    for (ply, (&mv, position)) in moves.iter().zip(positions).enumerate() {
        let comment = ply
            .checked_sub(opening_plies)
            .map_or_else(|| "book".to_owned(), |index| comment(&progress.infos[index]));
        text.tokens.extend([
            Token::Move(G::write_move(position, mv, G::standard_style())),
            Token::Comment(comment),
        ]);
    }
    text.tokens.push(Token::Comment(ending.reason.clone()));
    text
}

fn comment(info: &MoveInfo) -> String {
    let verdict = info.score.map(|score| format!("{score}/{} ", info.depth));
    format!("{}{:.3}s", verdict.unwrap_or_default(), info.time.as_secs_f64())
}

fn tags<G: MatchGame>(
    header: &Header,
    progress: &GameInProgress<G>,
    ending: &Ending,
) -> Vec<(String, String)> {
    let mut tags = Vec::new();
    let mut tag =
        |name: &str, value: &dyn ToString| tags.push((name.to_owned(), value.to_string()));
    tag("Event", &header.event);
    tag("Site", &header.site);
    tag("Date", &jiff::Timestamp::now().strftime("%Y.%m.%d"));
    tag("Round", &header.round);
    G::SIDE_NAMES
        .into_iter()
        .zip(header.players)
        .for_each(|(side, player)| tag(side, &player.name));
    tag("Result", &result_text(ending.winner));
    G::pgn_tags(G::standard_style()).iter().for_each(|(name, value)| tag(name, value));
    if header.chess960 {
        tag("Variant", &"Chess960");
    }
    let start = progress.game.positions()[0];
    if header.chess960 || start != Position::default() {
        tag("SetUp", &1);
        tag("FEN", &start.fen());
    }
    match header.players.map(|player| player.time) {
        [white, black] if white == black => tag("TimeControl", &white),
        odds => G::SIDE_NAMES
            .into_iter()
            .zip(odds)
            .for_each(|(side, time)| tag(&format!("{side}TimeControl"), &time)),
    }
    tag("PlyCount", &progress.game.moves().len());
    tag("Termination", &ending.termination);
    tag(MATCH_TAG, &header.match_tag);
    tags
}
