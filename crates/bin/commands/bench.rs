//! `bench`: a fixed search whose node count is the engine's signature.

use std::io::{self, Write};

use anyhow::Result;
use search::{Bench, MAX_DEPTH, Searchable};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// How deep to search each position
    #[arg(default_value_t = Bench::DEPTH)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_DEPTH)))]
    depth: u32,
}

pub(crate) fn run<G: Searchable>(arguments: &Arguments) -> Result<()> {
    let mut out = io::stdout();
    let total = Bench::run::<G>(arguments.depth, |fen, nodes| writeln!(out, "{nodes:>9}  {fen}"))?;
    Ok(writeln!(out, "{total}")?)
}
