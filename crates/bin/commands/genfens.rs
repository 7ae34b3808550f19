//! `genfens`: random openings for OpenBench's data generation.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
use arena::openings::{OpeningFile, OpeningSource, Openings};
use core_bitboard::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use search::Searcher;

use super::game_files;
use crate::games::Frontend;

const MARGIN: i32 = 400;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// How many to print
    #[arg(value_name = "N")]
    count: u64,

    /// "seed S" and "book None", or "book FILE" to start from the positions of an EPD file or the ends of
    /// a PGN file's games
    words: Vec<String>,
}

/// OpenBench passes the whole command as one argument, and `quit` as another.
pub(crate) fn unpacked(arguments: Vec<OsString>) -> Vec<OsString> {
    match arguments
        .get(1)
        .and_then(|first| first.to_str())
        .filter(|first| first.starts_with("genfens "))
    {
        Some(command) => arguments[..1]
            .iter()
            .cloned()
            .chain(command.split_whitespace().map(OsString::from))
            .collect(),
        None => arguments,
    }
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments) -> Result<()> {
    let (mut seed, mut starts, mut plies) = (0, vec![Position::<G>::default()], 8);
    for pair in arguments.words.chunks(2) {
        match pair {
            [key, value] if key == "seed" => {
                seed = value.parse().with_context(|| format!("bad seed {value:?}"))?
            }
            [key, value] if key == "book" && value == "None" => {}
            [key, path] if key == "book" => (starts, plies) = (book(Path::new(path))?, 2),
            _ => bail!("genfens does not take {:?}", pair.join(" ")),
        }
    }
    let (mut rng, mut searcher) = (Xoshiro256PlusPlus::seed_from_u64(seed), Searcher::new(1)?);
    for _ in 0..arguments.count {
        let start = starts.choose(&mut rng).expect("there is a start");
        let opening =
            search::random_opening(start, plies, MARGIN, &mut searcher, &mut rng).unwrap_or(*start);
        writeln!(io::stdout(), "info string genfens {}", opening.fen())?;
    }
    Ok(())
}

fn book<G: Frontend>(path: &Path) -> Result<Vec<Position<G>>> {
    let source = OpeningSource::File(OpeningFile::new(path.to_owned()));
    let openings = Openings::<G>::new(&source, 0, &mut true, game_files::warn)?;
    let end = |number| Ok(*openings.get(number, &mut None)?.position());
    (0..openings.count().unwrap_or(0)).map(end).collect()
}
