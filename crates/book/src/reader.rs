//! Looking positions up. A book stays in its file, so its size does not matter.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::marker::PhantomData;
use std::path::Path;

use core_bitboard::{Move, Position};

use crate::Booked;
use crate::entry::{self, Entry};

/// This many entries are checked for their order, which tells a book from any other file.
const SAMPLES: u64 = 256;
/// More than a position can have moves.
const MOST_ENTRIES_PER_KEY: u64 = 512;

/// Why a book cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum BookError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not {0}")]
    Foreign(&'static str),
    #[error("it is cut short, or is not {0}")]
    CutShort(&'static str),
}

/// An opening book.
pub struct Book<G: Booked, R = File> {
    source: R,
    entries: u64,
    game: PhantomData<G>,
}

impl<G: Booked> Book<G> {
    /// Opens a book file.
    pub fn open(path: &Path) -> Result<Self, BookError> {
        // Opening a pipe would wait for its writer.
        if !path.metadata()?.is_file() {
            return Err(BookError::Foreign("a file"));
        }
        Self::new(File::open(path)?)
    }
}

impl<G: Booked, R: Read + Seek> Book<G, R> {
    /// Reads a book from anything that can seek.
    pub fn new(mut source: R) -> Result<Self, BookError> {
        let length = source.seek(SeekFrom::End(0))?;
        if length == 0 || length % entry::BYTES as u64 != 0 {
            return Err(BookError::CutShort(G::FORMAT));
        }
        let mut book = Self { source, entries: length / entry::BYTES as u64, game: PhantomData };
        let sampled = (0..book.entries).step_by(book.entries.div_ceil(SAMPLES) as usize);
        let keys: Vec<u64> =
            sampled.map(|index| Ok(book.entry(index)?.key)).collect::<io::Result<_>>()?;
        if G::accepts(&book.bytes(0)?) && keys.is_sorted() {
            Ok(book)
        } else {
            Err(BookError::Foreign(G::FORMAT))
        }
    }

    /// The legal moves that the book has for a position, with their weights.
    pub fn moves(&mut self, position: &Position<G>) -> io::Result<Vec<(Move<G>, u16)>> {
        let (key, legal, mut found) = (G::key(position), position.legal_moves(), Vec::new());
        let first = self.first_at_least(key)?;
        for index in first..self.entries.min(first + MOST_ENTRIES_PER_KEY) {
            let entry = self.entry(index)?;
            if entry.key != key {
                break;
            }
            let exact = legal.iter().find(|&&mv| G::code(mv) == entry.code);
            let mv =
                exact.or_else(|| legal.iter().find(|&&mv| G::other_code(mv) == Some(entry.code)));
            found.extend(mv.map(|&mv| (mv, entry.weight)));
        }
        Ok(found)
    }

    fn first_at_least(&mut self, key: u64) -> io::Result<u64> {
        let (mut low, mut high) = (0, self.entries);
        while low < high {
            let middle = low.midpoint(high);
            (low, high) =
                if self.entry(middle)?.key < key { (middle + 1, high) } else { (low, middle) };
        }
        Ok(low)
    }

    fn entry(&mut self, index: u64) -> io::Result<Entry> {
        self.bytes(index).map(Entry::from_bytes)
    }

    fn bytes(&mut self, index: u64) -> io::Result<[u8; entry::BYTES]> {
        let mut bytes = [0; entry::BYTES];
        self.source.seek(SeekFrom::Start(index * entry::BYTES as u64))?;
        self.source.read_exact(&mut bytes).map(|()| bytes)
    }
}
