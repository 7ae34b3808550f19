//! The state of training after an epoch, from which it goes on exactly.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use core_bitboard::{Chess, Rules};
use files::{Error, Format, HEADER_BYTES, InFile};
use nnue::{Architecture, Features, LANES, Table};

use super::block::Block;
use super::optimiser::Optimiser;

const FORMAT: Format = Format { magic: b"TWRKCKPT", version: 3, name: "training checkpoint" };
/// Above the checkpoint of the widest network, so that a huge file is never read whole.
const MOST_BYTES: u64 = 128 << 20;
const DAMAGED: &str = "it is damaged or cut short";
pub(super) const OF_ANOTHER_RUN: &str =
    "it belongs to a run with other data or settings; delete it to start afresh";

/// Where a run has got to.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// Identifies what is being learnt.
    pub(super) run: u32,
    pub(super) epochs: u32,
}

pub(super) fn save<G: Features>(
    path: &Path,
    Progress { run, epochs }: Progress,
    optimiser: &Optimiser<G>,
) -> Result<(), Error> {
    let Optimiser { layout, values, means, squares, anchor, average, steps } = optimiser;
    let mut bytes = FORMAT.header(G::NAME);
    let words = [run, epochs].into_iter().chain(layout.architecture.to_words()).chain([*steps]);
    bytes.extend(words.flat_map(u32::to_le_bytes));
    let blocks = [values, means, squares, anchor, average].into_iter().flatten();
    bytes.extend(blocks.flat_map(|block| block.0).flat_map(f32::to_le_bytes));
    files::replace(path, files::with_checksum(bytes))
}

/// Reads the checkpoint, if there is one. Versions 1 and 2 store neither the architecture nor the
/// anchor, and take them from `fresh`, the state in which the run began.
pub(super) fn load<G: Features>(
    path: &Path,
    fresh: &Optimiser<G>,
) -> Result<Option<(Progress, Optimiser<G>)>, Error> {
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.in_file(path)?,
    };
    // A file of another kind is refused before it takes any memory.
    let mut bytes = Vec::new();
    (&file).take(HEADER_BYTES as u64).read_to_end(&mut bytes).in_file(path)?;
    FORMAT.body(&bytes, G::NAME).in_file(path)?;
    file.take(MOST_BYTES).read_to_end(&mut bytes).in_file(path)?;
    parse(&bytes, fresh).map(Some).in_file(path)
}

fn parse<G: Features>(
    bytes: &[u8],
    fresh: &Optimiser<G>,
) -> Result<(Progress, Optimiser<G>), String> {
    let contents = files::verified(bytes).ok_or(DAMAGED)?;
    let (version, body) = FORMAT.body(contents, G::NAME).map_err(|error| error.to_string())?;
    let ([run, epochs, words @ ..], []) = body.as_chunks() else { return Err(DAMAGED.to_owned()) };
    let optimiser = if version == FORMAT.version {
        current(words)?
    } else {
        migrated(version, words, fresh).ok_or(OF_ANOTHER_RUN)?
    };
    let [run, epochs] = [*run, *epochs].map(u32::from_le_bytes);
    Ok((Progress { run, epochs }, optimiser))
}

fn current<G: Features>(words: &[[u8; 4]]) -> Result<Optimiser<G>, String> {
    let (header, numbers) = words.split_first_chunk::<4>().ok_or(DAMAGED)?;
    let [architecture @ .., steps] = header.map(u32::from_le_bytes);
    let architecture = Architecture::from_words(architecture).map_err(|it| it.to_string())?;
    let mut optimiser = Optimiser { steps, ..Optimiser::zeroed(architecture) };
    let Optimiser { values, means, squares, anchor, average, .. } = &mut optimiser;
    fill(&mut [values, means, squares, anchor, average], numbers).ok_or(DAMAGED)?;
    Ok(optimiser)
}

/// These versions have three runs of numbers, without shared output rows. Only version 2 of chess
/// has patterns, the basic ones.
fn migrated<G: Features>(
    version: u32,
    numbers: &[[u8; 4]],
    fresh: &Optimiser<G>,
) -> Option<Optimiser<G>> {
    let architecture = fresh.layout.architecture;
    let has_patterns = version == 2 && G::NAME == Chess::NAME;
    let mut old = Optimiser::zeroed(if has_patterns {
        architecture.with_basic_patterns()
    } else {
        architecture.without_patterns()
    });
    let end = old.layout.shared_outputs.start;
    fill(&mut [&mut old.values[..end], &mut old.means[..end], &mut old.squares[..end]], numbers)?;

    let mut new = Optimiser { anchor: fresh.anchor.clone(), ..Optimiser::zeroed(architecture) };
    new.layout.copy(&mut new.values, &old.layout, &old.values);
    new.layout.copy(&mut new.means, &old.layout, &old.means);
    new.layout.copy(&mut new.squares, &old.layout, &old.squares);
    // The shared rows start from nothing, so the buckets' own rows must not decay.
    let outputs = architecture.rows(Table::Outputs).all();
    new.anchor[outputs.clone()].copy_from_slice(&new.values[outputs]);
    Some(new)
}

/// Reads the numbers into the runs of blocks, if there are just enough.
fn fill(runs: &mut [&mut [Block]], numbers: &[[u8; 4]]) -> Option<()> {
    let blocks: usize = runs.iter().map(|run| run.len()).sum();
    let targets = runs.iter_mut().flat_map(|run| run.iter_mut()).flat_map(|block| &mut block.0);
    targets.zip(numbers).for_each(|(target, number)| *target = f32::from_le_bytes(*number));
    (numbers.len() == blocks * LANES).then_some(())
}
