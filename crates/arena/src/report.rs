//! The results in PGN files: each game once, and unlike games apart.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use core_bitboard::{Chess, Position, Xiangqi};
use files::InFile;
use notation::{Encoding, Language, Notated, Text, Token};

use crate::game_result::digest;
use crate::{Error, GameResult, Scoreboard, pgn_file};

/// The games that were played under the same conditions.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Section {
    /// The game, the time control and the engines' settings, as its first game has them.
    pub conditions: String,
    /// The results.
    pub board: Scoreboard,
    /// Each player's settings.
    settings: HashMap<String, u64>,
}

/// What some files hold.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// At least one, in the order of their first games.
    pub sections: Vec<Section>,
    /// Which games were left out or are repeats, by file.
    pub warnings: Vec<String>,
}

/// Why a game is named in a warning.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remark {
    Unfinished,
    Copy,
    Replay,
    RepeatInRun,
}

impl Remark {
    fn text(self) -> &'static str {
        match self {
            Self::Unfinished => "left out as unfinished or cut short",
            Self::Copy => "left out as copies of games already counted",
            Self::Replay => {
                "left out as repeats: played without a clock, and move for move as in an earlier run"
            }
            Self::RepeatInRun => {
                "counted, but repeats of the same run's games, so the error is understated"
            }
        }
    }
}

#[derive(Default)]
struct Reader {
    pools: bool,
    sections: Vec<Section>,
    /// The sections of each game and time control, and the section of each run of ours.
    by_conditions: HashMap<(String, String), Vec<usize>>,
    by_run: HashMap<u64, usize>,
    /// Each game's first time control, which is also taken for games that state none.
    first_clocks: HashMap<String, String>,
    /// The first file of each game, by all that it says.
    copies: HashMap<u64, usize>,
    /// The seed or file in which each clockless game first came, by its players and moves.
    origins: HashMap<u64, u64>,
    /// Those games with their places in the schedule.
    places: HashSet<u64>,
}

impl Report {
    /// Reads the games. With `pools`, time controls and settings are not kept apart.
    pub fn read(paths: &[PathBuf], encoding: Option<Encoding>, pools: bool) -> Result<Self, Error> {
        let (mut reader, mut warnings) = (Reader { pools, ..Reader::default() }, Vec::new());
        for (file, path) in paths.iter().enumerate() {
            for (remark, (count, line)) in reader.read(path, file, encoding)? {
                let games = if count == 1 { "game" } else { "games" };
                let (path, remark) = (path.display(), remark.text());
                warnings.push(format!("{path}: {count} {games}, from line {line} on, {remark}"));
            }
        }
        if reader.sections.is_empty() {
            let path = paths.first().map_or(Path::new(""), PathBuf::as_path);
            Err("it holds no finished game").in_file(path)?;
        }
        reader.sections.iter_mut().for_each(|section| section.board.close());
        Ok(Self { sections: reader.sections, warnings })
    }
}

impl Reader {
    /// Returns how often each remark applies, and its first line.
    fn read(
        &mut self,
        path: &Path,
        file: usize,
        encoding: Option<Encoding>,
    ) -> Result<BTreeMap<Remark, (u64, usize)>, Error> {
        let (mut remarks, mut texts) =
            (BTreeMap::new(), pgn_file::games(path, encoding)?.peekable());
        let mut has_closed_games = false;
        while let Some(text) = texts.next().transpose()? {
            // People leave out the closing result, but where a program did, the game is torn.
            let is_last = texts.peek().is_none() && (has_closed_games || !text.tokens.is_empty());
            let is_torn = text.result.is_none()
                && (is_last || text.damage.is_some() || text.tag("Termination").is_some());
            has_closed_games |= text.result.is_some();
            let remark = match GameResult::of(&text, file).filter(|_| !is_torn) {
                Some(game) => self.add(&text, &game, file),
                None => Some(Remark::Unfinished),
            };
            if let Some(remark) = remark {
                remarks.entry(remark).or_insert((0, text.line)).0 += 1;
            }
        }
        Ok(remarks)
    }

