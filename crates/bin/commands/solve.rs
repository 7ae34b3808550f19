//! `solve`: the score on a suite of test positions.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use analysis::suite::{Answer, Problem, Results};
use anyhow::{Context, Result, ensure};
use notation::epd;
use rayon::prelude::*;
use search::Limits;

use super::effort::Effort;
use super::game_files::Reader;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::{launch, progress};

const USUAL_TIME: Duration = Duration::from_secs(1);

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// Positions with the operations bm, am or dm. Each gets a second, unless a flag says otherwise
    #[arg(value_name = "FILE.epd")]
    file: PathBuf,

    #[command(flatten)]
    effort: Effort,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,

    /// Print one JSON object instead
    #[arg(long)]
    json: bool,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<ExitCode> {
    files::Guard::reading([&arguments.file])?;
    let name = || arguments.file.display().to_string();
    let language = arguments.style.input_language().unwrap_or_default();
    let (mut problems, mut fault) = (Vec::new(), None);
    for record in epd::read_with_encoding::<G>(&arguments.file, arguments.reader.encoding)
        .with_context(name)?
    {
        let problem = record.map_err(Into::into).and_then(|record| {
            Problem::new(&record, language).with_context(|| format!("line {}", record.line))
        });
        match problem.with_context(name) {
            Ok(problem) => problems.push(problem),
            Err(error) => fault = Some(launch::complain(&error)),
        }
    }
    ensure!(fault.is_some() || !problems.is_empty(), "{}: it holds no position", name());

    let (searchers, bar) = (arguments.effort.searchers()?, progress::bar(problems.len() as u64));
    let limits = arguments.effort.or(Limits::move_time(USUAL_TIME));
    let style = arguments.style.or(G::readable_style());
    let answers = problems.par_iter().with_max_len(1).map(|problem| {
        problem.judge(&searchers.search(&problem.game(), &problem.limits(limits.clone())), style)
    });
    let answers: Vec<Answer> = answers.inspect(|_| bar.inc(1)).collect();
    drop(bar);

    let (results, mut out) = (Results::from_iter(answers), io::stdout());
    if arguments.json {
        writeln!(out, "{}", launch::safe_json(&results))?;
    } else {
        for miss in results.positions.iter().filter(|answer| !answer.solved) {
            writeln!(out, "{}", launch::one_line(&miss.to_string()))?;
        }
        writeln!(out, "solved {} of {}", results.solved, results.total)?;
    }
    Ok(fault.unwrap_or(ExitCode::from(u8::from(results.solved < results.total))))
}
