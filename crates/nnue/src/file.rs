//! Networks as files. `docs/formats.md` describes the layout.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use files::{CHECKSUM_BYTES, Format, HEADER_BYTES, HeaderError};

use crate::kernels::Block;
use crate::network::OUTPUT_WEIGHT_LIMIT;
use crate::pattern_rows::PatternRows;
use crate::{Architecture, Buckets, Features, LANES, Network, PATTERN_WIDTH, Table};

const FORMAT: Format = Format { magic: b"TWRKNNUE", version: 4, name: "network" };
/// The tables that a file has between the patterns and the output biases.
const STORED: [Table; 3] = [Table::Inputs, Table::Biases, Table::Outputs];
/// Version 2 does not count its patterns: it has the basic ones of chess.
const PATTERNS_OF_VERSION_2: u32 = 1262;
/// The first version whose patterns have a byte for each weight, instead of two.
const BYTE_PATTERNS: u32 = 4;
/// Above the size of the widest network, so that a huge file is never read whole.
const MOST_BYTES: u64 = 16 << 20;

/// Why a network cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum NetworkError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a Twinrook network")]
    Foreign,
    #[error("it has format version {0}, and this release reads up to version {newest}", newest = FORMAT.version)]
    Version(u32),
    #[error("it is a network for {found}, not for {wanted}")]
    OtherGame { found: String, wanted: &'static str },
    #[error("a network needs a width of 32, 64, ... 2048, not {0}")]
    Width(usize),
    #[error("a network needs 1 to 8 buckets, not {0}")]
    Buckets(usize),
    #[error("{0} has no buckets by material")]
    Material(&'static str),
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: its contents do not match their checksum")]
    Damaged,
    #[error("an output weight is beyond ±{OUTPUT_WEIGHT_LIMIT}")]
    Weight,
    #[error("its patterns are not those of this game, or it is less than {PATTERN_WIDTH} wide")]
    Patterns,
}

impl From<HeaderError> for NetworkError {
    fn from(error: HeaderError) -> Self {
        match error {
            HeaderError::Foreign(_) => Self::Foreign,
            HeaderError::CutShort => Self::CutShort,
            HeaderError::Version { found, .. } => Self::Version(found),
            HeaderError::OtherGame { found, wanted } => Self::OtherGame { found, wanted },
        }
    }
}

impl<G: Features> Network<G> {
    /// Reads a network file.
    pub fn load(path: &Path) -> Result<Self, NetworkError> {
        // Opening a pipe or a terminal could wait for ever.
        if !path.metadata()?.is_file() {
            return Err(NetworkError::Foreign);
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    /// Reads the contents of a network file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NetworkError> {
        let (version, architecture, mut rest) = read_header::<G>(bytes)?;
        let count = |table: Table| LANES * architecture.rows(table).all().len();
        let mut take = |bytes: usize| rest.split_off(..bytes).ok_or(NetworkError::CutShort);
        let are_bytes = version >= BYTE_PATTERNS;
        let patterns = take(if are_bytes { 1 } else { 2 } * count(Table::Patterns))?;
        let weights = take(2 * STORED.map(count).iter().sum::<usize>())?;
        let biases = take(4 * architecture.bucket_count())?;
        take(CHECKSUM_BYTES)?;
        if !rest.is_empty() || files::verified(bytes).is_none() {
            return Err(NetworkError::Damaged);
        }

        let patterns = if are_bytes {
            PatternRows::from_bytes(patterns)
        } else {
            let weights = patterns.as_chunks().0.iter().copied().map(i16::from_le_bytes);
            PatternRows::new(&weights.collect::<Vec<i16>>())
        };
        let mut network = Self::with_patterns(architecture, patterns);
        let mut blocks = weights.as_chunks().0.as_chunks::<LANES>().0.iter();
        for table in STORED {
            for (block, lanes) in network.table_mut(table).iter_mut().zip(&mut blocks) {
                *block = Block(lanes.map(i16::from_le_bytes));
            }
        }
        network.output_biases =
            biases.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
        let allowed = -OUTPUT_WEIGHT_LIMIT..=OUTPUT_WEIGHT_LIMIT;
        let mut outputs = network.table(Table::Outputs).iter().flat_map(|block| block.0);
        let are_allowed = outputs.all(|weight| allowed.contains(&weight));
        if are_allowed { Ok(network) } else { Err(NetworkError::Weight) }
    }

    /// The contents of the network's file, in the oldest version that holds it as compactly.
    pub fn to_bytes(&self) -> Vec<u8> {
        let words = self.architecture.to_words();
        let (version, words) = match (self.architecture.buckets(), words) {
            (Buckets::Pieces(_), [_, _, 0]) => (1, &words[..2]),
            (_, [_, _, (1..)]) if self.patterns.fit_bytes() => (BYTE_PATTERNS, &words[..]),
            (Buckets::Pieces(_), [_, _, PATTERNS_OF_VERSION_2]) => (2, &words[..2]),
            _ => (3, &words[..]),
        };
        let mut bytes = Format { version, ..FORMAT }.header(G::NAME);
        bytes.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        let size = if version >= BYTE_PATTERNS { 1 } else { 2 };
        for weight in self.patterns.weights() {
            bytes.extend(&weight.to_le_bytes()[..size]);
        }
        let blocks = STORED.into_iter().flat_map(|table| self.table(table));
        bytes.extend(blocks.flat_map(|block| block.0).flat_map(i16::to_le_bytes));
        bytes.extend(self.output_biases.iter().flat_map(|bias| bias.to_le_bytes()));
        files::with_checksum(bytes)
    }
}

/// The width in a file's header, for use while compiling.
pub(crate) const fn stated_width(bytes: &[u8]) -> usize {
    let word = bytes.split_at(HEADER_BYTES).1.first_chunk().expect("a network states its width");
    u32::from_le_bytes(*word) as usize
}

/// The version, the architecture, and the bytes that follow.
fn read_header<G: Features>(bytes: &[u8]) -> Result<(u32, Architecture<G>, &[u8]), NetworkError> {
    let (version, body) = FORMAT.body(bytes, G::NAME)?;
    let stored = if version < 3 { 2 } else { 3 };
    let (header, rest) = body.split_at_checked(4 * stored).ok_or(NetworkError::CutShort)?;
    let mut words = [0, 0, if version == 2 { PATTERNS_OF_VERSION_2 } else { 0 }];
    for (word, bytes) in words.iter_mut().zip(header.as_chunks().0) {
        *word = u32::from_le_bytes(*bytes);
    }
    Ok((version, Architecture::from_words(words)?, rest))
}
