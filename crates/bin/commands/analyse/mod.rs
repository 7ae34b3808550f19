//! `analyse`: where the players of a game went wrong.

mod annotate;
mod best_lines;
mod eval;
mod report;
mod review;
mod summary;

use std::io::{self, Write};
use std::path::{self, PathBuf};
use std::process::ExitCode;

use anyhow::{Result, ensure};
use files::Draft;
use notation::Record;
use search::Limits;

pub(crate) use self::eval::Eval;
use self::review::Review;
use super::effort::Effort;
use super::game_files;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::progress;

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
    style: StyleFlags<G>,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    if let Some(fen) = &arguments.fen {
        return best_lines::print(fen, arguments).map(|()| ExitCode::SUCCESS);
    }
    if let Some((pgn, html)) = arguments.pgn.as_ref().zip(arguments.html.as_ref()) {
        let is_one_file = files::are_same(&path::absolute(pgn)?, &path::absolute(html)?);
        ensure!(!is_one_file, "--pgn and --html name the same file");
    }
    let draft = |path: &PathBuf| {
        files::spare_inputs(path, &arguments.files)?;
        Draft::new(path)
    };
    let mut pgn = arguments.pgn.as_ref().map(draft).transpose()?;
    let mut html = arguments.html.as_ref().map(draft).transpose()?;
    html.iter_mut().try_for_each(|html| html.write(report::head::<G>()))?;

    let (searchers, limits) =
        (arguments.effort.searchers()?, arguments.effort.or(Limits::nodes(USUAL_NODES)));
    let (bar, mut games) = (progress::bar(count_positions(arguments)), 0_u64);
    let analyse = |record: Record<G>| {
        games += 1;
        let line = record.main_line();
        bar.set_length(
            bar.length().unwrap_or(0).max(bar.position() + line.positions().len() as u64),
        );
        bar.set_message(format!("game {games}"));
        let review = Review::new(line, &searchers, &limits, &bar);

        let [familiar, standard] =
            [record.familiar_style, G::standard_style()].map(|usual| arguments.style.or(usual));
        if let Some(pgn) = &mut pgn {
            pgn.write(annotate::annotated(&record, &review, standard).to_pgn(standard))?;
        }
        if let Some(html) = &mut html {
            html.write(report::game(&record, &review, familiar))?;
        }
        let summary = match arguments.json {
            true => summary::to_json(&record, &review, standard).to_string(),
            false => summary::to_text(&record, &review, familiar),
        };
        let printed = bar.suspend(|| writeln!(io::stdout(), "{summary}"));
        // The files are still wanted when nobody reads the summary any more.
        let goes_on = |error: &io::Error| {
            error.kind() == io::ErrorKind::BrokenPipe && (pgn.is_some() || html.is_some())
        };
        Ok(printed.or_else(|error| if goes_on(&error) { Ok(()) } else { Err(error) })?)
    };
    let status =
        game_files::for_each(&arguments.files, arguments.style.input_language(), &bar, analyse)?;
    if games > 0 {
        html.iter_mut().try_for_each(|html| html.write(report::tail()))?;
        [pgn, html].into_iter().flatten().try_for_each(Draft::finish)?;
    }
    Ok(status)
}

/// The work ahead, as far as it is in files that can be read twice.
fn count_positions<G: Frontend>(arguments: &Arguments<G>) -> u64 {
    let files = arguments.files.iter().filter(|path| *path != "-" && path.is_file());
    let records =
        files.flat_map(|path| game_files::records::<G>(path, arguments.style.input_language()));
    records.flatten().map(|record| record.main_line().positions().len() as u64).sum()
}
