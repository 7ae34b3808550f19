//! Looking positions up. A book stays in its file, so its size does not matter.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::marker::PhantomData;
use std::path::Path;

use core_bitboard::{Move, Position};

use crate::entry::{self, Entry};
use crate::{Booked, xqwizard};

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
    is_xqwizard: bool,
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
        let mut book = Self { source, entries: 0, is_xqwizard: false, game: PhantomData };
        let has_header =
            length >= entry::BYTES as u64 && G::accepts(&book.bytes::<{ entry::BYTES }>(0)?);
        book.is_xqwizard = G::READS_XQWIZARD && !has_header;
        let entry_bytes =
            if book.is_xqwizard { xqwizard::ENTRY_BYTES } else { entry::BYTES } as u64;
        if length == 0 || length % entry_bytes != 0 {
            return Err(BookError::CutShort(G::FORMAT));
        }
        book.entries = length / entry_bytes;
        let sampled = (0..book.entries).step_by(book.entries.div_ceil(SAMPLES) as usize);
        let sampled: Vec<Entry> =
            sampled.map(|index| book.entry(index)).collect::<io::Result<_>>()?;
        let is_known = match book.is_xqwizard {
            true => sampled.iter().all(|entry| xqwizard::is_move(entry.code)),
            false => has_header,
        };
        if is_known && sampled.is_sorted_by_key(|entry| entry.key) {
            Ok(book)
        } else {
            Err(BookError::Foreign(G::FORMAT))
        }
    }

    /// The legal moves that the book has for a position, with their weights.
    pub fn moves(&mut self, position: &Position<G>) -> io::Result<Vec<(Move<G>, u16)>> {
        if !self.is_xqwizard {
            return self.probe(position, G::key(position), G::code);
        }
        let mut probe = |mirrored| {
            self.probe(position, xqwizard::key(position, mirrored), |mv| {
                xqwizard::code(mv, mirrored)
            })
        };
        let moves = probe(false)?;
        if moves.is_empty() { probe(true) } else { Ok(moves) }
    }

    fn probe(
        &mut self,
        position: &Position<G>,
        key: u64,
        code: impl Fn(Move<G>) -> u16,
    ) -> io::Result<Vec<(Move<G>, u16)>> {
        let (legal, mut found) = (position.legal_moves(), Vec::new());
        let first = self.first_at_least(key)?;
        for index in first..self.entries.min(first + MOST_ENTRIES_PER_KEY) {
            let entry = self.entry(index)?;
            if entry.key != key {
                break;
            }
            let exact = legal.iter().find(|&&mv| code(mv) == entry.code);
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
        match self.is_xqwizard {
            true => self.bytes(index).map(xqwizard::entry),
            false => self.bytes(index).map(Entry::from_bytes),
        }
    }

    fn bytes<const SIZE: usize>(&mut self, index: u64) -> io::Result<[u8; SIZE]> {
        let mut bytes = [0; SIZE];
        self.source.seek(SeekFrom::Start(index * SIZE as u64))?;
        self.source.read_exact(&mut bytes).map(|()| bytes)
    }
}
