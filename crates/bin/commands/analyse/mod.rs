//! `analyse`: where the players of a game went wrong.

mod annotate;
mod best_lines;
mod eval;
mod history;
mod outputs;
mod report;
mod review;
mod summary;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use notation::Record;
use search::Limits;

pub(crate) use self::eval::Eval;
use self::outputs::Outputs;
use self::review::Review;
use super::effort::Effort;
use super::game_files::Reader;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::{launch, progress};

const USUAL_NODES: u64 = 200_000;

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// Game files of any kind; - is stdin
    #[arg(value_name = "FILE", required_unless_present = "fen")]
    files: Vec<PathBuf>,

    /// Print the best lines of this position instead
    #[arg(long, conflicts_with_all = ["files", "pgn", "html"])]
    fen: Option<String>,

    /// With --fen, how many lines [default: 3]
    #[arg(long, value_name = "N", conflicts_with = "files")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..))]
    lines: Option<u8>,

    /// Write the games with marks, evaluations and better lines
    #[arg(long, value_name = "OUT")]
    pgn: Option<PathBuf>,

    /// Write a report to open in a browser
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,

    /// Print one JSON object for each game instead of a summary
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    if let Some(fen) = &arguments.fen {
        return best_lines::print(fen, arguments).map(|()| ExitCode::SUCCESS);
    }
    let (pgn, html) = (arguments.pgn.as_deref(), arguments.html.as_deref());
    let outputs = Arc::new(Mutex::new(Outputs::default()));
    let lock = || outputs.lock().expect("writing does not panic");
    let bar = progress::bar(0);
    let has_files = pgn.or(html).is_some();
    if has_files {
        finish_on_signal(Arc::clone(&outputs), bar.clone())?;
    }
    let searchers = arguments.effort.searchers()?;
    let limits = arguments.effort.or(Limits::nodes(USUAL_NODES));
    *lock() = Outputs::open::<G>(&arguments.files, pgn, html)?;

    bar.set_length(count_positions(arguments));
    let mut games = 0_u64;
    let analyse = |record: Record<G>| {
        games += 1;
        let positions = record.main_line().positions().len() as u64;
        bar.set_length(bar.length().unwrap_or(0).max(bar.position() + positions));
        bar.set_message(format!("game {games}"));
        let review = Review::new(&record, &searchers, &limits, &bar);

        let [familiar, standard] =
            [record.familiar_style, G::standard_style()].map(|usual| arguments.style.or(usual));
        lock().add_game(
            || annotate::annotated(&record, &review, standard).to_pgn(standard),
            || report::game(&record, &review, familiar),
        )?;
        let summary = match arguments.json {
            true => launch::safe_json(&summary::to_json(&record, &review, standard)),
            false => summary::to_text(&record, &review, familiar),
        };
        let printed = bar.suspend(|| writeln!(io::stdout(), "{summary}"));
        // The files are still wanted when nobody reads the summary any more.
        let goes_on = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe && has_files;
        Ok(printed.or_else(|error| if goes_on(&error) { Ok(()) } else { Err(error) })?)
    };
    let status = arguments.reader.for_each(
        &arguments.files,
        arguments.style.input_language(),
        &bar,
        analyse,
    );
    bar.finish_and_clear();
    lock().finish()?;
    status
}

fn finish_on_signal(outputs: Arc<Mutex<Outputs>>, bar: ProgressBar) -> Result<()> {
    let handler = move || {
        // The lock is held to the end, so that no other game is half written.
        let mut outputs = outputs.lock().expect("writing does not panic");
        let finished = outputs.finish();
        bar.finish_and_clear();
        match finished {
            Ok(games) => drop(writeln!(io::stderr(), "interrupted; games written: {games}")),
            Err(error) => drop(launch::complain(&error)),
        }
        process::exit(launch::INTERRUPTED.into());
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}

/// The work ahead, as far as it is in files that can be read twice.
fn count_positions<G: Frontend>(arguments: &Arguments<G>) -> u64 {
    let files = arguments.files.iter().filter(|path| *path != "-" && path.is_file());
    let records = files
        .flat_map(|path| arguments.reader.records::<G>(path, arguments.style.input_language()));
    records.flatten().map(|record| record.main_line().positions().len() as u64).sum()
}
