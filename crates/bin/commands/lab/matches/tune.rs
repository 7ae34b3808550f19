//! `tune`: SPSA on an engine's options. It shares the flags of `match`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use arena::tune::{self, Progress, State};
use arena::{Interrupt, MatchGame};
use files::{Guard, Kind};
use serde::Serialize;

use super::super::for_game;
use super::flags::{self, Request, Role};
use super::{report, words};
use crate::commands::game_files::warn;
use crate::launch::{INTERRUPTED, one_line};
use crate::progress;

const HELP: &str = include_str!("tune.txt");
const USUAL_PAIRS: u64 = 10_000;
const SHARED_FLAGS: &str = "engine each variant game rules openings encoding srand concurrency draw resign \
    maxmoves tb tbpieces tbignore50 tbadjudicate startup-ms ucinewgame-ms ping-ms recover shard";

#[derive(clap::Args)]
#[command(override_help = HELP)]
pub(crate) struct TuneArguments {
    #[arg(allow_hyphen_values = true, required = true)]
    words: Vec<String>,
}

#[derive(Default)]
struct Options<'a> {
    pairs: Option<u64>,
    choices: Vec<&'a str>,
    file: Option<&'a Path>,
    states: Vec<PathBuf>,
    json: Option<&'a Path>,
}

/// The JSON.
#[derive(Serialize)]
struct Values<'a> {
    pairs: u64,
    planned_pairs: u64,
    parameters: Vec<Value<'a>>,
}

#[derive(Serialize)]
struct Value<'a> {
    name: &'a str,
    start: f64,
    value: f64,
}

pub(crate) fn run_tune(arguments: &TuneArguments) -> Result<ExitCode> {
    let (paths, flags) = words::split(&arguments.words);
    let (mut options, mut shared) = (Options::default(), Vec::new());
    for mut flag in flags {
        match flag.name {
            "h" | "help" => return Ok(write!(io::stdout(), "{HELP}").map(|()| ExitCode::SUCCESS)?),
            "pairs" => options.pairs = Some(flag.value()?.number(1..=50_000_000)?),
            "param" => options
                .choices
                .extend([flag.value()?.text].into_iter().chain(flag.values.drain(..))),
            "params" => options.file = Some(Path::new(flag.value()?.text)),
            "state" => options.states.extend(flag.values.drain(..).map(PathBuf::from)),
            "json" => options.json = Some(Path::new(flag.value()?.text)),
            name => {
                let is_shared = SHARED_FLAGS.split_whitespace().any(|it| it == name);
                ensure!(
                    is_shared,
                    "the flag -{name} is not supported; see twinrook-lab tune --help"
                );
                shared.push(flag);
                continue;
            }
        }
        ensure!(flag.values.is_empty(), "-{} does not take {:?}", flag.name, flag.values[0]);
    }
    if options.states.is_empty() {
        options.states.push("tune.state".into());
    }

    let plays = !paths.is_empty() || !shared.is_empty();
    let read = options.states[usize::from(plays)..].iter().map(PathBuf::as_path);
    let mut guard = Guard::reading(read.chain(options.file))?;
    if let Some(json) = options.json.filter(|&path| path != "-") {
        guard.replaces(json, Kind::JSON)?;
    }
    if !plays {
        return print(&State::read(&options.states)?, options.json).map(|()| ExitCode::SUCCESS);
    }
    guard.appends(&options.states[0], State::KIND)?;
    let mut request = flags::read(paths, shared, Role::Tune)?;
    request.settings.schedule.rounds = options.pairs.unwrap_or(USUAL_PAIRS);
    for_game!(request.game, play(&request, &options))
}

fn play<G: MatchGame>(request: &Request, options: &Options) -> Result<ExitCode> {
    let settings = &request.settings;
    request.warnings.iter().for_each(warn);
    let parameters = tune::choose::<G>(&settings.players[0], options.file, &options.choices)?;
    let (interrupt, bar) =
        (Interrupt::on_signals().context("cannot catch Ctrl-C")?, progress::bar(0));
    let show = |progress: Progress| match progress {
        Progress::Played(done, total) => {
            let is_first = bar.length() == Some(0);
            bar.set_length(total);
            bar.set_position(done);
            bar.set_message(format!("{done} pairs"));
            if is_first {
                bar.reset_eta();
            }
        }
        Progress::Warning(warning) => bar.suspend(|| warn(warning)),
        _ => {}
    };
    let state = tune::run::<G>(settings, parameters, &options.states, &interrupt, show)?;
    bar.finish_and_clear();
    print(&state, options.json)?;
    if interrupt.is_raised() {
        writeln!(io::stderr(), "interrupted: the same command goes on from here")?;
        return Ok(ExitCode::from(INTERRUPTED));
    }
    Ok(ExitCode::SUCCESS)
}

fn print(state: &State, json: Option<&Path>) -> Result<()> {
    let parameters = state.plan.parameters.iter().zip(state.values());
    let parameters = parameters.map(|(it, value)| Value { name: &it.name, start: it.start, value });
    let (pairs, planned_pairs) = (state.pairs(), state.plan.pairs);
    let values = Values { pairs, planned_pairs, parameters: parameters.collect() };
    json.map_or(Ok(()), |path| report::write_json(path, &values))?;
    if json == Some(Path::new("-")) {
        return Ok(());
    }
    let width = values.parameters.iter().map(|it| it.name.chars().count()).fold(9, usize::max);
    let mut out = io::stdout().lock();
    writeln!(out, "{:width$} {:>12} {:>12}", "Parameter", "Start", "Value")?;
    for Value { name, start, value } in values.parameters {
        writeln!(out, "{:width$} {start:>12} {value:>12.3}", one_line(name))?;
    }
    Ok(writeln!(out, "after {pairs} of {planned_pairs} pairs")?)
}
