//! Networks as files. `docs/formats.md` describes the layout.

use std::fs::File;
use std::io::{self, Read};
use std::marker::PhantomData;
use std::path::Path;

use files::{Format, HeaderError};

use crate::kernels::{Block, LANES};
use crate::network::OUTPUT_WEIGHT_LIMIT;
use crate::{Features, Network, PATTERN_WIDTH, Shape};

/// Version 2 adds patterns. A network without any is written as version 1.
const FORMAT: Format = Format { magic: b"TWRKNNUE", version: 2, name: "network" };
/// The common header, the width and the number of buckets.
const HEADER_BYTES: usize = files::HEADER_BYTES + 8;
/// Above the size of the widest network, so that a huge file is never read whole.
const MOST_BYTES: u64 = 4 << 20;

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
    #[error(
        "a network needs a width of 32, 64, ... 2048 and 1 to 8 buckets, not {width} and {buckets}"
    )]
    Shape { width: usize, buckets: usize },
    #[error("it is cut short")]
    CutShort,
    #[error("it is damaged: its contents do not match their checksum")]
    Damaged,
    #[error("an output weight is beyond ±{OUTPUT_WEIGHT_LIMIT}")]
    Weight,
    #[error("it has patterns, which need a game that has some and a width of {PATTERN_WIDTH}")]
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
        let (shape, patterns) = read_header::<G>(bytes)?;
        let pattern_bytes = 2 * patterns * PATTERN_WIDTH;
        let hidden_bytes = 2 * (G::INPUTS + 1) * shape.width();
        let output_bytes = 2 * 2 * shape.buckets() * shape.width();
        let content_bytes =
            HEADER_BYTES + pattern_bytes + hidden_bytes + output_bytes + 4 * shape.buckets();
        if bytes.len() < content_bytes + 4 {
            return Err(NetworkError::CutShort);
        }
        let (content, checksum) = bytes.split_at(content_bytes);
        if checksum != crc32fast::hash(content).to_le_bytes() {
            return Err(NetworkError::Damaged);
        }
        let (patterns, rest) = content[HEADER_BYTES..].split_at(pattern_bytes);
        let (hidden, rest) = rest.split_at(hidden_bytes);
        let (output, output_bias) = rest.split_at(output_bytes);
        let output = read_blocks(output);
        let allowed = -OUTPUT_WEIGHT_LIMIT..=OUTPUT_WEIGHT_LIMIT;
        if !output.iter().flat_map(|block| &block.0).all(|weight| allowed.contains(weight)) {
            return Err(NetworkError::Weight);
        }
        let output_bias =
            output_bias.as_chunks().0.iter().copied().map(i32::from_le_bytes).collect();
        let (patterns, hidden) = (read_blocks(patterns), read_blocks(hidden));
        Ok(Self { shape, hidden, output, output_bias, patterns, game: PhantomData })
    }

    /// The contents of the network's file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let version = if self.patterns.is_empty() { 1 } else { FORMAT.version };
        let mut bytes = Format { version, ..FORMAT }.header(G::NAME);
        bytes.extend((self.shape.width() as u32).to_le_bytes());
        bytes.extend((self.shape.buckets() as u32).to_le_bytes());
        let weights =
            self.patterns.iter().chain(&self.hidden).chain(&self.output).flat_map(|block| block.0);
        bytes.extend(weights.flat_map(i16::to_le_bytes));
        bytes.extend(self.output_bias.iter().flat_map(|bias| bias.to_le_bytes()));
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }
}

/// The shape, and the number of patterns.
fn read_header<G: Features>(bytes: &[u8]) -> Result<(Shape, usize), NetworkError> {
    let (version, body) = FORMAT.body(bytes, G::NAME)?;
    let [width, buckets, ..] = *body.as_chunks().0 else { return Err(NetworkError::CutShort) };
    let [width, buckets] = [width, buckets].map(|word| u32::from_le_bytes(word) as usize);
    let shape = Shape::new(width, buckets)?;
    match (version, shape.patterns::<G>()) {
        (1, _) => Ok((shape, 0)),
        (_, 0) => Err(NetworkError::Patterns),
        (_, patterns) => Ok((shape, patterns)),
    }
}

fn read_blocks(bytes: &[u8]) -> Vec<Block> {
    let weights: &[[u8; 2]] = bytes.as_chunks().0;
    weights
        .as_chunks::<LANES>()
        .0
        .iter()
        .map(|lanes| Block(lanes.map(i16::from_le_bytes)))
        .collect()
}
