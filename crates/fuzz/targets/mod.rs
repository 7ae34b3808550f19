//! A fuzz target for each thing that Twinrook parses. Any input may be refused; what is accepted is
//! put to use. A panic or a hang is a finding.

mod binary;
mod state;
mod tables;
mod text;

use std::path::PathBuf;

use tempfile::TempDir;

/// One kind of input.
pub(crate) struct Target {
    /// As `scripts/fuzz.sh` takes it.
    pub(crate) name: &'static str,
    /// Returns whether the input was accepted.
    pub(crate) run: fn(&[u8]) -> bool,
    /// Sound inputs, to start from.
    pub(crate) seeds: fn() -> Vec<Vec<u8>>,
}

/// Every target.
pub(crate) static TARGETS: [Target; 13] = [
    text::POSITION,
    text::PROTOCOL,
    text::GAME_FILE,
    text::LIBRARY,
    binary::BOOK,
    binary::NETWORK,
    binary::POLICY,
    binary::TABLEBASE,
    tables::ENDGAME_TABLE,
    binary::SELF_PLAY,
    state::TRAINING,
    state::PERFT,
    state::MATCH,
];

/// An input on disk, for a reader that takes a path.
struct Scratch {
    folder: TempDir,
    path: PathBuf,
}

impl Scratch {
    fn new(name: &str, bytes: &[u8]) -> Self {
        let folder = tempfile::tempdir().expect("there is a folder for scratch files");
        let path = folder.path().join(name);
        std::fs::write(&path, bytes).expect("a scratch file can be written");
        Self { folder, path }
    }
}

/// Appends the checksum, which a fuzzer would never find, so that it reaches what lies behind.
fn sealed(bytes: &[u8]) -> Vec<u8> {
    files::with_checksum(bytes.to_vec())
}

fn unsealed(bytes: &[u8]) -> Vec<u8> {
    bytes[..bytes.len() - files::CHECKSUM_BYTES].to_vec()
}

fn texts(seeds: &[&str]) -> Vec<Vec<u8>> {
    seeds.iter().map(|seed| seed.as_bytes().to_vec()).collect()
}
