//! `perft`: counts move sequences, on all cores.

mod against;
mod checkpoint;
mod count;
mod plan;
mod suite;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use arena::Shard;
use clap::value_parser;
use core_bitboard::perft::{MAX_DEPTH, Method, Perft};

use super::position::PositionFlags;
use super::threads::Threads;
use crate::games::Frontend;

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// The length of the sequences, in plies; with --suite, the deepest count to check
    #[arg(required_unless_present = "suite", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(..=i64::from(MAX_DEPTH)))]
    depth: Option<u32>,

    #[command(flatten)]
    position: PositionFlags<G>,

    /// Also give the count under each move
    #[arg(long)]
    divide: bool,

    /// Also count captures, en passant, castles, promotions, checks and mates (this makes every leaf)
    #[arg(long)]
    stats: bool,

    /// How the last plies are counted
    #[arg(long, value_enum, default_value_t = MethodName::Pass)]
    method: MethodName,

    #[command(flatten)]
    threads: Threads,

    /// Remember counts in a table of this size
    #[arg(long, value_name = "MB", default_value_t = 0)]
    #[arg(value_parser = value_parser!(u32).range(..=1 << 20))]
    hash: u32,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,

    /// Keep finished parts in this file, and go on from those that it has
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,

    /// Count only the Ith of N shares, which add up to the whole
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE)]
    shard: Shard,

    /// Find the position in which this UCI engine's "go perft" differs from ours, and exit with 1
    #[arg(long, value_name = "ENGINE", conflicts_with_all = ["divide", "stats", "checkpoint", "shard"])]
    against: Option<PathBuf>,

    /// Check every count of a file of lines like "FEN ;D1 20 ;D2 400", and exit with 1 on a mismatch
    #[arg(long, value_name = "FILE.epd")]
    #[arg(conflicts_with_all = ["fen", "moves", "divide", "stats", "checkpoint", "shard", "against"])]
    suite: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum MethodName {
    /// Make every leaf
    Plain,
    /// Count the moves of the last ply without making them
    Bulk,
    /// Count the last two plies from the replies to a pass
    Pass,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    arguments.threads.start()?;
    let method = match arguments.method {
        MethodName::Plain => Method::Plain,
        MethodName::Bulk => Method::Bulk,
        MethodName::Pass => Method::Pass,
    };
    let perft = Perft::default()
        .with_method(method)
        .with_hash(arguments.hash as usize)
        .with_context(|| format!("cannot allocate {} MB of hash", arguments.hash))?;
    let depth = arguments.depth.unwrap_or(MAX_DEPTH);
    match (&arguments.suite, &arguments.against) {
        (Some(path), _) => suite::check::<G>(&perft, path, depth, arguments.json),
        (_, Some(engine)) => against::compare(&perft, engine, depth, arguments),
        _ => count::run(&perft, depth, arguments).map(|()| ExitCode::SUCCESS),
    }
}
