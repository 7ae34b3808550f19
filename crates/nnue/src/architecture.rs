//! The one description of a network: its size, its tables of weights, and where each table lies.
//!
//! The evaluator, the file format and the trainer all hold the weights as one run of blocks, and
//! find their way in it by an [`Architecture`].

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;
use std::str::FromStr;

use crate::{Features, LANES, NetworkError, PATTERN_WIDTH, Placement};

const WIDEST: usize = 2048;
const MOST_PIECES: usize = 32;

/// Output buckets: a network has several output layers, of which the position picks one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Buckets {
    /// This many, from 1 to 8, picked by the number of pieces.
    Pieces(usize),
    /// The game's own, picked by each side's attacking material.
    Material,
}

/// A table of weights. They lie in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Table {
    /// For each input, what it adds to an accumulator.
    Inputs,
    /// One row: the accumulator of an empty board.
    Biases,
    /// For each bucket, a row for the mover's perspective and a row for the other.
    Outputs,
    /// One block, with a lane for each bucket.
    OutputBiases,
    /// For each pattern, what it adds to the first neurons of the mover's accumulator.
    Patterns,
}

impl Table {
    /// Every table, in order.
    pub const ALL: [Self; 5] =
        [Self::Inputs, Self::Biases, Self::Outputs, Self::OutputBiases, Self::Patterns];
}

/// Where the rows of a table lie, in blocks of [`LANES`] weights.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    /// The first block.
    pub start: usize,
    /// The number of rows.
    pub count: usize,
    /// The blocks in each.
    pub blocks: usize,
}

impl Rows {
    /// The blocks of one row.
    #[inline(always)]
    pub fn row(self, index: usize) -> Range<usize> {
        let start = self.start + index * self.blocks;
        start..start + self.blocks
    }

    /// The blocks of all rows.
    #[inline(always)]
    pub fn all(self) -> Range<usize> {
        self.start..self.start + self.count * self.blocks
    }

    /// A table that follows this one.
    #[must_use]
    pub fn then(self, count: usize, blocks: usize) -> Self {
        Self { start: self.all().end, count, blocks }
    }
}

/// The size and the parts of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Architecture<G: Features> {
    buckets: Buckets,
    tables: [Rows; Table::ALL.len()],
    game: PhantomData<G>,
}

impl<G: Features> Architecture<G> {
    /// `width` hidden neurons, a multiple of 32 up to 2048. It sees patterns if it is wide enough.
    pub fn new(width: usize, buckets: Buckets) -> Result<Self, NetworkError> {
        if !(LANES..=WIDEST).contains(&width) || !width.is_multiple_of(LANES) {
            return Err(NetworkError::Width(width));
        }
        let bucket_count = match buckets {
            Buckets::Pieces(count @ 1..=8) => count,
            Buckets::Pieces(count) => return Err(NetworkError::Buckets(count)),
            Buckets::Material if G::MATERIAL_BUCKETS.is_empty() => {
                return Err(NetworkError::Material(G::NAME));
            }
            Buckets::Material => G::MATERIAL_BUCKETS.len(),
        };
        let patterns = if width >= PATTERN_WIDTH { G::PATTERNS } else { 0 };
        let mut rows = Rows::default();
        let tables = Table::ALL.map(|table| {
            rows = match table {
                Table::Inputs => rows.then(G::INPUTS, width / LANES),
                Table::Biases => rows.then(1, width / LANES),
                Table::Outputs => rows.then(2 * bucket_count, width / LANES),
                Table::OutputBiases => rows.then(1, 1),
                Table::Patterns => rows.then(patterns, PATTERN_WIDTH / LANES),
            };
            rows
        });
        Ok(Self { buckets, tables, game: PhantomData })
    }

    /// The same network, blind to patterns.
    #[must_use]
    pub fn without_patterns(self) -> Self {
        self.with_patterns(0)
    }