    fn add(&mut self, text: &Text, game: &GameResult, file: usize) -> Option<Remark> {
        let moves: Vec<&str> = text.tokens.iter().filter_map(as_move).collect();
        // Within a file, two games may look alike unless something tells each game from all others.
        let is_unique = game.tag.is_some() || text.tag("GameStartTime").is_some();
        let comments = text.tokens.iter().filter_map(|token| match token {
            Token::Comment(comment) => Some(digest(comment)),
            _ => None,
        });
        let whole = game.tag.map_or_else(
            || {
                digest((
                    &text.tags,
                    &moves,
                    game.winner.map(|it| it.index()),
                    Vec::from_iter(comments),
                ))
            },
            digest,
        );
        match self.copies.entry(whole) {
            Entry::Occupied(first) if is_unique || *first.get() != file => {
                return Some(Remark::Copy);
            }
            entry => _ = entry.or_insert(file),
        }

        let section = self.section(text, game, moves.first().copied());
        let mut remark = None;
        if text.tag("TimeControl") == Some("-") && is_by_engines(text) && !game.is_forfeit {
            let played = digest((section, &game.players, text.tag("FEN"), &moves));
            let origin = game.tag.map_or(file as u64, |tag| tag.seed);
            let place = digest((played, game.tag.map(|tag| tag.game), text.tag("Round")));
            let is_new_place = self.places.insert(place);
            match self.origins.entry(played) {
                Entry::Vacant(entry) => _ = entry.insert(origin),
                Entry::Occupied(first) if is_new_place && *first.get() == origin => {
                    remark = Some(Remark::RepeatInRun)
                }
                Entry::Occupied(_) => return Some(Remark::Replay),
            }
        }
        let board = &mut self.sections[section].board;
        // The second game of a pair may end first, yet its Black is the first player.
        if game.tag.is_some_and(|tag| tag.game % 2 == 1) {
            board.number(&game.players[1]);
        }
        board.add(game);
        remark
    }

    /// The first section of this game and time control in which neither player has other settings.
    fn section(&mut self, text: &Text, game: &GameResult, first_move: Option<&str>) -> usize {
        let tag = |name: &str| text.tag(name).filter(|_| !self.pools).unwrap_or_default();
        let mut clocks = ["TimeControl", "WhiteTimeControl", "RedTimeControl", "BlackTimeControl"]
            .map(tag)
            .map(|clock| if clock == "?" { "" } else { clock });
        clocks.sort_unstable();
        let (name, clock) = (game_name(text, first_move), join(&clocks, " against "));
        let is_usual = clock.is_empty()
            || *self.first_clocks.entry(name.clone()).or_insert_with(|| clock.clone()) == clock;
        let key = (name.clone(), if is_usual { String::new() } else { clock.clone() });
        // Only our own games say that a player has no settings by leaving the tag out.
        let settings = ["WhiteSettings", "BlackSettings"].map(tag);
        let has_settings = game.tag.is_some_and(|tag| tag.version > 1);
        let players = || game.players.iter().zip(settings.map(digest)).filter(|_| has_settings);

        let of_run = self.by_run.get(&game.run).copied();
        let index = of_run.unwrap_or_else(|| {
            let fits = |&index: &usize| {
                let known = &self.sections[index].settings;
                players().all(|(name, own)| known.get(name).is_none_or(|&known| known == own))
            };
            let alike = self.by_conditions.entry(key).or_default();
            alike.iter().copied().find(fits).unwrap_or_else(|| {
                let shown = &settings[usize::from(settings[0] == settings[1])..];
                let conditions = join(&[&name, &clock, &join(shown, " against ")], ", ");
                self.sections.push(Section { conditions, ..Section::default() });
                alike.push(self.sections.len() - 1);
                self.sections.len() - 1
            })
        });
        if game.tag.is_some() {
            self.by_run.insert(game.run, index);
        }
        let known = &mut self.sections[index].settings;
        for (name, own) in players() {
            if !known.contains_key(name) {
                known.insert(name.clone(), own);
            }
        }
        index
    }
}

fn as_move(token: &Token) -> Option<&str> {
    if let Token::Move(text) = token { Some(text) } else { None }
}

/// People who play without a clock may well repeat a short game.
fn is_by_engines(text: &Text) -> bool {
    ["TwinrookMatch", "GameDuration", "GameStartTime"].iter().any(|name| text.tag(name).is_some())
}

/// Without the parts that are empty, or `-` for no clock.
fn join(parts: &[&str], separator: &str) -> String {
    let parts = parts.iter().map(|&part| if part == "-" { "no clock" } else { part });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
}

fn game_name(text: &Text, first_move: Option<&str>) -> String {
    fn starts<G: Notated>(mv: &str) -> bool {
        G::read_move(&Position::default(), mv, Language::default()).is_ok()
    }
    let is_xiangqi = text.tag("Red").is_some()
        || match text.tag("FEN") {
            Some(fen) => fen.matches('/').count() == 9,
            None => first_move.is_some_and(|mv| !starts::<Chess>(mv) && starts::<Xiangqi>(mv)),
        };
    let variant = text.tag("Variant").unwrap_or_default().to_lowercase();
    match variant.as_str() {
        _ if is_xiangqi && text.tag("Rules") == Some("mainland") => {
            "xiangqi by mainland rules".to_owned()
        }
        _ if is_xiangqi => "xiangqi".to_owned(),
        "" | "standard" | "normal" | "from position" => "chess".to_owned(),
        name if name.contains("960") || name.starts_with("fischer") => "Chess960".to_owned(),
        _ => variant,
    }
}
