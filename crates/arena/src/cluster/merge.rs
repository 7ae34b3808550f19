//! Putting the shards of a job together.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::receipt::Receipt;
use super::{Task, file_of};
use crate::Error;

/// The most missing or repeated shards that an error names.
const MOST_NAMED: usize = 20;

/// The result of a whole job.
#[derive(Clone, Debug)]
pub enum Merged {
    /// The sums of the shards' counts.
    Perft(PerftCounts),
    /// The number of plies that were played.
    SelfPlay(u64),
    /// A match, for a [`crate::Report`].
    Match {
        /// The shards' PGN files.
        files: Vec<PathBuf>,
        /// The command that played them.
        command: Vec<String>,
    },
}

/// What `perft --json` prints that can be summed. The figures of `--stats` and `--divide` are there
/// if they were asked for.
#[derive(Clone, Debug, Default, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`docs/perft.md` describes them")]
pub struct PerftCounts {
    pub nodes: u128,
    pub captures: Option<u128>,
    pub en_passant: Option<u128>,
    pub castles: Option<u128>,
    pub promotions: Option<u128>,
    pub checks: Option<u128>,
    pub mates: Option<u128>,
    #[serde(default)]
    pub divide: BTreeMap<String, u128>,
}

impl PerftCounts {
    fn plus(mut self, other: Self) -> Self {
        let sum = |a: Option<u128>, b: Option<u128>| b.map(|b| b.saturating_add(a.unwrap_or(0)));
        for (mv, nodes) in other.divide {
            let total = self.divide.entry(mv).or_default();
            *total = total.saturating_add(nodes);
        }
        Self {
            nodes: self.nodes.saturating_add(other.nodes),
            captures: sum(self.captures, other.captures),
            en_passant: sum(self.en_passant, other.en_passant),
            castles: sum(self.castles, other.castles),
            promotions: sum(self.promotions, other.promotions),
            checks: sum(self.checks, other.checks),
            mates: sum(self.mates, other.mates),
            divide: self.divide,
        }
    }
}

/// The result of the job whose shards are in a folder, if each is there exactly once.
pub fn merge(folder: &Path) -> Result<Merged, Error> {
    let receipts = Receipt::read_all(folder)?;
    let refuse = |cause: &str| Error::Cluster(format!("{}: {cause}", folder.display()));
    let first = receipts.first().ok_or_else(|| refuse("it holds no finished shard"))?;
    let (shards, mut times) = (first.shard.count(), HashMap::<u64, u64>::new());
    for receipt in &receipts {
        if (receipt.shard.count(), &receipt.command) != (shards, &first.command) {
            return Err(refuse("it holds finished shards of more than one job"));
        }
        *times.entry(receipt.shard.index()).or_default() += 1;
    }
    let fault = |index: u64| match times.get(&index) {
        Some(1) => None,
        Some(_) => Some(format!("shard {index}/{shards} is repeated")),
        None => Some(format!("shard {index}/{shards} is missing")),
    };
    let faults: Vec<String> = (1..=shards).filter_map(fault).take(MOST_NAMED).collect();
    if !faults.is_empty() {
        return Err(refuse(&faults.join(", ")));
    }

    let damaged =
        |receipt: &Receipt| refuse(&format!("shard {} has a damaged receipt", receipt.shard));
    Ok(match Task::of(&first.command)? {
        Task::Perft => {
            Merged::Perft(receipts.iter().try_fold(PerftCounts::default(), |sum, it| {
                Ok::<_, Error>(sum.plus(serde_json::from_str(&it.output).map_err(|_| damaged(it))?))
            })?)
        }
        Task::SelfPlay => Merged::SelfPlay(receipts.iter().try_fold(0, |sum: u64, it| {
            let plies = it.output.strip_suffix(" plies").and_then(|rest| rest.rsplit(' ').next());
            let plies = plies.and_then(|plies| plies.parse().ok()).ok_or_else(|| damaged(it))?;
            Ok::<_, Error>(sum.saturating_add(plies))
        })?),
        Task::Match => {
            let files = (1..=shards).map(|index| file_of(folder, index, "pgn")).collect();
            Merged::Match { files, command: first.command.clone() }
        }
    })
}
