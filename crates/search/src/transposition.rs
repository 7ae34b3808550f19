//! The transposition table, which all threads read and write without locks.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU8, AtomicU64};

use core_bitboard::memory::SharedLines;
use core_bitboard::{Position, Rules};

use crate::Bound;
use crate::score::{self, Value, Window};

const SLOTS: usize = 3;
const CHECK_BITS: usize = 21;
const CHECK_MASK: u64 = (1 << CHECK_BITS) - 1;
const AGES: u8 = 32;

/// Three entries, then one word with a check for each. A check covers its entry as well as the key,
/// so an entry that two writers have torn apart matches nothing.
type Cluster = [AtomicU64; SLOTS + 1];

/// What a search found out about a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// 0 for none. A move from the TT may belong to another position, and must be checked.
    pub(crate) move_bits: u16,
    pub(crate) score: Value,
    /// `None` if the score says nothing.
    pub(crate) bound: Option<Bound>,
    /// The network's own score. Meaningless in check.
    pub(crate) eval: Value,
    pub(crate) depth: i32,
    pub(crate) was_pv: bool,
}

impl Entry {
    /// Whether the true score is known to be at least `value`.
    pub(crate) fn is_at_least(&self, value: Value) -> bool {
        matches!(self.bound, Some(Bound::Lower | Bound::Exact)) && self.score >= value
    }

    /// Whether the true score is known to be at most `value`.
    pub(crate) fn is_at_most(&self, value: Value) -> bool {
        matches!(self.bound, Some(Bound::Upper | Bound::Exact)) && self.score <= value
    }

    /// Whether the stored score answers the question of a null window.
    pub(crate) fn settles(&self, window: Window) -> bool {
        self.is_at_least(window.beta) || self.is_at_most(window.alpha)
    }

    /// The stored score where it says more than the evaluation does.
    pub(crate) fn refine(&self, eval: Value) -> Value {
        let tighter = self.is_at_least(eval) || self.is_at_most(eval);
        if tighter && !score::is_decisive(self.score) { self.score } else { eval }
    }

    fn pack(self, age: u8) -> u64 {
        let bound = self.bound.map_or(0, |bound| bound as u64 + 1);
        u64::from(self.move_bits)
            | u64::from(self.score as u16) << 16
            | u64::from(self.eval as u16) << 32
            | (self.depth.clamp(0, 254) as u64 + 1) << 48
            | bound << 56
            | u64::from(self.was_pv) << 58
            | u64::from(age) << 59
    }

    fn unpack(word: u64) -> Self {
        Self {
            move_bits: word as u16,
            score: Value::from((word >> 16) as i16),
            eval: Value::from((word >> 32) as i16),
            depth: i32::from((word >> 48) as u8) - 1,
            bound: [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)]
                [(word >> 56) as usize % 4],
            was_pv: word >> 58 & 1 == 1,
        }
    }
}

/// A position's key, changed for every eight plies of the halfmove clock once they mount up: a score found far from
/// the limit of the halfmove clock must not hide that a draw is coming.
#[inline(always)]
pub(crate) fn key<G: Rules>(position: &Position<G>) -> u64 {
    let stage = u64::from(position.halfmove_clock().saturating_sub(8) / 8);
    // Only the check changes, so the entry's place is known before the move is made.
    position.key() ^ stage & CHECK_MASK
}

pub(crate) struct TranspositionTable {
    memory: SharedLines,
    age: AtomicU8,
}

impl TranspositionTable {
    pub(crate) fn new(megabytes: usize) -> io::Result<Self> {
        Ok(Self { memory: SharedLines::new(megabytes)?, age: AtomicU8::new(0) })
    }

    /// Clears one of so many equal parts, so that threads can share the work. That also makes the
    /// system hand out every page, near the threads and before the clock runs.
    pub(crate) fn clear(&self, part: usize, parts: usize) {
        let lines = self.memory.lines();
        let own = lines.chunks(lines.len().div_ceil(parts)).nth(part).unwrap_or_default();
        own.as_flattened().iter().for_each(|word| word.store(0, Relaxed));
        self.age.store(0, Relaxed);
    }

    /// Makes what is stored so far the first to be replaced.
    pub(crate) fn begin_search(&self) {
        self.age.store((self.age.load(Relaxed) + 1) % AGES, Relaxed);
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        self.memory.prefetch(key);
    }

