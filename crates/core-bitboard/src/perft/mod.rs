//! Perft: the number of legal move sequences of a given length.
//!
//! ```
//! use core_bitboard::perft::Perft;
//! use core_bitboard::{Chess, Position};
//!
//! assert_eq!(Perft::default().count(&Position::<Chess>::default(), 4), 197_281);
//! ```

mod breakdown;
mod calm;
mod countable;
pub(crate) mod lanes;
mod leaves;
mod pass;
mod table;
mod tree;

use std::{fmt, io};

use crate::Position;
use crate::cpu::Cpu;
pub use breakdown::Breakdown;
pub(crate) use calm::CalmMoves;
pub use countable::Countable;
pub(crate) use countable::Shortcuts;
use table::TranspositionTable;

/// The greatest depth that [`Perft::count`] accepts.
pub const MAX_DEPTH: u32 = 32;

/// How the last plies are counted. All give the same count, but their rates are different quantities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Every leaf is made.
    Plain,
    /// The moves of the last ply are counted without being made.
    Bulk,
    /// Most moves of the last two plies are not made.
    #[default]
    Pass,
}

/// `plain`, `bulk` or `pass`.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "plain",
            Self::Bulk => "bulk",
            Self::Pass => "pass",
        })
    }
}

/// A perft counter. Threads may share one, and then share its hash table.
pub struct Perft {
    cpu: Cpu,
    method: Method,
    table: Option<TranspositionTable>,
}

/// Counts on the current CPU tier, by the fastest method, without a hash table.
impl Default for Perft {
    fn default() -> Self {
        Self { cpu: Cpu::current(), method: Method::default(), table: None }
    }
}

impl Perft {
    /// Counts on another CPU tier.
    #[must_use]
    pub fn with_cpu(self, cpu: Cpu) -> Self {
        Self { cpu, ..self }
    }

    /// Counts by another method.
    #[must_use]
    pub fn with_method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// Remembers counts in a transposition table of this size, or in none if it is 0.
    pub fn with_hash(self, megabytes: usize) -> io::Result<Self> {
        let table = (megabytes > 0).then(|| TranspositionTable::new(megabytes)).transpose()?;
        Ok(Self { table, ..self })
    }

    /// The CPU tier that it counts on.
    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// How it counts the last plies.
    pub fn method(&self) -> Method {
        self.method
    }

    /// The size of its transposition table, or 0 if it has none.
    pub fn hash_megabytes(&self) -> usize {
        self.table.as_ref().map_or(0, TranspositionTable::megabytes)
    }

    /// The number of legal move sequences of exactly `depth` plies.
    ///
    /// # Panics
    /// If `depth` exceeds [`MAX_DEPTH`].
    pub fn count<G: Countable>(&self, position: &Position<G>, depth: u32) -> u128 {
        assert!(depth <= MAX_DEPTH, "perft depth {depth} exceeds {MAX_DEPTH}");
        G::count(self, position, depth)
    }
}
