//! The files of a match: each game is added as it ends, and a resumed match reads them back.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use files::{Error, InFile};
use notation::{Encoding, Text};

use crate::resume::{MATCH_TAG, MatchTag};
use crate::{Match, Output};

/// No game that we write is longer, so a torn one starts within this of the end.
const LONGEST_GAME: u64 = 1 << 20;
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

/// The games of a file.
pub(crate) fn games(
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<impl Iterator<Item = Result<Text, Error>>, Error> {
    let games = notation::read_with_encoding(File::open(path).in_file(path)?, encoding);
    Ok(games.in_file(path)?.map(|game| game.in_file(path)))
}

pub(crate) struct OutputFile {
    file: File,
    path: PathBuf,
    /// What must come between the old contents and the first new record.
    gap: &'static str,
}

impl OutputFile {
    pub(crate) fn for_games(output: &Output, resumes: bool) -> Result<Self, Error> {
        Self::open(output, resumes, gap_after).in_file(&output.path)
    }

    pub(crate) fn for_lines(output: &Output, resumes: bool) -> Result<Self, Error> {
        let gap = |tail: &[u8]| if tail.last().is_none_or(|&end| end == b'\n') { "" } else { "\n" };
        Self::open(output, resumes, gap).in_file(&output.path)
    }

    fn open(output: &Output, resumes: bool, gap: fn(&[u8]) -> &'static str) -> io::Result<Self> {
        let path = output.path.clone();
        let file = File::options().read(true).append(true).create(true).open(&path)?;
        if !output.appends && !resumes && file.metadata()?.is_file() {
            truncate(&path, 0)?;
        }
        Ok(Self { gap: gap(&tail(&file)?.1), file, path })
    }

    /// Adds a record in one write. If that fails, the file is left as it was.
    pub(crate) fn append(&mut self, record: &str) -> Result<(), Error> {
        let length = self.file.metadata().in_file(&self.path)?.len();
        let written = self.file.write_all([self.gap, record].concat().as_bytes());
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
    let at = start_of_last_game(&tail);
    Ok((start + at as u64, tail.split_off(at)))
}

fn start_of_last_game(text: &[u8]) -> usize {
    const EVENT: &[u8] = b"[Event ";
    let begins_game = |&at: &usize| {
        let (before, rest) = text.split_at(at);
        // After another tag, a stump such as `[` or `[E` is one more tag of the same game.
        let is_stump = EVENT.starts_with(rest) && !before.trim_ascii_end().ends_with(b"\"]");
        before.ends_with(b"\n") && (rest.starts_with(EVENT) || is_stump)
    };
    (0..text.len()).rfind(begins_game).unwrap_or(0)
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
pub(crate) fn drop_torn_game(
    path: &Path,
    settings: &Match,
    is_ours: impl Fn(&MatchTag) -> bool,
) -> Result<(), Error> {
    let (start, game) = File::open(path).and_then(|file| tail(&file)).in_file(path)?;
    if is_own_and_torn(&String::from_utf8_lossy(&game).replace('\r', ""), settings, is_ours) {
        truncate(path, start).in_file(path)?;
    }
    Ok(())
}

fn is_own_and_torn(game: &str, settings: &Match, is_ours: impl Fn(&MatchTag) -> bool) -> bool {
    let (tags, moves) = game.trim_end().split_once("\n\n").unwrap_or((game.trim_end(), ""));
    let value = |name: &str| {
        let start = format!("[{name} \"");
        let value = tags.lines().find_map(|line| line.strip_prefix(&start)?.strip_suffix("\"]"))?;
        Some(value.replace("\\\"", "\"").replace("\\\\", "\\"))
    };
    if let Some(tag) = value(MATCH_TAG).as_deref().and_then(MatchTag::read) {
        let mut outside_comments =
            moves.split(['{', '}']).step_by(2).flat_map(str::split_whitespace);
        let has_result = outside_comments.any(|word| RESULTS.contains(&word));
        // We write no blank line among the moves, so what follows one is somebody else's.
        return is_ours(&tag) && !has_result && !moves.contains("\n\n");
    }
    // `TwinrookMatch` is the last tag. Before it, only the tags that are whole can tell.
    let is_player = |name: String| settings.players.iter().any(|player| player.name == name);
    moves.is_empty()
        && tags.lines().all(|line| line.starts_with('['))
        && value("Event").map_or(!tags.contains(['\n', ']']), |event| event == settings.style.event)
        && value("Site").is_none_or(|site| site == settings.style.site)
        && ["White", "Red", "Black"].into_iter().all(|side| value(side).is_none_or(is_player))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_game_cut_at_any_byte_is_found_from_its_first_tag() {
        for newline in ["\n", "\r\n"] {
            let game = "[Event \"A\"]\n[ECO \"B00\"]\n[EventDate \"?\"]\n\n1. e4 {a\nb} *\n\n"
                .replace('\n', newline);
            for cut in 1..=game.len() {
                let text = [&game, &game[..cut]].concat();
                assert_eq!(super::start_of_last_game(text.as_bytes()), game.len(), "{text}");
            }
        }
    }
}
