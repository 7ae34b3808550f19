//! `wdl`: the winning chances that the engines report, beside the results of self-play games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use search::Searchable;
use trainer::Calibration;

use super::{GameName, for_game};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The game
    #[arg(long)]
    game: GameName,

    /// Files that datagen wrote
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    for_game!(arguments.game, compare(arguments))
}

fn compare<G: Searchable>(arguments: &Arguments) -> Result<()> {
    let calibration = Calibration::load::<G>(&arguments.files)?;
    let mut out = io::stdout();
    writeln!(out, "score from  positions    reported W/D/L       found W/D/L")?;
    let mut largest_gap = 0.0_f64;
    for band in calibration.bands(&G::WIN_MODEL) {
        let [predicted, found] =
            [band.predicted, band.found].map(|shares| shares.map(|share| 100.0 * share));
        let columns = |[loss, draw, win]: [f64; 3]| format!("{win:6.1}{draw:6.1}{loss:6.1}");
        writeln!(
            out,
            "{:10} {:10}{}{}",
            band.from,
            band.positions,
            columns(predicted),
            columns(found)
        )?;
        let gaps =
            predicted.into_iter().zip(found).map(|(predicted, found)| (predicted - found).abs());
        largest_gap = gaps.fold(largest_gap, f64::max);
    }
    writeln!(out, "largest gap: {largest_gap:.1} points, in {} games", calibration.games)?;
    Ok(writeln!(out, "best fit: {:?}", calibration.fit(G::WIN_MODEL))?)
}
