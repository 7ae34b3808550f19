//! Self-play games on disk: appended one by one, at four bytes a ply.

use std::fs::File;
use std::io::{BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use core_bitboard::{Color, Move, Position, Rules};
use files::{CHECKSUM_BYTES, Error, Format, HEADER_BYTES, InFile};

const FORMAT: Format = Format { magic: b"TWRKGAME", version: 1, name: "file of self-play games" };

/// A game, with the score that the search gave each move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record<G: Rules> {
    pub(crate) start: Position<G>,
    pub(crate) winner: Option<Color>,
    /// The move's bits, and its score for the mover.
    pub(crate) plies: Vec<(u16, i16)>,
}

/// A position of a game, the move made there, and its score for the mover.
pub(crate) struct Ply<G: Rules> {
    pub(crate) position: Position<G>,
    pub(crate) mv: Move<G>,
    pub(crate) score: i16,
}

impl<G: Rules> Record<G> {
    /// A damaged file may hold an illegal move.
    #[inline(always)]
    pub(crate) fn replay(&self) -> impl Iterator<Item = Result<Ply<G>, String>> {
        let mut position = self.start;
        self.plies.iter().map(move |&(bits, score)| {
            let mv = position.move_from_bits(bits).ok_or("it holds an illegal move")?;
            let next = position.after(mv);
            Ok(Ply { position: std::mem::replace(&mut position, next), mv, score })
        })
    }

    /// The length, its complement, the contents, and their checksum.
    fn to_frame(&self) -> Vec<u8> {
        let fen = self.start.fen();
        let mut contents = vec![self.winner.map_or(1, |winner| winner.pick(2, 0)), fen.len() as u8];
        contents.extend(fen.bytes());
        contents.extend(
            self.plies
                .iter()
                .flat_map(|(mv, score)| [mv.to_le_bytes(), score.to_le_bytes()])
                .flatten(),
        );
        let length = u16::try_from(contents.len()).expect("self-play games are short");
        [&length.to_le_bytes()[..], &(!length).to_le_bytes(), &files::with_checksum(contents)]
            .concat()
    }

    fn from_contents(contents: &[u8]) -> Option<Self> {
        let (&[result, fen_length], rest) = contents.split_first_chunk()?;
        let (fen, plies) = rest.split_at_checked(fen_length.into())?;
        let ply =
            |&[a, b, c, d]: &[u8; 4]| (u16::from_le_bytes([a, b]), i16::from_le_bytes([c, d]));
        Some(Self {
            start: str::from_utf8(fen).ok()?.parse().ok()?,
            winner: *[Some(Color::Black), None, Some(Color::White)].get(usize::from(result))?,
            plies: plies.as_chunks().0.iter().map(ply).collect(),
        })
    }
}

/// Hands each game of a file to `visit`, and returns the length of the part that holds them. A last
/// game that a kill cut short is left out; damage anywhere else is an error.
pub(crate) fn read<G: Rules>(
    path: &Path,
    visit: impl FnMut(Record<G>) -> Result<(), String>,
) -> Result<u64, Error> {
    read_from(&File::open(path).in_file(path)?, visit).in_file(path)
}

/// The plies in these files.
pub(crate) fn plies<G: Rules>(paths: &[PathBuf]) -> Result<usize, Error> {
    let mut plies = 0;
    for path in paths {
        read::<G>(path, |record| {
            plies += record.plies.len();
            Ok(())
        })?;
    }
    Ok(plies)
}

fn read_from<G: Rules>(
    file: &File,
    mut visit: impl FnMut(Record<G>) -> Result<(), String>,
) -> Result<u64, String> {
    let mut input = BufReader::new(file);
    let mut take = |count: usize| {
        let mut bytes = Vec::with_capacity(count);
        input
            .by_ref()
            .take(count as u64)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
            .map_err(|error| error.to_string())
    };
    FORMAT.body(&take(HEADER_BYTES)?, G::NAME).map_err(|error| error.to_string())?;
    let mut sound_bytes = HEADER_BYTES as u64;
    loop {
        let damaged = || format!("the game at byte {sound_bytes} is damaged");
        let &[low, high, not_low, not_high] = &take(4)?[..] else {
            return Ok(sound_bytes);
        };
        if [low, high] != [!not_low, !not_high] {
            return Err(damaged());
        }
        let length = usize::from(u16::from_le_bytes([low, high]));
        let frame = take(length + CHECKSUM_BYTES)?;
        if frame.len() < length + CHECKSUM_BYTES {
            return Ok(sound_bytes);
        }
        let record = files::verified(&frame).and_then(Record::from_contents);
        visit(record.ok_or_else(damaged)?)
            .map_err(|cause| format!("the game at byte {sound_bytes}: {cause}"))?;
        sound_bytes += (4 + frame.len()) as u64;
    }
}

/// Adds games to a file, which it holds locked.
pub(crate) struct Appender {
    file: File,
    path: PathBuf,
    /// The games and the plies that the file holds.
    pub(crate) games: u64,
    pub(crate) plies: u64,
}

impl Appender {
    pub(crate) fn open<G: Rules>(path: &Path) -> Result<Self, Error> {
        let mut file = File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .in_file(path)?;
        file.try_lock().map_err(|_| "another process is writing to it").in_file(path)?;
        let (mut games, mut plies) = (0, 0);
        if file.metadata().in_file(path)?.len() == 0 {
            file.write_all(&FORMAT.header(G::NAME)).in_file(path)?;
        } else {
            let count = |record: Record<G>| {
                (games, plies) = (games + 1, plies + record.plies.len() as u64);
                Ok(())
            };
            let sound_bytes = read_from(&file, count).in_file(path)?;
            file.set_len(sound_bytes).in_file(path)?;
            file.seek(SeekFrom::Start(sound_bytes)).in_file(path)?;
        }
        Ok(Self { file, path: path.to_owned(), games, plies })
    }

    pub(crate) fn append<G: Rules>(&mut self, record: &Record<G>) -> Result<(), Error> {
        self.file.write_all(&record.to_frame()).in_file(&self.path)?;
        (self.games, self.plies) = (self.games + 1, self.plies + record.plies.len() as u64);
        Ok(())
    }
}
