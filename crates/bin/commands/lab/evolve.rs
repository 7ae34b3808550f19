//! `evolve`: generations of self-play, training and a match.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Result, bail};
use clap::value_parser;
use protocol::Playable;
use trainer::{Evolution, Generation};

use super::{PipelineFlags, TablesFlag, deadline, for_game, load_network};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pipeline: PipelineFlags,

    /// Keeps the games and networks; best.nnue is the result. A run goes on from what is there
    #[arg(long, value_name = "FOLDER")]
    dir: PathBuf,

    /// Stop playing after this long, such as 20m or 8h
    #[arg(long, value_parser = deadline)]
    time: Instant,

    /// The network to improve on: a file, "embedded", or "seed" to start from nothing
    /// [default: what the run started from, or seed]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// The plies of self-play in the first generation; each later one plays a quarter more
    #[arg(long, value_name = "N", default_value_t = 300_000)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    plies: u64,

    /// Start no iteration of a move's search after this many nodes
    #[arg(long, value_name = "N", default_value_t = 150)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    nodes: u64,

    /// The pairs of games in which a new network must not clearly lose to the best so far
    #[arg(long, value_name = "N", default_value_t = 50)]
    #[arg(value_parser = value_parser!(u64).range(1..=1_000_000))]
    pairs: u64,

    /// The least number of hidden neurons, a multiple of 32. The network widens as the games grow
    #[arg(long, value_name = "N", default_value_t = 32)]
    width: usize,

    #[command(flatten)]
    tables: TablesFlag,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    arguments.pipeline.threads.start()?;
    for_game!(arguments.pipeline.game, evolve(arguments))
}

fn evolve<G: Playable>(arguments: &Arguments) -> Result<()> {
    let Arguments { plies: first_plies, nodes, pairs, time: deadline, .. } = *arguments;
    let (folder, least_width) = (arguments.dir.clone(), arguments.width);
    let tablebase = arguments.tables.open::<G>()?;
    let evolution =
        Evolution { folder, first_plies, nodes, pairs, least_width, tablebase, deadline };
    if arguments.from.iter().any(|from| files::are_same(from, &evolution.result_file())) {
        bail!("--from names the file that the run replaces; copy it out of the folder first");
    }
    let origin = arguments.from.as_deref().map(load_network::<G>).transpose()?;
    let bar = progress::share_bar();
    let on_progress = |generation: u32, stage, share: f32| {
        progress::set_share(&bar, share);
        bar.set_message(format!("generation {generation}: {stage:?}").to_lowercase());
    };
    while let Some(generation) = evolution.advance(origin.as_ref(), on_progress)? {
        bar.suspend(|| writeln!(io::stdout(), "{}", summary(&generation)))?;
    }
    Ok(())
}

fn summary(generation: &Generation) -> String {
    let Generation { number, positions, width, tally, is_kept, .. } = generation;
    let [losses, draws, wins] = tally.games;
    let elo = tally
        .estimate()
        .map(|estimate| format!(", Elo {:+.0} ± {:.0}", estimate.elo, estimate.elo_error));
    format!(
        "generation {number}: width {width} on {positions} positions, +{wins} ={draws} -{losses}{}: {}",
        elo.unwrap_or_default(),
        if *is_kept { "kept" } else { "dropped" },
    )
}
