//! The walk down to the last plies, by way of the transposition table.

use std::slice;

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::lanes::{LaneCounter, LaneRules};
use super::leaves::{Boards, count_moves, make_children};
use super::table::{Key, TranspositionTable};
use super::{Countable, Method, Perft, pass};
use crate::board::Board;
use crate::cpu::Isa;
use crate::moves::MAX_MOVES;
use crate::{Color, Position, Rules, dispatch};

/// The tiers with fewer lanes count one board at a time.
const MIN_LANES: usize = 4;
/// One at a time, the table also keeps the counts at depth 2, which saves more than four lanes do.
const MIN_LANES_WITH_TABLE: usize = 8;

impl Perft {
    pub(crate) fn tree<G: Countable + LaneRules<WORDS>, const WORDS: usize>(
        &self,
        position: &Position<G>,
        depth: u32,
    ) -> u128 {
        dispatch!(self.cpu, isa => self.tree_on(isa, position.board, depth))
    }

    #[inline(never)]
    fn tree_on<I: Isa, G: Countable + LaneRules<WORDS>, const WORDS: usize>(
        &self,
        isa: I,
        mut board: Board<G>,
        depth: u32,
    ) -> u128 {
        let by_pass = self.method == Method::Pass;
        if depth == 0 {
            1
        } else if self.method == Method::Plain {
            self.walk(isa, &board, depth, &mut MakeEveryLeaf)
        } else if depth == 1 {
            count_moves(isa, slice::from_ref(&board)).into()
        } else if const { <I::Simd as Simd>::u64s::LEN < MIN_LANES }
            || const { <I::Simd as Simd>::u64s::LEN < MIN_LANES_WITH_TABLE } && self.table.is_some()
        {
            self.walk(isa, &board, depth, &mut OneByOne { by_pass })
        } else {
            // The lanes count White's moves. With the colours swapped, the count is the same.
            if (board.turn == Color::White) == depth.is_multiple_of(2) {
                board = Board { turn: !board.turn, ..G::upside_down(&board) };
            }
            let max_depth = if self.table.is_some() { 3 } else { 4 };
            self.walk(
                isa,
                &board,
                depth,
                &mut InLanes { counter: LaneCounter::new(by_pass), max_depth },
            )
        }
    }

    fn walk<G: Countable>(
        &self,
        isa: impl Isa,
        board: &Board<G>,
        depth: u32,
        last_plies: &mut impl LastPlies<G>,
    ) -> u128 {
        if let Some(count) = last_plies.count(isa, board, depth) {
            return count.into();
        }
        let mut children = Boards::new();
        make_children(isa, board, &mut children);
        let count = |child: &Board<G>| self.walk(isa, child, depth - 1, last_plies);
        match &self.table {
            Some(table) if depth > 2 => hashed(table, &children, depth - 1, count),
            _ => children.iter().map(count).sum(),
        }
    }
}

/// The sum of the boards' counts, from the table where it has them.
fn hashed<G: Countable>(
    table: &TranspositionTable,
    boards: &[Board<G>],
    depth: u32,
    mut count: impl FnMut(&Board<G>) -> u128,
) -> u128 {
    // Each probe misses the cache, so all are started before the first is needed.
    let keys = boards.iter().map(|board| Key::new(board, depth));
    let keys: ArrayVec<Key, MAX_MOVES> = keys.inspect(|&key| table.prefetch(key)).collect();
    let probe_or_count = |(board, &key)| {
        table.probe(key).unwrap_or_else(|| {
            let count = count(board);
            table.store(key, count);
            count
        })
    };
    boards.iter().zip(&keys).map(probe_or_count).sum()
}

/// A way to count the last plies.
trait LastPlies<G: Rules> {
    /// The count, if the depth is within its reach.
    fn count(&mut self, isa: impl Isa, board: &Board<G>, depth: u32) -> Option<u64>;
}

struct MakeEveryLeaf;

impl<G: Rules> LastPlies<G> for MakeEveryLeaf {
    fn count(&mut self, isa: impl Isa, board: &Board<G>, depth: u32) -> Option<u64> {
        (depth == 1).then(|| {
            let mut children = Boards::new();
            make_children(isa, board, &mut children);
            std::hint::black_box(&children).len() as u64
        })
    }
}

/// With the search's own generator.
struct OneByOne {
    by_pass: bool,
}

impl<G: Countable> LastPlies<G> for OneByOne {
    fn count(&mut self, isa: impl Isa, board: &Board<G>, depth: u32) -> Option<u64> {
        (depth == 2).then(|| {
            if self.by_pass {
                return pass::two_plies(isa, board);
            }
            let mut children = Boards::new();
            make_children(isa, board, &mut children);
            count_moves(isa, &children)
        })
    }
}

struct InLanes<const WORDS: usize> {
    counter: LaneCounter<WORDS>,
    /// Lanes are left empty at the end of each count, so the deeper the better. But the table can
    /// only keep what is counted on its own.
    max_depth: u32,
}

impl<G: LaneRules<WORDS>, const WORDS: usize> LastPlies<G> for InLanes<WORDS> {
    fn count(&mut self, isa: impl Isa, board: &Board<G>, depth: u32) -> Option<u64> {
        (depth <= self.max_depth).then(|| {
            self.add(isa, slice::from_ref(board), depth);
            self.counter.take_total::<_, G>(isa.simd())
        })
    }
}

impl<const WORDS: usize> InLanes<WORDS> {
    /// Hands the counter all boards at depth 2 below these.
    fn add<G: LaneRules<WORDS>>(&mut self, isa: impl Isa, boards: &[Board<G>], depth: u32) {
        if depth == 2 {
            return self.counter.add(isa.simd(), boards);
        }
        for board in boards {
            let mut children = Boards::new();
            make_children(isa, board, &mut children);
            self.add(isa, &children, depth - 1);
        }
    }
}
