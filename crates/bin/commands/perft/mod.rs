//! `perft`: counts move sequences, on all cores.

mod print;
mod suite;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use arena::PerftEngine;
use clap::value_parser;
use core_bitboard::Coordinates;
use indicatif::ProgressBar;
use perft::{Comparison, Job, MAX_DEPTH, Method, Perft, Progress, Shard};

use super::game_files::Reader;
use super::position::PositionFlags;
use super::threads::Threads;
use crate::games::Frontend;
use crate::progress;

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

    /// Find the position in which this UCI engine's "go perft" differs from ours, and exit with 1.
    /// Quote it with its arguments, if it has any. With --suite, compare each line's position
    #[arg(long, value_name = "ENGINE", conflicts_with_all = ["divide", "stats", "checkpoint", "shard"])]
    against: Option<PathBuf>,

    /// Check every count of a file of lines like "FEN ;D1 20 ;D2 400", and exit with 1 on a mismatch
    #[arg(long, value_name = "FILE.epd")]
    #[arg(conflicts_with_all = ["fen", "moves", "divide", "stats", "checkpoint", "shard"])]
    suite: Option<PathBuf>,

    #[command(flatten)]
    reader: Reader,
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
    let is_right = match (&arguments.suite, &arguments.against) {
        (Some(path), _) => suite::check(&perft, path, depth, arguments)?,
        (_, Some(engine)) => compare(&perft, engine, depth, arguments)?,
        _ => return count(&perft, depth, arguments).map(|()| ExitCode::SUCCESS),
    };
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn count<G: Frontend>(perft: &Perft, depth: u32, arguments: &Arguments<G>) -> Result<()> {
    let position = *arguments.position.game()?.position();
    let mut job = Job::new(position, depth).with_shard(arguments.shard);
    if arguments.stats {
        job = job.with_stats();
    }
    if arguments.divide {
        job = job.with_divide(arguments.position.coordinates());
    }
    if let Some(path) = &arguments.checkpoint {
        job = job.with_checkpoint(path);
    }
    let report = job.run(perft, shown_on(progress::bar(0)))?;
    if arguments.json {
        return print_json(&report);
    }
    Ok(print::report(&mut io::stdout().lock(), &report)?)
}

/// Returns whether the other engine agrees.
fn compare<G: Frontend>(
    perft: &Perft,
    command: &Path,
    depth: u32,
    arguments: &Arguments<G>,
) -> Result<bool> {
    ensure!(depth > 0, "--against needs a depth of at least 1");
    let game = arguments.position.game()?;
    let mut engine = start_engine(command, arguments)?;
    let comparison = perft::compare(
        perft,
        game,
        depth,
        engine.coordinates(),
        |game, depth, nodes| engine.divide(game, depth, nodes),
        shown_on(progress::bar(0)),
    )?;
    if arguments.json {
        print_json(&comparison)?;
    } else {
        print::comparison(&mut io::stdout().lock(), command, &comparison)?;
    }
    Ok(matches!(comparison, Comparison::Agrees { .. }))
}

fn start_engine<G: Frontend>(command: &Path, arguments: &Arguments<G>) -> Result<PerftEngine<G>> {
    Ok(PerftEngine::start(command, arguments.position.coordinates() == Coordinates::Chess960)?)
}

fn print_json(report: &impl serde::Serialize) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(report)?)?)
}

/// Moves a bar, which vanishes with the returned function.
fn shown_on(bar: ProgressBar) -> impl Fn(Progress) + Sync {
    move |Progress { done, total, .. }| {
        // What a checkpoint had, or an earlier depth, says nothing of the time left.
        let is_start = done == 0 || bar.length() != Some(total);
        bar.set_length(total);
        bar.set_position(done);
        if is_start {
            bar.reset_eta();
        }
    }
}
