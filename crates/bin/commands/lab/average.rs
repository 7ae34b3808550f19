//! `average`: one network from several.

use std::path::PathBuf;

use anyhow::Result;
use files::Guard;
use nnue::Features;

use super::{GameName, for_game, load_network, network_file};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game
    #[arg(long)]
    game: GameName,

    /// A network: a file or "embedded"
    #[arg(value_name = "NETWORK")]
    first: PathBuf,

    /// Networks of the same size that were trained from it, or from the same start
    #[arg(required = true, value_name = "OTHERS")]
    others: Vec<PathBuf>,

    /// The network to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    for_game!(arguments.game, average(arguments))
}

fn average<G: Features>(Arguments { first, others, out, .. }: &Arguments) -> Result<()> {
    let inputs = others.iter().chain([first]).filter_map(|path| network_file(path));
    Guard::reading(inputs)?.replaces(out, trainer::network_kind::<G>())?;
    let first = load_network::<G>(first)?;
    let others = others.iter().map(|path| load_network(path)).collect::<Result<Vec<_>>>()?;
    Ok(files::replace(out, trainer::average(&first, &others)?.to_bytes())?)
}
