//! The subcommands of `twinrook-lab`.

pub(crate) mod average;
pub(crate) mod book;
pub(crate) mod check;
pub(crate) mod cluster;
pub(crate) mod datagen;
pub(crate) mod evolve;
pub(crate) mod matches;
pub(crate) mod policy;
pub(crate) mod tables;
pub(crate) mod train;
pub(crate) mod wdl;

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use nnue::{Features, Network};
use protocol::Playable;
use search::Tablebase;

use super::threads::Threads;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum GameName {
    Chess,
    Xiangqi,
}

/// Calls a function that is generic over the game.
macro_rules! for_game {
    ($game:expr, $function:ident($($argument:expr),*)) => {
        match $game {
            $crate::commands::lab::GameName::Chess => $function::<core_bitboard::Chess>($($argument),*),
            $crate::commands::lab::GameName::Xiangqi => $function::<core_bitboard::Xiangqi>($($argument),*),
        }
    };
}
use for_game;

/// The flags of every step of the training pipeline.
#[derive(clap::Args)]
struct PipelineFlags {
    /// The game
    #[arg(long)]
    game: GameName,

    #[command(flatten)]
    threads: Threads,
}

/// The flag of the steps that can use exact results.
#[derive(clap::Args)]
struct TablesFlag {
    /// Take exact results from the Syzygy or xiangqi tables in these folders, separated as in PATH
    #[arg(long, value_name = "FOLDERS")]
    tables: Option<String>,
}

impl TablesFlag {
    fn open<G: Playable>(&self) -> Result<Option<Arc<dyn Tablebase<G>>>> {
        let Some(folders) = &self.tables else { return Ok(None) };
        let opened = G::open_tablebase(folders);
        if let Some(error) = opened.errors.first() {
            bail!("cannot use the tablebase {error}");
        }
        opened.tablebase.with_context(|| format!("{folders} has no {} tables", G::NAME)).map(Some)
    }
}

/// A network file, or one of the words `embedded` and `seed`.
fn load_network<G: Features>(path: &Path) -> Result<Network<G>> {
    match path.to_str() {
        Some("embedded") => Ok(Network::embedded()),
        Some("seed") => Ok(Network::seed()),
        _ => Network::load(path).with_context(|| path.display().to_string()),
    }
}

/// The file that [`load_network`] reads, if any.
fn network_file(path: &Path) -> Option<&Path> {
    Some(path).filter(|path| !matches!(path.to_str(), Some("embedded" | "seed")))
}

/// Reads a time such as `90s`, `20m` or `1.5h`, as the moment that long from now.
fn deadline(text: &str) -> Result<Instant, &'static str> {
    let units = [('s', 1.0), ('m', 60.0), ('h', 3600.0)];
    let seconds = units
        .into_iter()
        .find_map(|(unit, seconds)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * seconds));
    let duration = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .and_then(|duration| Instant::now().checked_add(duration))
        .ok_or("expected a time such as 90s, 20m or 1.5h")
}