    /// The same network, with no more than the [`Features::BASIC_PATTERNS`].
    #[must_use]
    pub fn with_basic_patterns(self) -> Self {
        self.with_patterns(self.rows(Table::Patterns).count.min(G::BASIC_PATTERNS))
    }

    fn with_patterns(mut self, count: usize) -> Self {
        self.tables[Table::Patterns as usize].count = count;
        self
    }

    /// Where a table lies.
    #[inline(always)]
    pub fn rows(&self, table: Table) -> Rows {
        self.tables[table as usize]
    }

    /// The number of blocks in all tables.
    pub fn blocks(&self) -> usize {
        self.tables[Table::ALL.len() - 1].all().end
    }

    /// The number of blocks in an accumulator.
    #[inline(always)]
    pub fn accumulator_blocks(&self) -> usize {
        self.rows(Table::Biases).blocks
    }

    /// The number of hidden neurons from each perspective.
    pub fn width(&self) -> usize {
        self.accumulator_blocks() * LANES
    }

    /// Whether it sees patterns.
    #[inline(always)]
    pub fn has_patterns(&self) -> bool {
        self.rows(Table::Patterns).count > 0
    }

    /// How the output layer is picked.
    pub fn buckets(&self) -> Buckets {
        self.buckets
    }

    /// The number of output layers.
    pub fn bucket_count(&self) -> usize {
        self.rows(Table::Outputs).count / 2
    }

    /// The output layer for a position.
    #[inline(always)]
    pub fn bucket(&self, placement: &Placement<G>) -> usize {
        match self.buckets {
            Buckets::Pieces(count) => (placement.occupied().len() - 1) * count / MOST_PIECES,
            Buckets::Material => G::material_bucket(placement),
        }
    }

    /// The bucket of another architecture whose positions are most like this bucket's.
    pub fn nearest_bucket(&self, bucket: usize, other: &Self) -> usize {
        let pieces = self.typical_pieces(bucket);
        match other.buckets {
            _ if other.buckets == self.buckets => bucket,
            Buckets::Pieces(count) => (pieces - 1) * count / MOST_PIECES,
            Buckets::Material => (0..other.bucket_count())
                .min_by_key(|&theirs| other.typical_pieces(theirs).abs_diff(pieces))
                .unwrap_or(0),
        }
    }

    fn typical_pieces(&self, bucket: usize) -> usize {
        match self.buckets {
            Buckets::Pieces(count) => 1 + (2 * bucket + 1) * MOST_PIECES / (2 * count),
            Buckets::Material => G::MATERIAL_BUCKETS[bucket],
        }
    }

    /// As files store it: the width, the buckets by pieces or else 0, and the number of patterns.
    pub fn to_words(&self) -> [u32; 3] {
        let buckets = if let Buckets::Pieces(count) = self.buckets { count } else { 0 };
        [self.width(), buckets, self.rows(Table::Patterns).count].map(|number| number as u32)
    }

    /// The inverse of [`Architecture::to_words`].
    pub fn from_words(words: [u32; 3]) -> Result<Self, NetworkError> {
        let [width, buckets, patterns] = words.map(|word| word as usize);
        let buckets = if buckets == 0 { Buckets::Material } else { Buckets::Pieces(buckets) };
        let full = Self::new(width, buckets)?;
        let is_known = patterns == 0 || G::PATTERN_COUNTS.contains(&patterns);
        if is_known && patterns <= full.rows(Table::Patterns).count {
            Ok(full.with_patterns(patterns))
        } else {
            Err(NetworkError::Patterns)
        }
    }
}

impl fmt::Display for Buckets {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pieces(count) => count.fmt(f),
            Self::Material => f.write_str("material"),
        }
    }
}

impl FromStr for Buckets {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "material" => Ok(Self::Material),
            _ => text.parse().map(Self::Pieces).map_err(|_| "expected a number or \"material\""),
        }
    }
}
