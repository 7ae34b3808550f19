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

use std::io;

use arrayvec::ArrayVec;

use crate::board::Board;
use crate::cpu::{Cpu, Isa};
use crate::move_set::{MoveSet, MoveSink};
use crate::moves::MOST_MOVES;
use crate::{Position, Rules, dispatch};
pub use breakdown::Breakdown;
pub(crate) use pass::CalmMoves;
use table::{Key, Table};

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
            (0, _) => 1,
            (1, Method::Plain) => leaves::one_ply_made(isa, board).into(),
            (1, _) => leaves::one_ply(isa, board).into(),
            (2, Method::Bulk) => leaves::two_plies(isa, board).into(),
            (2, Method::Pass) => pass::two_plies(isa, board).into(),
            _ => isa.enter(
                #[inline(always)]
                || self.branches(isa, board, depth),
            ),
        }
    }

    #[inline(always)]
    fn branches<G: Rules>(&self, isa: impl Isa, board: &Board<G>, depth: u32) -> u128 {
        let mut sets = Sets(ArrayVec::new());
        G::generate(isa, board, &mut sets);
        let mut children = ArrayVec::<Board<G>, MOST_MOVES>::new();
        for set in &sets.0 {
            for mv in set.moves() {
                children.push(G::play(board, set.role, mv));
            }
        }
        let Some(table) = self.table.as_ref().filter(|_| depth > 2) else {
            return children.iter().map(|child| self.subtree(isa, child, depth - 1)).sum();
        };
        // Each probe misses the cache, so all are started before the first is needed.
        let mut keys = ArrayVec::<Key, MOST_MOVES>::new();
        for child in &children {
            keys.push(Key::new(child, depth - 1));
            table.prefetch(keys[keys.len() - 1]);
        }
        let mut total = 0;
        for (child, &key) in children.iter().zip(&keys) {
            total += table.get(key).unwrap_or_else(|| {
                let count = self.subtree(isa, child, depth - 1);
                table.put(key, count);
                count
            });
        }
        total
    }
}

/// Keeps the sets that hold a move: at most one a piece, and 20 for pawn and special moves.
struct Sets<G: Rules>(ArrayVec<MoveSet<G>, 40>);

impl<G: Rules> MoveSink<G> for Sets<G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        if !set.targets.is_empty() {
            self.0.push(set);
        }
    }
}
