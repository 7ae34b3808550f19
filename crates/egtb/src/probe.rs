//! Looking positions up in folders of tables.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::{fmt, fs, mem};

use files::InFile;

use crate::ending::EXTENSION;
use crate::format::{BLOCK_LEN, FormatError, TableFile};
use crate::{Ending, Error, Move, Position, Value};

/// The most blocks that are kept unpacked: 64 MiB.
const CACHED_BLOCKS: usize = 4096;

/// A file up to this size is checked whole at its first probe. For a larger one that would stall
/// a search, so each block is checked only when it is read.
const CHECKED_AT_ONCE: u64 = 32 << 20;

/// The tables in some folders, for any number of threads. A file is opened at its first probe.
#[derive(Default)]
pub struct Tables {
    listed: HashMap<Ending, Listed>,
    most_pieces: usize,
    cache: Vec<Mutex<CachedBlock>>,
    errors: Mutex<Vec<Error>>,
}

struct Listed {
    path: PathBuf,
    number: usize,
    file: OnceLock<Option<TableFile>>,
    refused: AtomicBool,
}

#[derive(Default)]
struct CachedBlock {
    /// The numbers of the table and of the block.
    key: Option<(usize, usize)>,
    symbols: Vec<u16>,
}

impl Tables {
    /// Lists the tables in `folders`, of which the first to have an ending is used. The errors are
    /// the folders that cannot be read, and the tables whose names are not an ending's.
    pub fn open(folders: impl IntoIterator<Item = impl AsRef<Path>>) -> (Self, Vec<Error>) {
        let (mut tables, mut errors) = (Self::default(), Vec::new());
        for folder in folders {
            match table_paths(folder.as_ref()) {
                Ok(paths) => errors.extend(paths.iter().filter_map(|path| tables.add(path).err())),
                Err(error) => errors.push(error),
            }
        }
        if tables.files() > 0 {
            tables.cache.resize_with(CACHED_BLOCKS, Mutex::default);
        }
        (tables, errors)
    }

    fn add(&mut self, path: &Path) -> Result<(), Error> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let ending = name.parse::<Ending>().map_err(|error| format!("it is misnamed: {error}"));
        let (ending, number) = (ending.in_file(path)?, self.files());
        let (file, refused) = Default::default();
        self.listed.entry(ending).or_insert(Listed { path: path.into(), number, file, refused });
        self.most_pieces = self.most_pieces.max(ending.pieces());
        Ok(())
    }

    /// The number of tables.
    pub fn files(&self) -> usize {
        self.listed.len()
    }

    /// The most pieces in any table, generals included.
    pub fn most_pieces(&self) -> usize {
        self.most_pieces
    }

    /// The files that probes have refused since the last call. Each is reported once, and is not
    /// used again.
    pub fn take_errors(&self) -> Vec<Error> {
        mem::take(&mut lock(&self.errors))
    }

    /// The value of a position, if a sound table has it. With no more than
    /// [`most_pieces`](Self::most_pieces), a position without attackers is a draw and needs none.
    ///
    /// To choose a move, use [`probe_moves`](Self::probe_moves): in a win by rule, the values
    /// after the moves do not tell which of them make progress.
    pub fn probe(&self, position: &Position) -> Option<Value> {
        if position.occupied().len() > self.most_pieces {
            return None;
        }
        if position.is_insufficient_material() {
            return Some(Value::Draw);
        }
        let (ending, swapped) = Ending::of(position);
        let listed = self.listed.get(&ending).filter(|listed| !listed.refused.load(Relaxed))?;
        let open = || self.unless_refused(listed, open_checked(&listed.path, ending));
        let file = listed.file.get_or_init(open).as_ref()?;

        let index = file.indexer.index_of_position(position, swapped);
        let symbol = self.unless_refused(listed, self.symbol(listed.number, file, index))?;
        Some(file.values[usize::from(symbol)])
    }

    /// Every legal move with its value for the mover, best first, if the tables have them all.
    ///
    /// A distance counts the move itself, so the best value is the position's. A winner who keeps
    /// to moves of that value mates, or wins any repetition.
    pub fn probe_moves(&self, position: &Position) -> Option<Vec<(Move, Value)>> {
        self.probe(position)?;
        let valued = |mv| {
            let next = self.probe(&position.after(mv))?;
            Some((mv, next.before_move(position, mv, |later| self.probe(later))))
        };
        let mut moves =
            position.legal_moves().into_iter().map(valued).collect::<Option<Vec<_>>>()?;
        moves.sort_by_key(|&(_, value)| Reverse(value));
        // The table may have been refused on the way.
        self.probe(position).map(|_| moves)
    }

    fn symbol(&self, table: usize, file: &TableFile, index: usize) -> Result<u16, FormatError> {
        let block = index / BLOCK_LEN;
        // A prime near the golden section of the cache spreads the tables' first blocks.
        let mut cached = lock(&self.cache[(table * 2531 + block) % CACHED_BLOCKS]);
        if cached.key != Some((table, block)) {
            cached.key = None;
            cached.symbols.resize(BLOCK_LEN.min(file.indexer.len() - block * BLOCK_LEN), 0);
            file.read_block(block, &mut cached.symbols)?;
            cached.key = Some((table, block));
        }
        Ok(cached.symbols[index % BLOCK_LEN])
    }

    fn unless_refused<T>(&self, listed: &Listed, result: Result<T, FormatError>) -> Option<T> {
        let refuse = |error| {
            if !listed.refused.swap(true, Relaxed) {
                lock(&self.errors).push(error);
            }
        };
        result.in_file(&listed.path).map_err(refuse).ok()
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.listed.values().map(|listed| &listed.path)).finish()
    }
}

fn table_paths(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let entries = fs::read_dir(folder).in_file(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<std::io::Result<Vec<_>>>().in_file(folder)?;
    // macOS puts a hidden `._` file beside each one that it copies to a foreign disk.
    paths.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
            && path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
    });
    paths.sort();
    Ok(paths)
}

fn open_checked(path: &Path, ending: Ending) -> Result<TableFile, FormatError> {
    let file = TableFile::open(path, ending)?;
    if file.bytes <= CHECKED_AT_ONCE {
        file.check_blocks()?;
    }
    Ok(file)
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
