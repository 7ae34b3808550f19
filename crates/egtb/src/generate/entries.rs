//! The entries of a table in the making, which all threads share.
//!
//! An entry is a *code*. Decided positions have codes that rise with their distance: odd for a
//! win, even for a loss. A code that the analysis has not reached yet is a promise by a capture,
//! and a win may still be shortened.

use std::ops::Range;
use std::sync::atomic::AtomicU16;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use crate::table::allocate;

pub(super) type Code = u16;

/// It reads as the quickest win, so that a move to it never saves a loser.
pub(super) const ILLEGAL: Code = 1;
/// A mate's code is this plus its plies.
pub(super) const MATED: Code = 2;
/// The codes of wins by rule come after this.
pub(super) const BY_RULE: Code = 8192;

/// The lowest of the codes of undecided positions, which are all even.
pub(super) const UNDECIDED: Code = 0xfff6;
/// A capture draws, so it is never lost.
pub(super) const SAFE: Code = UNDECIDED;
/// A move has just turned out to lose, and the others are to be looked at.
pub(super) const MARKED: Code = UNDECIDED + 2;
/// Some moves are not known to lose.
pub(super) const OPEN: Code = UNDECIDED + 4;
/// It is open, and those moves share no offence.
pub(super) const CLEARED: Code = UNDECIDED + 6;
/// It is open, and those moves all commit the same offence.
pub(super) const SUSPECT: Code = UNDECIDED + 8;

/// The entries that a scan takes or skips together.
const CHUNK_LEN: usize = 256;

pub(super) struct Entries {
    codes: Vec<AtomicU16>,
    /// By chunk, the last code at which it has work.
    due: Vec<AtomicU16>,
    /// The last codes with any work: among the mates, and among the wins by rule.
    horizons: [AtomicU16; 2],
}

impl Entries {
    pub(super) fn new(len: usize) -> Result<Self, &'static str> {
        let mut codes = allocate(len)?;
        codes.par_extend((0..len).into_par_iter().map(|_| AtomicU16::new(ILLEGAL)));
        let due = (0..len.div_ceil(CHUNK_LEN)).map(|_| AtomicU16::new(MATED)).collect();
        Ok(Self { codes, due, horizons: [MATED, 0].map(AtomicU16::new) })
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Code {
        self.codes[index].load(Relaxed)
    }

    #[inline]
    pub(super) fn set(&self, index: usize, code: Code) {
        self.codes[index].store(code, Relaxed);
    }

    /// Sets a marked entry, unless another thread has just found it to be a win.
    #[inline]
    pub(super) fn unmark(&self, index: usize, code: Code) {
        self.codes[index].compare_exchange(MARKED, code, Relaxed, Relaxed).ok();
    }

    /// Makes sure that the scan for a code visits an index.
    #[inline]
    pub(super) fn schedule(&self, index: usize, code: Code) {
        for last in [&self.due[index / CHUNK_LEN], self.horizon(code)] {
            if last.load(Relaxed) < code {
                last.fetch_max(code, Relaxed);
            }
        }
    }

    /// Whether there is work at this code, or at a later one of its kind.
    pub(super) fn has_work_from(&self, code: Code) -> bool {
        self.horizon(code).load(Relaxed) >= code
    }

    #[inline]
    fn horizon(&self, code: Code) -> &AtomicU16 {
        &self.horizons[usize::from(code >= BY_RULE)]
    }

    /// The indexes of each chunk that has work at this code or later.
    pub(super) fn chunks_due(&self, code: Code) -> impl ParallelIterator<Item = Range<usize>> {
        let is_due = |&chunk: &usize| self.due[chunk].load(Relaxed) >= code;
        let chunks: Vec<usize> = (0..self.due.len()).filter(is_due).collect();
        let indexes = |chunk| chunk * CHUNK_LEN..self.codes.len().min((chunk + 1) * CHUNK_LEN);
        chunks.into_par_iter().with_min_len(64).map(indexes)
    }

    /// Visits the indexes in a chunk whose entry is one of two codes, or was so a moment ago.
    #[inline]
    pub(super) fn scan(
        &self,
        chunk: Range<usize>,
        wanted: [Code; 2],
        mut visit: impl FnMut(usize),
    ) {
        for (start, codes) in chunk.clone().step_by(64).zip(self.codes[chunk].chunks(64)) {
            // Gathering the hits first avoids a branch on each entry.
            let mut hits = codes.iter().rev().fold(0_u64, |hits, code| {
                let code = code.load(Relaxed);
                2 * hits + u64::from((code == wanted[0]) | (code == wanted[1]))
            });
            while hits != 0 {
                visit(start + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
        }
    }
}
