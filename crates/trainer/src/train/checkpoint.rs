//! A training run's state after an epoch, from which it goes on exactly.

use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::Path;

use core_bitboard::Rules;
use files::{Error, Format, InFile};

use super::parameters::Parameters;

const FORMAT: Format = Format { magic: b"TWRKCKPT", version: 2, name: "training checkpoint" };
/// Above the checkpoint of the widest network, so that a huge file is never read whole.
const MOST_BYTES: u64 = 32 << 20;

/// `run` identifies the settings and the data.
pub(super) fn save<G: Rules>(
    path: &Path,
    run: u32,
    epochs_done: u32,
    parameters: &Parameters,
) -> Result<(), Error> {
    let mut bytes = FORMAT.header(G::NAME);
    bytes.extend([run, epochs_done].into_iter().flat_map(u32::to_le_bytes));
    bytes.extend(
        parameters.state.iter().flatten().flat_map(|block| block.0).flat_map(f32::to_le_bytes),
    );
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    files::replace(path, &bytes)
}

/// Restores the parameters if there is a checkpoint, and returns the number of epochs done.
pub(super) fn load<G: Rules>(
    path: &Path,
    run: u32,
    parameters: &mut Parameters,
) -> Result<u32, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(0),
        read => {
            read.in_file(path).and_then(|_| restore::<G>(&bytes, run, parameters).in_file(path))
        }
    }
}

fn restore<G: Rules>(bytes: &[u8], run: u32, parameters: &mut Parameters) -> Result<u32, String> {
    let is_sound =
        |checksum: [u8; 4]| crc32fast::hash(&bytes[..bytes.len() - 4]).to_le_bytes() == checksum;
    let (version, body) = FORMAT.body(bytes, G::NAME).map_err(|error| error.to_string())?;
    let (saved_run, epochs_done, numbers) = match body.as_chunks() {
        ([run, epochs, numbers @ .., checksum], []) if is_sound(*checksum) => {
            (run, epochs, numbers)
        }
        _ => return Err("it is damaged or cut short".to_owned()),
    };
    // Version 1 has no rows for patterns, so they start from nothing.
    let absent = if version == 1 { parameters.layout.pattern_rows() } else { 0..0 };
    if u32::from_le_bytes(*saved_run) != run
        || numbers.len() != 3 * (parameters.blocks() - absent.len()) * super::block::LANES
    {
        return Err(
            "it belongs to a run with other data or settings; delete it to start afresh".to_owned()
        );
    }
    let targets = (parameters.state.iter_mut().flat_map(|blocks| blocks.iter_mut().enumerate()))
        .filter(|(index, _)| !absent.contains(index))
        .flat_map(|(_, block)| &mut block.0);
    targets.zip(numbers).for_each(|(target, number)| *target = f32::from_le_bytes(*number));
    Ok(u32::from_le_bytes(*epochs_done))
}
