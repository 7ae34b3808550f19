//! Generating a table by retrograde analysis.
//!
//! First come the mates, a ply at a time. Among the positions that are left, a *trap* is a set that
//! one side can stay in only by perpetual check or chase. Each trap is a loss, from which the
//! analysis runs backwards again. When there is no trap left, the rest are draws.

mod entries;
mod retrograde;
mod store;
mod traps;

use std::path::Path;

use files::InFile;

use self::entries::Entries;
use self::retrograde::Solver;
use crate::format::TableFile;
use crate::index::{Indexer, MOST_ATTACKERS};
use crate::table::Successors;
use crate::{Ending, Error, Progress, Summary};

/// [`generate`] counts an entry when it is set up, when it is decided and when it is stored.
pub const STEPS_PER_ENTRY: u64 = 3;

/// Generates one table into `folder`, on rayon's threads, and replaces any that is there.
/// The smaller tables must be there already: see [`Ending::with_smaller`].
pub fn generate(ending: Ending, folder: &Path, progress: Progress) -> Result<Summary, Error> {
    let path = ending.path(folder);
    if !ending.has_index() {
        let limit = format!("it is too large: a table has at most {MOST_ATTACKERS} attackers");
        return Err(limit).in_file(&path);
    }
    let indexer = Indexer::new(ending);
    let entries = Entries::new(indexer.len()).in_file(&path)?;
    let mut solver = Solver::new(&indexer, entries, progress);
    solver.find_mates(&Successors::load(ending, folder)?).in_file(&path)?;
    solver.find_wins_by_rule().in_file(&path)?;
    store::store(&solver, &path)
}

/// Whether `folder` has an ending's table. It reads the whole file, and refuses a damaged one.
pub fn is_generated(ending: Ending, folder: &Path) -> Result<bool, Error> {
    let path = ending.path(folder);
    if !path.try_exists().in_file(&path)? {
        return Ok(false);
    }
    TableFile::open(&path, ending).and_then(|file| file.check_blocks()).in_file(&path)?;
    Ok(true)
}

/// About how many bytes it takes to generate or to verify a table. No smaller ending takes more.
pub fn memory_needed(ending: Ending) -> f64 {
    // Two bytes an entry. The smaller tables are dropped before the traps are searched and the
    // blocks packed, which have been seen to take up to 1.7 bytes more.
    let smaller: f64 = ending.successors().into_iter().map(Ending::entries).sum();
    let program = f64::from(16 << 20);
    2.0 * (ending.entries() + ending.entries().max(smaller)) + program
}
