//! Perft: the number of legal move sequences of a given length.
//!
//! ```
//! use core_bitboard::perft::Perft;
//! use core_bitboard::{Chess, Position};
//!
//! assert_eq!(Perft::default().count(&Position::<Chess>::default(), 4), 197_281);
//! ```

mod breakdown;
mod leaves;
mod pass;
mod table;

use std::{io, slice};

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::cpu::{Cpu, Isa};
use crate::moves::MOST_MOVES;
use crate::{Position, Rules, dispatch};
pub use breakdown::Breakdown;
use leaves::{Boards, count_moves, make_children};
pub(crate) use pass::CalmMoves;
use table::{Key, Table};

/// The greatest depth that [`Perft::count`] accepts.
pub const MAX_DEPTH: u32 = 32;

/// A game whose move sequences [`Perft`] can count.
pub trait Countable: Rules {}

impl Countable for crate::Chess {}
impl Countable for crate::Xiangqi {}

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

/// A perft counter. Threads may share one, and then share its hash table.
pub struct Perft {
    cpu: Cpu,
    method: Method,
    table: Option<Table>,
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

    /// Remembers counts in a table of this size, or in none if it is 0.
    pub fn with_hash(self, megabytes: usize) -> io::Result<Self> {
        let table = (megabytes > 0).then(|| Table::new(megabytes)).transpose()?;
        Ok(Self { table, ..self })
    }

    /// The number of legal move sequences of exactly `depth` plies.
    ///
    /// # Panics
    /// If `depth` exceeds [`MAX_DEPTH`].
    pub fn count<G: Rules>(&self, position: &Position<G>, depth: u32) -> u128 {
        assert!(depth <= MAX_DEPTH, "perft depth {depth} exceeds {MAX_DEPTH}");
        dispatch!(self.cpu, isa => self.subtree(isa, &position.board, depth))
    }

    fn subtree<G: Rules>(&self, isa: impl Isa, board: &Board<G>, depth: u32) -> u128 {
        match (depth, self.method) {
            (0, _) => return 1,
            (1, Method::Bulk | Method::Pass) => {
                return count_moves(isa, slice::from_ref(board)).into();
            }
            (2, Method::Pass) => return pass::two_plies(isa, board).into(),
            _ => {}
        }
        let mut children = Boards::new();
        make_children(isa, board, &mut children);
        match (depth, self.method, &self.table) {
            (1, ..) => std::hint::black_box(&children).len() as u128,
            (2, Method::Bulk, _) => count_moves(isa, &children).into(),
            (3.., _, Some(table)) => self.remembered(isa, table, &children, depth - 1),
            _ => children.iter().map(|child| self.subtree(isa, child, depth - 1)).sum(),
        }
    }

    /// The sum of the boards' counts, by way of the table.
    fn remembered<G: Rules>(
        &self,
        isa: impl Isa,
        table: &Table,
        boards: &[Board<G>],
        depth: u32,
    ) -> u128 {
        // Each probe misses the cache, so all are started before the first is needed.
        let keys = boards.iter().map(|board| Key::new(board, depth));
        let keys: ArrayVec<Key, MOST_MOVES> = keys.inspect(|&key| table.prefetch(key)).collect();
        let count = |(board, &key)| {
            table.get(key).unwrap_or_else(|| {
                let count = self.subtree(isa, board, depth);
                table.put(key, count);
                count
            })
        };
        boards.iter().zip(&keys).map(count).sum()
    }
}
