//! Whole tables in memory, as generating and verifying need them.

use std::path::Path;

use files::InFile;
use rayon::prelude::*;

use crate::board::Board;
use crate::format::{BLOCK_LEN, TableFile};
use crate::index::Indexer;
use crate::{Ending, Error, Piece, Square, Value};

pub(crate) struct Table {
    pub(crate) indexer: Indexer,
    /// By symbol.
    pub(crate) values: Vec<Value>,
    /// By index. That of an illegal placement means nothing.
    pub(crate) symbols: Vec<u16>,
}

impl Table {
    pub(crate) fn load(ending: Ending, folder: &Path) -> Result<Self, Error> {
        let path = ending.path(folder);
        let file = TableFile::open(&path, ending).in_file(&path)?;
        let mut symbols = allocate(file.indexer.len()).in_file(&path)?;
        symbols.resize(file.indexer.len(), 0);
        let blocks = symbols.par_chunks_mut(BLOCK_LEN).enumerate();
        blocks.try_for_each(|(number, block)| file.read_block(number, block)).in_file(&path)?;
        Ok(Self { indexer: file.indexer, values: file.values, symbols })
    }

    #[inline]
    pub(crate) fn value(&self, index: usize) -> Value {
        self.values[usize::from(self.symbols[index])]
    }
}

/// An empty vector with room for a table.
pub(crate) fn allocate<T>(len: usize) -> Result<Vec<T>, &'static str> {
    let mut entries = Vec::new();
    entries.try_reserve_exact(len).map_err(|_| "there is too little memory for it")?;
    Ok(entries)
}

/// The tables that the captures of one ending lead to.
pub(crate) struct Successors {
    tables: Vec<Table>,
    /// By the captured piece's index: the place in `tables`, and whether to swap the colours.
    routes: [Option<(usize, bool)>; Piece::COUNT],
}

impl Successors {
    pub(crate) fn load(ending: Ending, folder: &Path) -> Result<Self, Error> {
        let tables = ending.successors().into_iter().map(|smaller| Table::load(smaller, folder));
        let tables = tables.collect::<Result<Vec<_>, _>>()?;
        let mut routes = [None; Piece::COUNT];
        for piece in ending.kinds() {
            routes[piece.index()] = ending.without(piece).and_then(|(smaller, swapped)| {
                Some((tables.iter().position(|table| table.indexer.ending == smaller)?, swapped))
            });
        }
        Ok(Self { tables, routes })
    }

    /// The value of a legal capture, for the side that makes it.
    #[inline]
    pub(crate) fn capture(&self, board: &Board, slot: usize, to: Square) -> Value {
        let victim = board.slot_at(to);
        let Some((table, swapped)) = self.routes[board.pieces[victim].index()] else {
            return Value::Draw;
        };
        let (table, after) = (&self.tables[table], board.after(slot, to));
        let left = after.placed().enumerate().filter(|&(slot, _)| slot != victim);
        let index = table.indexer.index_of(left.map(|(_, placed)| placed), after.turn, swapped);
        table.value(index).before_capture()
    }
}
