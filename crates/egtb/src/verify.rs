//! Checking every entry of a stored table against its successors.
//!
//! It shares no moves with the generator: they come from the engine's own move generator, and go
//! forwards only.

use std::path::Path;

use files::InFile;
use rayon::prelude::*;

use crate::format::BLOCK_LEN;
use crate::table::{Successors, Table};
use crate::{Distance, Ending, Error, Position, Progress, Summary, Value};

/// Checks that each legal position of a table in `folder` has the value of its best move. The
/// tables that its captures lead to are trusted. Each entry is one step of `progress`.
pub fn verify(ending: Ending, folder: &Path, progress: Progress) -> Result<Summary, Error> {
    let (table, successors) = (Table::load(ending, folder)?, Successors::load(ending, folder)?);
    let len = table.indexer.len();
    let verify_block = |block: usize| {
        let (mut summary, indexes) =
            (Summary::default(), block * BLOCK_LEN..len.min((block + 1) * BLOCK_LEN));
        for index in indexes.clone() {
            if let Some(value) = verify_entry(&table, &successors, index)? {
                summary.count(&table.indexer, index, value);
            }
        }
        progress(indexes.len() as u64);
        Ok::<_, String>(summary)
    };
    let summaries = (0..len.div_ceil(BLOCK_LEN)).into_par_iter().map(verify_block);
    let summary = summaries.try_reduce(Summary::default, |first, later| Ok(first.merge(later)));
    summary.in_file(&ending.path(folder))
}

/// The value at an index, unless its placement is illegal.
fn verify_entry(
    table: &Table,
    successors: &Successors,
    index: usize,
) -> Result<Option<Value>, String> {
    let board = table.indexer.node(index).board;
    let Some(position) = board.position() else { return Ok(None) };
    let probe = |later: &Position| Some(table.value(table.indexer.index_of_position(later, false)));

    let mut best = Value::Loss(Distance::mate(0));
    for &mv in &position.legal_moves() {
        let slot = board.slot_at(mv.from());
        best = best.max(if position.is_capture(mv) {
            successors.capture(&board, slot, mv.to())
        } else {
            let next = board.after(slot, mv.to());
            let next = table.value(table.indexer.index(&next.squares, next.turn));
            next.before_move(&position, mv, probe)
        });
    }
    match table.value(index) {
        stored if stored == best => Ok(Some(stored)),
        stored => {
            Err(format!("it has {stored} for {}, whose best move gives {best}", position.fen()))
        }
    }
}
