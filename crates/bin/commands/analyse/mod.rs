//! `analyse`: where the players of a game went wrong.

mod outputs;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, ExitCode};
use std::sync::{Arc, Mutex};

use analysis::{BestLines, Messages, Players, Review, Reviewer};
use anyhow::{Context, Result};
use core_bitboard::Game;
use indicatif::ProgressBar;
use notation::Record;
use rayon::prelude::*;
use search::Limits;

use self::outputs::Outputs;
use super::effort::{Effort, Searchers};
use super::game_files::Reader;
use super::position;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::{launch, progress};

const USUAL_NODES: u64 = 200_000;
const USUAL_NODES_FOR_LINES: u64 = 3_000_000;
const USUAL_LINES: u8 = 3;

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
    rules: G::RuleFlags,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    let messages = Arc::new(Messages::new(arguments.style.locale_for_people()));
    if let Some(fen) = &arguments.fen {
        return print_best_lines(fen, arguments, &messages).map(|()| ExitCode::SUCCESS);
    }
    let (pgn, html) = (arguments.pgn.as_deref(), arguments.html.as_deref());
    let outputs = Arc::new(Mutex::new(Outputs::default()));
    let lock = || outputs.lock().expect("writing does not panic");
    let bar = progress::bar(0);
    let has_files = pgn.or(html).is_some();
    if has_files {
        finish_on_signal(Arc::clone(&outputs), bar.clone(), Arc::clone(&messages))?;
    }
    let searchers = arguments.effort.searchers()?;
    let limits = arguments.effort.or(Limits::nodes(USUAL_NODES));
    *lock() = Outputs::open::<G>(&arguments.files, pgn, html, &messages)?;
    let for_scripts = Messages::new(arguments.style.locale());

    bar.set_length(count_positions(arguments));
    let (mut games, mut players) = (0_u64, Players::default());
    // The files are still wanted when nobody reads the summary any more.
    let unless_closed = |error: io::Error| match error.kind() {
        io::ErrorKind::BrokenPipe if has_files => Ok(()),
        _ => Err(error),
    };
    let analyse = |record: Record<G>| {
        games += 1;
        let positions = record.main_line().positions().len() as u64;
        bar.set_length(bar.length().unwrap_or(0).max(bar.position() + positions));
        bar.set_message(messages.format("review-progress", &[("count", &games)]));
        let familiar = arguments.style.in_locale(messages.locale(), record.familiar_style);
        let standard = arguments.style.or(G::standard_style());
        let review = review(G::tagged(record, arguments.rules), &searchers, &limits, &bar);
        players.add(&review);

        lock().add_game(
            || review.annotated(standard, &for_scripts).to_pgn(standard),
            |report| report.game(&review, familiar),
        )?;
        let summary = match arguments.json {
            true => launch::safe_json(&review.to_data(standard)),
            false => review.to_text(familiar, &messages),
        };
        let printed = bar.suspend(|| writeln!(io::stdout(), "{summary}"));
        Ok(printed.or_else(unless_closed)?)
    };
    let status = arguments.reader.for_each(
        &arguments.files,
        arguments.style.input_language(),
        &bar,
        analyse,
    );
    bar.finish_and_clear();
    lock().finish()?;
    let status = status?;
    if games > 1 && !arguments.json {
        let printed = write!(io::stdout(), "{}", players.to_text(&messages));
        printed.or_else(unless_closed)?;
    }
    Ok(status)
}

/// Runs a reviewer's searches on all threads. The bar counts only the first search of each position.
fn review<G: Frontend>(
    record: Record<G>,
    searchers: &Searchers<G>,
    limits: &Limits<G>,
    bar: &ProgressBar,
) -> Review<G> {
    let end = bar.position() + record.main_line().positions().len() as u64;
    let (mut reviewer, mut step) = (Reviewer::new(record, limits), 1);
    while !reviewer.pending().is_empty() {
        let found = reviewer.pending().par_iter().with_max_len(1).map(|&ply| {
            let query = reviewer.query(ply);
            (ply, searchers.search(&query.game, &query.limits))
        });
        let found: Vec<_> = found.inspect(|_| bar.inc(step)).collect();
        found.iter().for_each(|(ply, analysis)| reviewer.answer(*ply, analysis));
        step = 0;
    }
    bar.set_position(end);
    reviewer.finish().expect("no search is pending")
}

fn print_best_lines<G: Frontend>(
    fen: &str,
    arguments: &Arguments<G>,
    messages: &Messages,
) -> Result<()> {
    let game = G::ruled(Game::new(position::start(Some(fen))?), arguments.rules);
    let mut limits = arguments.effort.or(Limits::nodes(USUAL_NODES_FOR_LINES));
    limits.multi_pv = usize::from(arguments.lines.unwrap_or(USUAL_LINES));
    let analysis = arguments.effort.searchers()?.search(&game, &limits);
    let lines = BestLines::new(*game.position(), &analysis);

    let (mut out, usual) = (io::stdout(), G::readable_style());
    if arguments.json {
        let data = lines.to_data(arguments.style.or(usual));
        return Ok(writeln!(out, "{}", launch::safe_json(&data))?);
    }
    let style = arguments.style.in_locale(messages.locale(), usual);
    if let Some(outcome) = game.outcome() {
        writeln!(out, "{}: {}", outcome.result(), messages.outcome(outcome))?;
    }
    Ok(write!(out, "{}", lines.to_text(style, messages))?)
}

fn finish_on_signal(
    outputs: Arc<Mutex<Outputs>>,
    bar: ProgressBar,
    messages: Arc<Messages>,
) -> Result<()> {
    let handler = move || {
        // The lock is held to the end, so that no other game is half written.
        let mut outputs = outputs.lock().expect("writing does not panic");
        let finished = outputs.finish();
        bar.finish_and_clear();
        match finished {
            Ok(games) => {
                let message = messages.format("review-interrupted", &[("count", &games)]);
                writeln!(io::stderr(), "{message}").ok();
            }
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
