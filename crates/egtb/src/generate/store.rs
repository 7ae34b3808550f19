//! Turning the finished analysis into a file.

use std::ops::Range;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::entries::{Code, ILLEGAL, MATED, UNDECIDED};
use super::retrograde::Solver;
use crate::format::{self, BLOCK_LEN, Packer};
use crate::{Error, Summary, Value};

const CODES: usize = 1 << Code::BITS;

pub(super) fn store(solver: &Solver, path: &Path) -> Result<Summary, Error> {
    let len = solver.indexer.len();
    let blocks = (0..len.div_ceil(BLOCK_LEN)).into_par_iter();
    let blocks = blocks.map(|block| block * BLOCK_LEN..len.min((block + 1) * BLOCK_LEN));

    let used: Vec<AtomicBool> = (0..CODES).map(|_| AtomicBool::new(false)).collect();
    let summaries = blocks.clone().map(|block| survey(solver, block, &used));
    let summary = summaries.reduce(Summary::default, Summary::merge);
    (solver.progress)(len as u64 - solver.decided.load(Relaxed));

    // Only the values that occur get a symbol, so that one byte is mostly enough.
    let (mut values, mut symbols) = (vec![Value::Draw], vec![0; CODES]);
    for code in (MATED..UNDECIDED).filter(|&code| used[usize::from(code)].load(Relaxed)) {
        symbols[usize::from(code)] = values.len() as u16;
        values.push(solver.value(code));
    }
    let pack = |packer: &mut Packer, block: Range<usize>| {
        (solver.progress)(block.len() as u64);
        // An illegal placement is never probed, so it repeats its neighbour, which costs least.
        let mut last = 0;
        let symbol = |index| {
            let code = solver.entries.get(index);
            last = if code == ILLEGAL { last } else { symbols[usize::from(code)] };
            last
        };
        packer.pack(&block.map(symbol).collect::<Vec<_>>())
    };
    let packed: Vec<_> = blocks.with_min_len(8).map_init(|| Packer::new(&values), pack).collect();
    format::write(path, solver.indexer.ending, &values, &packed)?;
    Ok(summary)
}

/// Counts the positions of a block, and notes their codes as used.
fn survey(solver: &Solver, block: Range<usize>, used: &[AtomicBool]) -> Summary {
    let mut summary = Summary::default();
    for index in block {
        let code = solver.entries.get(index);
        if code != ILLEGAL {
            summary.count(solver.indexer, index, solver.value(code));
            if !used[usize::from(code)].load(Relaxed) {
                used[usize::from(code)].store(true, Relaxed);
            }
        }
    }
    summary
}
