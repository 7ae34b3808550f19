//! `train`: a network from self-play games.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use files::{Guard, Kind};
use nnue::{Architecture, Buckets, Features, Network};
use trainer::{Dataset, Epoch, Labels, TrainingConfig};

use super::{PipelineFlags, for_game, load_network, network_file};
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    pipeline: PipelineFlags,

    /// Files written by datagen
    #[arg(required = true, value_name = "GAMES")]
    data: Vec<PathBuf>,

    /// The network to write. A run that is cut off goes on from FILE.checkpoint
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// Start from this network instead of random weights: a file or "embedded". One that is at
    /// least 256 wide and does not grow is only refined
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Hidden neurons, a multiple of 32. A wider --from keeps its own [default: as --from, or 128]
    #[arg(long, value_name = "N")]
    width: Option<usize>,

    /// Output layers, chosen by the number of pieces, or in xiangqi by "material"
    /// [default: as --from, or 1]
    #[arg(long, value_name = "N|material")]
    buckets: Option<Buckets>,

    /// Passes over the data [default: 8; 3 with --from, or 1 to refine]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    epochs: Option<u32>,

    /// The highest learning rate. From 10 million positions, it and the batches grow, up to twice
    /// and four times [default: 0.0015; 0.0003 with --from, or 0.0002 to refine]
    #[arg(long, value_parser = up_to::<1>)]
    rate: Option<f32>,

    /// How strongly each input's weights are drawn towards those of similar inputs
    /// [default: 1, or 3 to refine]
    #[arg(long, value_parser = up_to::<100>)]
    decay: Option<f32>,

    /// The share of the next ply's label in each label; the rest is the search's score
    #[arg(long, value_name = "SHARE", default_value_t = Labels::default().hindsight)]
    #[arg(value_parser = up_to::<1>)]
    hindsight: f32,

    /// The share of the game's result in each label
    #[arg(long, value_name = "SHARE", default_value_t = Labels::default().result_weight)]
    #[arg(value_parser = up_to::<1>)]
    result_weight: f32,

    /// Decides the first weights and the order of the data
    #[arg(long, value_name = "N", default_value_t = trainer::SEED)]
    seed: u64,
}

fn up_to<const MOST: u8>(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|number| (0.0..=f32::from(MOST)).contains(number))
        .ok_or_else(|| format!("expected a number from 0 to {MOST}"))
}

pub(crate) fn run(arguments: &Arguments) -> Result<()> {
    arguments.pipeline.threads.start()?;
    for_game!(arguments.pipeline.game, train(arguments))
}

fn train<G: Features>(arguments: &Arguments) -> Result<()> {
    let Arguments { epochs, rate, decay, hindsight, result_weight, seed, ref out, .. } = *arguments;
    let inputs = arguments.data.iter().map(PathBuf::as_path);
    Guard::reading(inputs.chain(arguments.from.as_deref().and_then(network_file)))?
        .replaces(out, trainer::network_kind::<G>())?
        .replaces(&out.with_added_extension("checkpoint"), Kind::SELF_CHECKED)?;
    let start = arguments.from.as_deref().map(load_network::<G>).transpose()?;
    let architecture = architecture(arguments, start.as_ref())?;
    let dataset = Dataset::load(&arguments.data, Labels { hindsight, result_weight })?;
    writeln!(io::stdout(), "{} positions", dataset.positions())?;

    let bar = progress::share_bar();
    let usual = match &start {
        Some(start) => TrainingConfig::continuing(start, architecture),
        None => TrainingConfig::from_scratch(architecture),
    };
    let (epochs, rate) = (epochs.unwrap_or(usual.epochs), rate.unwrap_or(usual.rate));
    let config =
        TrainingConfig { epochs, rate, decay: decay.unwrap_or(usual.decay), seed, ..usual };
    trainer::train(&dataset, &config, start.as_ref(), out, |share, epoch| {
        progress::set_share(&bar, share);
        if let Some(Epoch { number, training_loss, held_out_loss, .. }) = epoch {
            // The network is worth finishing even if nobody reads this.
            bar.suspend(|| {
                writeln!(
                    io::stdout(),
                    "epoch {number}: loss {training_loss:.6}, held out {held_out_loss:.6}"
                )
            })
            .ok();
        }
    })?;
    Ok(())
}

/// What the flags ask for, but no narrower than the start, whose neurons work only together.
fn architecture<G: Features>(
    arguments: &Arguments,
    start: Option<&Network<G>>,
) -> Result<Architecture<G>> {
    let inherited = start.map(Network::architecture);
    let asked = Architecture::<G>::new(
        arguments.width.or(inherited.map(|it| it.width())).unwrap_or(128),
        arguments.buckets.or(inherited.map(|it| it.buckets())).unwrap_or(Buckets::Pieces(1)),
    )?;
    let Some(width) = inherited.map(|it| it.width()).filter(|&width| width > asked.width()) else {
        return Ok(asked);
    };
    writeln!(io::stderr(), "warning: the network stays {width} wide, as --from is")?;
    Ok(Architecture::new(width, asked.buckets())?)
}
