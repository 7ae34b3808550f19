//! What a finished shard leaves. `docs/formats.md` describes the file.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use files::{Error, InFile, Kind, Shard};

const MAGIC: &str = "TWRKSHARD";
const VERSION: &str = "1";
/// Above the results of a match of a thousand engines.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Receipt {
    pub(super) shard: Shard,
    pub(super) command: Vec<String>,
    pub(super) output: String,
}

impl Receipt {
    pub(super) const KIND: Kind =
        Kind { name: "a shard's receipt", begins: |head| head.starts_with(MAGIC.as_bytes()) };

    /// Reads a receipt, which may have come from another kind of machine.
    fn parse(text: &str) -> Option<Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let mut lines = lines.filter(|line| !line.is_empty());
        let [MAGIC, VERSION, shard] = lines.next()?.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        let command = serde_json::from_str(lines.next()?).ok()?;
        Some(Self { shard: shard.parse().ok()?, command, output: lines.next_back()?.to_owned() })
    }

    pub(super) fn read_all(folder: &Path) -> Result<Vec<Self>, Error> {
        let entries = fs::read_dir(folder).in_file(folder)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<std::io::Result<Vec<PathBuf>>>().in_file(folder)?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "done"));
        paths.sort();
        let read = |path: &PathBuf| {
            let mut bytes = Vec::new();
            File::open(path)
                .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
                .in_file(path)?;
            Self::parse(&String::from_utf8_lossy(&bytes))
                .ok_or(format!(
                    "it is cut short, or is not a receipt that starts with {MAGIC} {VERSION}"
                ))
                .in_file(path)
        };
        paths.iter().map(read).collect()
    }

    pub(super) fn write(&self, path: &Path) -> Result<(), Error> {
        let command = serde_json::to_string(&self.command).in_file(path)?;
        files::replace(
            path,
            format!("{MAGIC} {VERSION} {}\n{command}\n{}", self.shard, self.output),
        )
    }
}
