//! `datagen`: self-play games for training.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use files::{Guard, Kind, Shard};
use protocol::Playable;
use trainer::SelfPlay;

use super::{PipelineFlags, TablesFlag, deadline, for_game, load_network, network_file};
use crate::launch::one_line;
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pipeline: PipelineFlags,

    /// The file to append to
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Stop when the file holds this many plies
    #[arg(long, value_name = "N", required_unless_present = "time")]
    plies: Option<u64>,

    /// Stop after this long, such as 20m or 1.5h
    #[arg(long, value_parser = deadline)]
    time: Option<Instant>,

    /// Start no iteration of a move's search after this many nodes
    #[arg(long, value_name = "N", default_value_t = 1000)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    nodes: u64,

    /// The network that plays: a file, "embedded" or "seed"
    #[arg(long, value_name = "FILE", default_value = "embedded")]
    network: PathBuf,

    #[command(flatten)]
    tables: TablesFlag,

    /// Decides the openings [default: at random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Play other games than the other shards with this seed do
    #[arg(long, value_name = "I/N", default_value_t = Shard::WHOLE, hide_default_value = true)]
    shard: Shard,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    arguments.pipeline.threads.start()?;
    for_game!(arguments.pipeline.game, generate(arguments))
}

fn generate<G: Playable>(arguments: &Arguments) -> Result<()> {
    Guard::reading(network_file(&arguments.network))?
        .appends(&arguments.out, Kind::SELF_CHECKED)?;
    let network = Arc::new(load_network::<G>(&arguments.network)?);
    let settings = SelfPlay {
        nodes: arguments.nodes,
        plies: arguments.plies.unwrap_or(u64::MAX),
        deadline: arguments.time,
        seed: arguments.seed.unwrap_or_else(rand::random)
            ^ (arguments.shard.index() - 1).rotate_right(24),
        tablebase: arguments.tables.open()?,
    };
    let (began, bar) = (Instant::now(), progress::share_bar());
    let plies = trainer::generate(&network, &settings, &arguments.out, |plies| {
        let by_time =
            settings.deadline.map_or(0.0, |end| began.elapsed().div_duration_f32(end - began));
        progress::set_share(&bar, by_time.max(plies as f32 / settings.plies as f32));
        bar.set_message(format!("{plies} plies"));
    })?;
    drop(bar);
    Ok(writeln!(
        io::stdout(),
        "{} holds {plies} plies",
        one_line(&arguments.out.to_string_lossy())
    )?)
}
