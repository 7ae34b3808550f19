//! Perft's transposition table: lock-free, and keyed by board and depth.

use std::io;
use std::sync::atomic::Ordering::Relaxed;

use super::Countable;
use crate::bitboard::Word;
use crate::board::Board;
use crate::memory::SharedLines;
use crate::mix::{folded_product, mix, random};

/// Two independent hashes of a board and a depth. One picks the line and the other is stored, so a
/// false hit takes about 2^62 probes however large the table is.
#[derive(Clone, Copy)]
pub(super) struct Key {
    line: u64,
    check: u64,
}

impl Key {
    /// Hashing the bitboards afresh costs far less than the subtree, and spares every move a key.
    #[inline(always)]
    pub(super) fn new<G: Countable>(board: &Board<G>, depth: u32) -> Self {
        let board = G::canonical(board);
        let state = u64::from(depth) << 1 | board.turn.index() as u64;
        let mut key = Self { line: random(state), check: random(!state >> 1) };
        key.absorb(G::rights_bits(board.rights));
        for pieces in board.roles.as_ref().iter().chain([&board.ours]) {
            for half in &pieces.0.halves()[..size_of::<G::Word>() / 8] {
                key.absorb(*half);
            }
        }
        Self { line: mix(key.line), check: mix(key.check) }
    }

    #[inline(always)]
    fn absorb(&mut self, word: u64) {
        self.line = folded_product(self.line ^ word, const { random(1) | 1 });
        self.check = folded_product(self.check ^ word, const { random(2) | 1 });
    }
}

/// Each line holds four pairs of `check ^ count` and `count`: a pair torn by two writers matches
/// no key.
pub(super) struct TranspositionTable(SharedLines);

impl TranspositionTable {
    pub(super) fn new(megabytes: usize) -> io::Result<Self> {
        SharedLines::new(megabytes).map(Self)
    }

    pub(super) fn megabytes(&self) -> usize {
        size_of_val(self.0.lines()) >> 20
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: Key) {
        self.0.prefetch(key.line);
    }

    #[inline(always)]
    pub(super) fn probe(&self, key: Key) -> Option<u128> {
        self.0.line(key.line).as_chunks().0.iter().find_map(|[check, count]| {
            let count = count.load(Relaxed);
            (check.load(Relaxed) ^ count == key.check).then_some(count.into())
        })
    }

    /// Replaces the smallest count, which is the cheapest to find again.
    #[inline(always)]
    pub(super) fn store(&self, key: Key, count: u128) {
        let pairs = self.0.line(key.line).as_chunks().0.iter();
        if let Ok(count) = u64::try_from(count)
            && let Some([old_check, old_count]) = pairs.min_by_key(|[_, count]| count.load(Relaxed))
        {
            old_check.store(key.check ^ count, Relaxed);
            old_count.store(count, Relaxed);
        }
    }
}
