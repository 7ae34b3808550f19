//! `match`, `report` and `tune`.

mod console;
mod flags;
mod foreign;
mod outputs;
mod players;
mod report;
mod rules;
mod standings;
mod tune;
mod words;

use std::ffi::OsStr;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use arena::{Interrupt, MatchGame};

use super::{check, for_game};
use crate::launch::{INTERRUPTED, one_line};
use console::Console;
use flags::{Request, Role};
pub(super) use report::report_shards;
pub(crate) use report::{ReportArguments, run_report};
pub(crate) use tune::{TuneArguments, run_tune};

const HELP: &str = include_str!("help.txt");
/// The release whose manual we follow. OpenBench takes the first number that we print for our version.
const FASTCHESS_VERSION: &str = "1.8.2";

#[derive(clap::Args)]
#[command(override_help = HELP)]
pub(crate) struct MatchArguments {
    #[arg(allow_hyphen_values = true)]
    pub(crate) words: Vec<String>,
}

/// Whether the program has been installed in fastchess's place, as `fastchess-ob` for instance.
pub(crate) fn is_named_fastchess(program: &OsStr) -> bool {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().replace('-', "").starts_with("fastchess")
}

pub(crate) fn run_match(words: &[String], is_fastchess: bool) -> Result<ExitCode> {
    let has = |flags: &[&str]| words.iter().any(|word| flags.contains(&word.as_str()));
    if let [flag, engine, arguments @ ..] = words
        && flag.trim_start_matches('-') == "compliance"
    {
        return check::compliance(engine, arguments);
    } else if has(&["-h", "-help", "--help"]) || is_fastchess && words.is_empty() {
        write!(io::stdout(), "{HELP}")?;
    } else if has(&["-v", "--v", "-version", "--version"]) {
        let ours = env!("CARGO_PKG_VERSION");
        writeln!(io::stdout(), "fastchess {FASTCHESS_VERSION} compatible: twinrook-lab {ours}")?;
    } else {
        let (paths, flags) = words::split(words);
        let request =
            flags::read(paths, flags, if is_fastchess { Role::Fastchess } else { Role::Match })?;
        return for_game!(request.game, play(request));
    }
    Ok(ExitCode::SUCCESS)
}

fn play<G: MatchGame>(mut request: Request) -> Result<ExitCode> {
    let interrupt = Interrupt::on_signals().context("cannot catch Ctrl-C")?;
    let log = request.display.open_log()?;
    request.settings.rules.tap = request.display.tap(log.as_ref());
    let mut console = Console::new(&request, log, &interrupt);
    request.warnings.iter().for_each(|warning| console.warn(warning));

    let played = request.settings.run::<G>(&interrupt, |event| console.show(event));
    let is_stopped_by_warning = console.finish(played)?;
    if is_stopped_by_warning {
        writeln!(io::stderr(), "-strict: the match was ended by a warning")?;
        return Ok(ExitCode::FAILURE);
    }
    if !interrupt.is_raised() {
        return Ok(ExitCode::SUCCESS);
    }
    if let Some(pgn) = &request.settings.pgn {
        let path = one_line(&pgn.path.to_string_lossy());
        writeln!(io::stderr(), "interrupted: the same command with --resume goes on from {path}")?;
    }
    Ok(ExitCode::from(INTERRUPTED))
}
