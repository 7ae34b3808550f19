//! `perft`: counts move sequences, on all cores.

mod plan;
mod suite;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::{Context, Result};
use clap::value_parser;
use core_bitboard::cpu::Cpu;
use core_bitboard::perft::{MAX_DEPTH, Perft};
use serde_json::json;

use super::position::PositionFlags;
use super::threads::Threads;
use crate::games::Frontend;
use crate::progress;
use plan::Plan;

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

    #[command(flatten)]
    threads: Threads,

    /// Remember counts in a table of this size
    #[arg(long, value_name = "MB", default_value_t = 0, value_parser = value_parser!(u32).range(..=1 << 20))]
    hash: u32,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,

    /// Check every count of a file of lines like "FEN ;D1 20 ;D2 400", and exit with 1 on a mismatch
    #[arg(long, value_name = "FILE.epd", conflicts_with_all = ["fen", "moves", "divide"])]
    suite: Option<PathBuf>,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    arguments.threads.start()?;
    let perft = Perft::default()
        .with_hash(arguments.hash as usize)
        .with_context(|| format!("cannot allocate {} MB of hash", arguments.hash))?;
    let depth = arguments.depth.unwrap_or(MAX_DEPTH);
    match &arguments.suite {
        Some(path) => suite::check::<G>(&perft, path, depth, arguments.json),
        None => count(&perft, depth, arguments).map(|()| ExitCode::SUCCESS),
    }
}

fn count<G: Frontend>(perft: &Perft, depth: u32, arguments: &Arguments<G>) -> Result<()> {
    let position = *arguments.position.game()?.position();
    let began = Instant::now();
    let plan = Plan::new(&position, depth);
    let counts = plan.count(perft, &progress::bar(plan.len() as u64));
    let seconds = began.elapsed().as_secs_f64();

    let nodes: u128 = counts.iter().sum();
    let nps = (nodes as f64 / seconds.max(1e-9)) as u64;
    let (threads, cpu) = (rayon::current_num_threads(), Cpu::current().to_string());
    let mut divided: Vec<(String, u128)> = plan
        .by_first_move(&counts)
        .map(|(mv, count)| (mv.text(arguments.position.coordinates()), count))
        .collect();
    divided.sort();

    let mut out = io::stdout().lock();
    if arguments.json {
        let mut object = json!({
            "nodes": nodes, "depth": depth, "seconds": seconds, "nps": nps, "threads": threads, "cpu": cpu,
            "hash": arguments.hash, "fen": position.fen(),
        });
        if arguments.divide {
            object["divide"] = divided.into_iter().map(|(mv, count)| (mv, json!(count))).collect();
        }
        return Ok(writeln!(out, "{object}")?);
    }
    if arguments.divide {
        divided.iter().try_for_each(|(mv, count)| writeln!(out, "{mv}: {count}"))?;
        writeln!(out)?;
    }
    writeln!(
        out,
        "{nodes} nodes at depth {depth} in {seconds:.3} s, {:.1} million a second",
        nps as f64 / 1e6
    )?;
    Ok(writeln!(out, "threads {threads}, hash {} MB, cpu {cpu}", arguments.hash)?)
}
