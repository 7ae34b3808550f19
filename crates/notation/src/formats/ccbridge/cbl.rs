//! CBL: a header, an index, then blocks that hold one CBR after another.

use std::collections::{BTreeMap, VecDeque};
use std::io::{self, Read};

use super::cbr;
use crate::source::MAX_BYTES;
use crate::{FileError, Text};

pub(in crate::formats) const MAGIC: &[u8] = b"CCBridgeLibrary\0";
/// The libraries of the first releases are one zlib stream, of a layout that is not known.
pub(in crate::formats) const OLD_MAGIC: &[u8] = b"CCBridge";
const HEADER_BYTES: usize = 66_624;
const ENTRY_BYTES: usize = 276;
const BLOCK_BYTES: u64 = 4096;
/// An entry lacks this flag once its game has been deleted or moved.
const IN_USE: u32 = 2;

/// Streams the games in the order of the index. The input cannot seek, so a record that lies before
/// its turn waits in memory.
pub(in crate::formats) struct Library<R> {
    input: R,
    /// How far the input has been read, from the first block.
    offset: u64,
    /// The offset and size of the records that are still to be read, each with its place in the index.
    unread: VecDeque<(u64, u64, usize)>,
    waiting: BTreeMap<usize, Text>,
    next: usize,
}

fn word(bytes: &[u8], start: usize) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|index| bytes[start + index]))
}

impl<R: Read> Library<R> {
    pub(in crate::formats) fn new(mut input: R) -> Result<Self, FileError> {
        let mut fill = |buffer: &mut [u8]| {
            input.read_exact(buffer).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => FileError::Library("it is cut short in its index"),
                _ => error.into(),
            })
        };
        let (mut header, mut entry) = (vec![0; HEADER_BYTES], [0; ENTRY_BYTES]);
        fill(&mut header)?;
        if word(&header, 16) != 3 {
            return Err(FileError::Library("only version 3 is known"));
        }
        let mut records = Vec::new();
        for _ in 0..word(&header, 60) {
            fill(&mut entry)?;
            if word(&entry, 0) & IN_USE != 0 {
                let offset = BLOCK_BYTES * u64::from(word(&entry, 4));
                records.push((offset, u64::from(word(&entry, 12)), records.len()));
            }
        }
        records.sort_unstable();
        Ok(Self { input, offset: 0, unread: records.into(), waiting: BTreeMap::new(), next: 0 })
    }

    fn read_record(&mut self, offset: u64, size: u64) -> io::Result<Text> {
        let Some(gap) = offset.checked_sub(self.offset).filter(|_| size <= MAX_BYTES as u64) else {
            return Ok(Text::damaged("its entry in the library's index is damaged"));
        };
        let mut record = Vec::new();
        io::copy(&mut self.input.by_ref().take(gap), &mut io::sink())?;
        self.input.by_ref().take(size).read_to_end(&mut record)?;
        self.offset = offset + size;
        Ok(match record.starts_with(cbr::MAGIC) {
            _ if (record.len() as u64) < size => Text::damaged("the library is cut short"),
            true => cbr::read(&record),
            false => Text::damaged("the library has no game where its index says"),
        })
    }
}

impl<R: Read> Iterator for Library<R> {
    type Item = Result<Text, FileError>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.waiting.contains_key(&self.next) {
            let (offset, size, place) = self.unread.pop_front()?;
            match self.read_record(offset, size) {
                Ok(game) => self.waiting.insert(place, game),
                Err(error) => {
                    self.unread.clear();
                    return Some(Err(error.into()));
                }
            };
        }
        self.next += 1;
        self.waiting.remove(&(self.next - 1)).map(Ok)
    }
}
