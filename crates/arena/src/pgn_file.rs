//! The PGN file of a match: each game is added as it ends, and a resumed match reads them back.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use files::{Error, InFile};
use notation::Encoding;

use crate::record::{MATCH_TAG, MatchTag};
use crate::{GameResult, Match};

/// No game that we write is longer, so a torn one starts within this of the end.
const LONGEST_GAME: u64 = 1 << 20;
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

pub(crate) struct PgnFile {
    file: File,
    path: PathBuf,
    /// What must come between the old contents and the first new game.
    gap: &'static str,
}

/// The finished games of a PGN file.
pub(crate) fn results(
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<impl Iterator<Item = Result<GameResult, Error>>, Error> {
    let games =
        notation::read_with_encoding(File::open(path).in_file(path)?, encoding).in_file(path)?;
    Ok(games
        .filter_map(move |game| game.map(|game| GameResult::of(&game)).in_file(path).transpose()))
}

impl PgnFile {
    /// Opens the file to add to its end, or else empties it.
    pub(crate) fn open(path: &Path, keeps_old_games: bool) -> Result<Self, Error> {
        let file = File::options().read(true).append(true).create(true).open(path).in_file(path)?;
        if !keeps_old_games && file.metadata().in_file(path)?.is_file() {
            File::create(path).in_file(path)?;
        }
        let (_, tail) = tail(&file).in_file(path)?;
        Ok(Self { file, path: path.to_owned(), gap: gap_after(&tail) })
    }

    /// Adds a game in one write. If that fails, the file is left as it was.
    pub(crate) fn append(&mut self, pgn: &str) -> Result<(), Error> {
        let length = self.file.metadata().in_file(&self.path)?.len();
        let written = self.file.write_all([self.gap, pgn].concat().as_bytes());
        self.gap = "";
        written.inspect_err(|_| drop(truncate(&self.path, length))).in_file(&self.path)
    }
}

/// Through a handle of its own, since Windows denies this to one that appends.
fn truncate(path: &Path, length: u64) -> io::Result<()> {
    File::options().write(true).open(path)?.set_len(length)
}

/// The end of a file, from the start of its last game that has an `Event` tag, and its offset.
fn tail(mut file: &File) -> io::Result<(u64, Vec<u8>)> {
    let length = file.metadata()?.len();
    let (start, mut tail) = (length.saturating_sub(LONGEST_GAME), Vec::new());
    if length > 0 {
        file.seek(SeekFrom::Start(start))?;
        file.read_to_end(&mut tail)?;
    }
    let begins_game = |&at: &usize| {
        (at == 0 || tail[at - 1] == b'\n') && tail[at..].iter().zip(b"[Event ").all(|(a, b)| a == b)
    };
    let at = (0..tail.len()).rfind(begins_game).unwrap_or(0);
    Ok((start + at as u64, tail.split_off(at)))
}

/// A comment that is left open would swallow the new games.
fn gap_after(tail: &[u8]) -> &'static str {
    let moves = tail.split(|&byte| byte == b'\n').filter(|line| !line.starts_with(b"["));
    match moves.flatten().rfind(|byte| b"{}".contains(byte)) {
        Some(b'{') => "}\n\n",
        _ if tail.is_empty() || tail.ends_with(b"\n\n") => "",
        _ => "\n\n",
    }
}

/// Removes the file's last game if it is this match's own, and a crash of the machine cut it short.
pub(crate) fn drop_torn_game(settings: &Match, checksum: u32) -> Result<(), Error> {
    let path = &settings.pgn;
    let (start, game) = File::open(path).and_then(|file| tail(&file)).in_file(path)?;
    if is_own_and_torn(&String::from_utf8_lossy(&game).replace('\r', ""), settings, checksum) {
        truncate(path, start).in_file(path)?;
    }
    Ok(())
}

fn is_own_and_torn(game: &str, settings: &Match, checksum: u32) -> bool {
    let (tags, moves) = game.trim_end().split_once("\n\n").unwrap_or((game.trim_end(), ""));
    let value = |name: &str| {
        let start = format!("[{name} \"");
        let value = tags.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]"))?;
        Some(value.replace("\\\"", "\"").replace("\\\\", "\\"))
    };
    if let Some(match_tag) = value(MATCH_TAG).as_deref().and_then(MatchTag::read) {
        let mut outside_comments =
            moves.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
        let has_result = outside_comments.any(|word| RESULTS.contains(&word));
        // We write no blank line among the moves, so what follows one is somebody else's.
        return match_tag.settings == checksum && !has_result && !moves.contains("\n\n");
    }
    // `TwinrookMatch` is the last tag. Before it, only the tags that are whole can tell.
    let is_player = |name: String| settings.players.iter().any(|player| player.name == name);
    moves.is_empty()
        && tags.lines().all(|line| line.starts_with('['))
        && value("Event").map_or(!tags.contains(['\n', ']']), |event| event == settings.event)
        && value("Site").is_none_or(|site| site == settings.site)
        && ["White", "Red", "Black"].into_iter().all(|side| value(side).is_none_or(is_player))
}
