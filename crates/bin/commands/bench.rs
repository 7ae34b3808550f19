//! `bench`: a fixed search whose node count is the engine's signature.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use core_bitboard::Game;
use search::{Limits, MAX_DEPTH, Searcher};

use crate::games::Frontend;

const HASH_MEGABYTES: usize = 16;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// How deep to search each position
    #[arg(default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
    depth: u32,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments) -> Result<()> {
    let mut searcher = Searcher::<G>::new(HASH_MEGABYTES)?;
    let (mut nodes, mut elapsed) = (0, Duration::ZERO);
    let mut out = io::stdout();
    for fen in G::BENCH_POSITIONS.lines() {
        searcher.new_game();
        let analysis = searcher.search(&Game::new(fen.parse()?), &Limits::depth(arguments.depth));
        nodes += analysis.nodes;
        elapsed += analysis.elapsed;
        writeln!(out, "{:>9}  {fen}", analysis.nodes)?;
    }
    Ok(writeln!(out, "{nodes} nodes {:.0} nps", nodes as f64 / elapsed.as_secs_f64())?)
}
