//! The walk down to the last plies, by way of the transposition table.

use std::slice;

use arrayvec::ArrayVec;

use super::leaves::{Boards, count_moves, make_children};
use super::table::{Key, TranspositionTable};
use super::{Countable, Method, Perft, pass};
use crate::board::Board;
use crate::cpu::Isa;
use crate::moves::MAX_MOVES;
use crate::{Position, dispatch};

impl Perft {
    pub(crate) fn tree<G: Countable>(&self, position: &Position<G>, depth: u32) -> u128 {
        dispatch!(self.cpu, isa => self.subtree(isa, &position.board, depth))
    }

    fn subtree<G: Countable>(&self, isa: impl Isa, board: &Board<G>, depth: u32) -> u128 {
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
            (3.., _, Some(table)) => self.hashed(isa, table, &children, depth - 1),
            _ => children.iter().map(|child| self.subtree(isa, child, depth - 1)).sum(),
        }
    }

    /// The sum of the boards' counts, by way of the table.
    fn hashed<G: Countable>(
        &self,
        isa: impl Isa,
        table: &TranspositionTable,
        boards: &[Board<G>],
        depth: u32,
    ) -> u128 {
        // Each probe misses the cache, so all are started before the first is needed.
        let keys = boards.iter().map(|board| Key::new(board, depth));
        let keys: ArrayVec<Key, MAX_MOVES> = keys.inspect(|&key| table.prefetch(key)).collect();
        let count = |(board, &key)| {
            table.probe(key).unwrap_or_else(|| {
                let count = self.subtree(isa, board, depth);
                table.store(key, count);
                count
            })
        };
        boards.iter().zip(&keys).map(count).sum()
    }
}
