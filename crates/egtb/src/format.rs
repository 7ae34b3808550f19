//! The file of a table. `docs/endgame-tables.md` describes it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use files::{AtomicFile, Format, HEADER_BYTES, HeaderError};
use flate2::{Compress, Compression, Decompress, FlushCompress, FlushDecompress, Status};

use crate::index::Indexer;
use crate::perpetual::Offence;
use crate::{Distance, Ending, Error, Value};

const FORMAT: Format = Format { magic: b"TWRKEGTB", version: 1, name: "endgame table" };
const GAME: &str = "xiangqi";

/// The entries that are compressed together. Fewer make a probe quicker, and the file larger.
pub(crate) const BLOCK_LEN: usize = 8192;

const NAME_BYTES: usize = 20;
/// The header, the ending's name and the number of distances.
const FIXED_BYTES: usize = HEADER_BYTES + NAME_BYTES + 2;
const DISTANCE_BYTES: usize = 5;
const BLOCK_RECORD_BYTES: usize = 8;

/// Why a table is refused.
#[derive(Debug, thiserror::Error)]
pub(crate) enum FormatError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Header(#[from] HeaderError),
    #[error("it holds {0}, which is not what its name says")]
    OtherEnding(String),
    #[error("it is damaged: {0}")]
    Damaged(&'static str),
}

/// Compresses blocks.
pub(crate) struct Packer {
    deflate: Compress,
    planes: usize,
}

/// The bytes in a symbol.
fn planes(values: &[Value]) -> usize {
    if values.len() <= 256 { 1 } else { 2 }
}

impl Packer {
    pub(crate) fn new(values: &[Value]) -> Self {
        Self { deflate: Compress::new(Compression::new(4), false), planes: planes(values) }
    }

    pub(crate) fn pack(&mut self, symbols: &[u16]) -> Vec<u8> {
        let plane = |plane| symbols.iter().map(move |symbol| symbol.to_le_bytes()[plane]);
        let bytes: Vec<u8> = (0..self.planes).flat_map(plane).collect();
        let mut packed = Vec::with_capacity(2 * bytes.len() + 64);
        self.deflate.reset();
        let status = self.deflate.compress_vec(&bytes, &mut packed, FlushCompress::Finish);
        assert_eq!(status.ok(), Some(Status::StreamEnd), "DEFLATE never doubles its input");
        packed.shrink_to_fit();
        packed
    }
}

/// Writes a table, whole or not at all. The first of `values` is the draw.
pub(crate) fn write(
    path: &Path,
    ending: Ending,
    values: &[Value],
    blocks: &[Vec<u8>],
) -> Result<(), Error> {
    let mut head = FORMAT.header(GAME);
    head.extend(format!("{ending:NAME_BYTES$}").bytes());
    head.extend((values.len() as u16 - 1).to_le_bytes());
    for Distance { stage, plies, offence } in values.iter().filter_map(|value| value.distance()) {
        head.extend([stage.to_le_bytes(), plies.to_le_bytes()].as_flattened());
        head.push(offence.map_or(0, Offence::number));
    }
    for block in blocks {
        head.extend([block.len() as u32, crc32fast::hash(block)].map(u32::to_le_bytes).concat());
    }
    let head = files::with_checksum(head);

    let mut file = AtomicFile::new(path)?;
    file.write(head)?;
    blocks.chunks(256).try_for_each(|batch| file.write(batch.concat()))?;
    file.finish()
}

struct Block {
    start: u64,
    bytes: u32,
    checksum: u32,
}

/// An open table, whose head and length are known to be sound.
pub(crate) struct TableFile {
    pub(crate) indexer: Indexer,
    /// By symbol.
    pub(crate) values: Vec<Value>,
    pub(crate) bytes: u64,
    blocks: Vec<Block>,
    file: Mutex<File>,
}

impl TableFile {
    pub(crate) fn open(path: &Path, ending: Ending) -> Result<Self, FormatError> {
        // Opening a pipe would wait for its other end.
        if !path.metadata()?.is_file() {
            return Err(HeaderError::Foreign(FORMAT.name).into());
        }
        let file = File::open(path)?;
        let (head, distances) = read_head(&file, ending)?;
        let (distances, records) = head[FIXED_BYTES..].split_at(distances * DISTANCE_BYTES);

        let distances = distances.as_chunks().0.iter().map(read_distance);
        let values = [Some(Value::Draw)].into_iter().chain(distances).collect::<Option<_>>();
        let values = values.ok_or(FormatError::Damaged("it lists an impossible value"))?;

        let (mut blocks, mut end) = (Vec::new(), head.len() as u64);
        for record in records.as_chunks::<4>().0.as_chunks::<2>().0 {
            let [bytes, checksum] = record.map(u32::from_le_bytes);
            blocks.push(Block { start: end, bytes, checksum });
            end = end.saturating_add(bytes.into());
        }
        match file.metadata()?.len() {
            bytes if bytes < end => Err(HeaderError::CutShort.into()),
            bytes if bytes > end => Err(FormatError::Damaged("it goes on after its last block")),
            bytes => {
                Ok(Self { indexer: Indexer::new(ending), values, bytes, blocks, file: file.into() })
            }
        }
    }

    /// Reads the whole file, to check it.
    pub(crate) fn check_blocks(&self) -> Result<(), FormatError> {
        (0..self.blocks.len()).try_for_each(|number| self.packed_block(number).map(drop))
    }

    /// Fills `symbols`, which must have the length of that block.
    pub(crate) fn read_block(&self, number: usize, symbols: &mut [u16]) -> Result<(), FormatError> {
        let (packed, len) = (self.packed_block(number)?, symbols.len() * planes(&self.values));
        let (mut inflate, mut bytes) = (Decompress::new(false), [0; 2 * BLOCK_LEN]);
        let status = inflate.decompress(&packed, &mut bytes[..len], FlushDecompress::Finish);
        let (low, high) = bytes.split_at(symbols.len());
        let mut greatest = 0;
        for ((symbol, &low), &high) in symbols.iter_mut().zip(low).zip(high) {
            *symbol = u16::from_le_bytes([low, high]);
            greatest = greatest.max(*symbol);
        }
        let is_whole = status.ok() == Some(Status::StreamEnd) && inflate.total_out() == len as u64;
        if is_whole && usize::from(greatest) < self.values.len() {
            Ok(())
        } else {
            Err(FormatError::Damaged("a block cannot be decoded"))
        }
    }

    fn packed_block(&self, number: usize) -> Result<Vec<u8>, FormatError> {
        let block = &self.blocks[number];
        let mut packed = vec![0; block.bytes as usize];
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        file.seek(SeekFrom::Start(block.start))?;
        file.read_exact(&mut packed)?;
        drop(file);
        if crc32fast::hash(&packed) == block.checksum {
            Ok(packed)
        } else {
            Err(FormatError::Damaged("the checksum of a block is wrong"))
        }
    }
}

/// All that comes before the blocks, and the number of distances in it.
fn read_head(file: &File, ending: Ending) -> Result<(Vec<u8>, usize), FormatError> {
    let mut head = Vec::new();
    file.take(FIXED_BYTES as u64).read_to_end(&mut head)?;
    let (_, body) = FORMAT.body(&head, GAME)?;
    let (name, count) = body.split_first_chunk::<NAME_BYTES>().ok_or(HeaderError::CutShort)?;
    let distances =
        usize::from(u16::from_le_bytes(*count.first_chunk().ok_or(HeaderError::CutShort)?));
    if name.trim_ascii_end() != ending.to_string().as_bytes() {
        return Err(FormatError::OtherEnding(name.trim_ascii_end().escape_ascii().to_string()));
    }
    if !ending.has_index() {
        return Err(FormatError::Damaged("no table can have so many entries"));
    }

    let blocks = (ending.entries() as usize).div_ceil(BLOCK_LEN);
    let rest = distances * DISTANCE_BYTES + blocks * BLOCK_RECORD_BYTES + files::CHECKSUM_BYTES;
    if file.take(rest as u64).read_to_end(&mut head)? < rest {
        return Err(HeaderError::CutShort.into());
    }
    if files::verified(&head).is_none() {
        return Err(FormatError::Damaged("the checksum of its head is wrong"));
    }
    Ok((head, distances))
}

fn read_distance(&[a, b, c, d, number]: &[u8; DISTANCE_BYTES]) -> Option<Value> {
    let (stage, plies) = (u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d]));
    let offence = Offence::all().find(|offence| offence.number() == number);
    let is_trap = stage > 0 && stage % 2 == 0;
    let is_sound = if is_trap { offence.is_some() } else { number == 0 } && plies < u16::MAX;
    is_sound.then(|| Distance { stage, plies, offence }.value())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_than_256_values_take_two_bytes() {
        let (folder, ending) = (tempfile::tempdir().unwrap(), "KPvK".parse::<Ending>().unwrap());
        let mates = (0..300).map(|plies| Distance::mate(plies).value());
        let values: Vec<_> = [Value::Draw].into_iter().chain(mates).collect();
        let symbols: Vec<_> = (0..ending.entries() as u16).map(|index| index % 301).collect();
        let path = ending.path(folder.path());
        write(&path, ending, &values, &[Packer::new(&values).pack(&symbols)]).unwrap();

        let (file, mut read) = (TableFile::open(&path, ending).unwrap(), vec![0; symbols.len()]);
        file.read_block(0, &mut read).unwrap();
        assert_eq!((file.values, read), (values, symbols));
    }
}
