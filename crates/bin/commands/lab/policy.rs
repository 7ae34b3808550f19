//! `policy`: the search's prior over quiet moves, from self-play games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use files::Guard;
use search::Searchable;

use super::{GameName, for_game};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game
    #[arg(long)]
    game: GameName,

    /// Files written by datagen or evolve
    #[arg(required = true, value_name = "GAMES")]
    data: Vec<PathBuf>,

    /// The policy to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    for_game!(arguments.game, train(arguments))
}

fn train<G: Searchable>(Arguments { data, out, .. }: &Arguments) -> Result<()> {
    Guard::reading(data.iter().map(PathBuf::as_path))?
        .replaces(out, trainer::policy_kind::<G>())?;
    let bar = progress::share_bar();
    let (policy, loss) = trainer::train_policy::<G>(data, |done| progress::set_share(&bar, done))?;
    bar.finish_and_clear();
    files::replace(out, policy.to_bytes())?;
    Ok(writeln!(io::stdout(), "loss {loss:.4} bits a move")?)
}