    /// The entry for a position that is `ply` plies from the root.
    #[inline(always)]
    pub(crate) fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let (_, word) = find(self.cluster(key), key)?;
        let entry = Entry::unpack(word);
        Some(Entry { score: shift_win(entry.score, -(ply as Value)), ..entry })
    }

    #[inline]
    pub(crate) fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let (cluster, age) = (self.cluster(key), self.age.load(Relaxed));
        entry.score = shift_win(entry.score, ply as Value);

        let slot = if let Some((slot, word)) = find(cluster, key) {
            let old = Entry::unpack(word);
            let much_shallower = entry.depth + 4 + 2 * i32::from(entry.was_pv) <= old.depth;
            let move_bits = if entry.move_bits == 0 { old.move_bits } else { entry.move_bits };
            let is_worse =
                much_shallower && entry.bound != Some(Bound::Exact) && age_of(word) == age;
            if is_worse || entry.bound.is_none() {
                entry = old;
            }
            entry.move_bits = move_bits;
            slot
        } else {
            let worth = |slot: &usize| {
                let word = cluster[*slot].load(Relaxed);
                Entry::unpack(word).depth - 4 * i32::from(age.wrapping_sub(age_of(word)) % AGES)
            };
            (0..SLOTS).min_by_key(worth).unwrap_or(0)
        };

        let (word, shift) = (entry.pack(age), slot * CHECK_BITS);
        let other_checks = cluster[SLOTS].load(Relaxed) & !(CHECK_MASK << shift);
        cluster[slot].store(word, Relaxed);
        cluster[SLOTS].store(other_checks | check(key, word) << shift, Relaxed);
    }

    /// The share of entries written by this search, in thousandths, judged by a sample.
    pub(crate) fn fullness(&self) -> u32 {
        let clusters: &[Cluster] = self.memory.lines().as_flattened().as_chunks().0;
        let sample = &clusters[..clusters.len().min(333)];
        let words =
            sample.iter().flat_map(|cluster| &cluster[..SLOTS]).map(|word| word.load(Relaxed));
        let fresh =
            words.filter(|&word| word != 0 && age_of(word) == self.age.load(Relaxed)).count();
        (fresh * 1000 / (sample.len() * SLOTS)) as u32
    }

    #[inline(always)]
    fn cluster(&self, key: u64) -> &Cluster {
        &self.memory.line(key).as_chunks().0[(key >> CHECK_BITS) as usize % 2]
    }
}

#[inline(always)]
fn find(cluster: &Cluster, key: u64) -> Option<(usize, u64)> {
    let checks = cluster[SLOTS].load(Relaxed);
    (0..SLOTS).map(|slot| (slot, cluster[slot].load(Relaxed))).find(|&(slot, word)| {
        checks >> (slot * CHECK_BITS) & CHECK_MASK == check(key, word) && word != 0
    })
}

#[inline(always)]
fn check(key: u64, word: u64) -> u64 {
    (key ^ word.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - CHECK_BITS)) & CHECK_MASK
}

fn age_of(word: u64) -> u8 {
    (word >> 59) as u8
}

/// The TT counts a win's plies from its own position, and the search from the root.
fn shift_win(value: Value, plies: Value) -> Value {
    if score::is_decisive(value) { value + value.signum() * plies } else { value }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::score::MATE;

    const KEY: u64 = 0x1234_5678_9abc_def0;
    const ENTRY: Entry = Entry {
        move_bits: 0x8123,
        score: -77,
        bound: Some(Bound::Lower),
        eval: -5,
        depth: 9,
        was_pv: true,
    };

    #[test]
    fn an_entry_comes_back_under_its_key_alone() {
        let table = TranspositionTable::new(1).unwrap();
        table.store(KEY, 3, ENTRY);
        assert_eq!(table.probe(KEY, 5), Some(ENTRY));
        assert_eq!(table.probe(KEY ^ 1, 5), None);
    }

    #[test]
    fn a_mate_keeps_its_distance_from_the_position() {
        let table = TranspositionTable::new(1).unwrap();
        table.store(KEY, 4, Entry { score: MATE - 7, ..ENTRY });
        assert_eq!(table.probe(KEY, 10).unwrap().score, MATE - 13);
    }

    #[test]
    fn a_score_without_a_bound_leaves_only_its_move() {
        let table = TranspositionTable::new(1).unwrap();
        table.store(KEY, 4, ENTRY);
        table.store(KEY, 4, Entry { move_bits: 0x8456, score: 9400, bound: None, ..ENTRY });
        assert_eq!(table.probe(KEY, 4), Some(Entry { move_bits: 0x8456, ..ENTRY }));
    }

    #[test]
    fn the_parts_cover_the_whole_table() {
        let table = TranspositionTable::new(1).unwrap();
        let words = table.memory.lines().as_flattened();
        words.iter().for_each(|word| word.store(1, Relaxed));
        (0..7).for_each(|part| table.clear(part, 7));
        assert!(words.iter().all(|word| word.load(Relaxed) == 0));
    }

    #[test]
    fn a_torn_entry_is_not_found() {
        let table = TranspositionTable::new(1).unwrap();
        table.store(KEY, 0, ENTRY);
        table.cluster(KEY)[0].store(Entry { score: 500, ..ENTRY }.pack(0), Relaxed);
        assert_eq!(table.probe(KEY, 0), None);
    }
}
