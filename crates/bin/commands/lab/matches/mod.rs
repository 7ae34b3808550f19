//! `match` and `report`.

mod flags;
mod players;
mod standings;
mod words;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use arena::stats::Sprt;
use arena::{Event, Interrupt, MatchGame, Results, Scoreboard};
use files::{Guard, Kind};

use super::for_game;
use crate::commands::game_files;
use crate::launch::INTERRUPTED;
use crate::progress;
use flags::Request;

#[derive(clap::Args)]
#[command(override_help = include_str!("help.txt"))]
pub(crate) struct MatchArguments {
    #[arg(allow_hyphen_values = true)]
    words: Vec<String>,
}

#[derive(clap::Args)]
#[command(
    override_usage = "twinrook-lab report FILE... [-sprt elo0=E elo1=E [KEY=VALUE]...] [--json FILE]"
)]
pub(crate) struct ReportArguments {
    /// PGN files, then -sprt, --json and --encoding as for match
    #[arg(allow_hyphen_values = true, required = true, value_name = "FILE")]
    words: Vec<String>,
}

pub(crate) fn run_match(arguments: &MatchArguments) -> Result<ExitCode> {
    if arguments.words.iter().any(|word| ["-h", "-help", "--help"].contains(&word.as_str())) {
        write!(io::stdout(), include_str!("help.txt"))?;
        return Ok(ExitCode::SUCCESS);
    }
    let request = flags::read(&arguments.words)?;
    let interrupt = Interrupt::default();
    let on_signal = interrupt.clone();
    ctrlc::set_handler(move || on_signal.raise()).context("cannot catch Ctrl-C")?;

    let board = for_game!(request.game, play(&request, &interrupt))?;
    publish(&board, request.settings.sprt, request.json.as_deref())?;
    if interrupt.is_raised() {
        writeln!(
            io::stderr(),
            "interrupted: the same command with --resume goes on from {}",
            request.settings.pgn.display()
        )?;
        return Ok(ExitCode::from(INTERRUPTED));
    }
    Ok(ExitCode::SUCCESS)
}

fn play<G: MatchGame>(request: &Request, interrupt: &Interrupt) -> Result<Scoreboard> {
    let (bar, sprt) = (progress::bar(0), request.settings.sprt);
    let is_quiet = request.json.as_deref() == Some(Path::new("-"));
    let say = |text: &str| {
        // With nobody left to read the results, playing on would only hold the machine.
        if !is_quiet && bar.suspend(|| writeln!(io::stdout(), "{text}")).is_err() {
            interrupt.raise();
        }
    };
    let on_event = |event: Event| match event {
        Event::Started { board, games } => {
            bar.set_length(games);
            bar.set_position(board.games());
            bar.reset_eta();
        }
        Event::Finished(game, board) => {
            let ([white, black], number) = (&game.players, board.games());
            bar.set_position(number);
            bar.set_message(standings::brief(board, sprt));
            // On a terminal the bar tells the story, and only forfeits are worth a line.
            if bar.is_hidden() || game.is_forfeit {
                say(&format!(
                    "Finished game {number} ({white} vs {black}): {} {{{}}}",
                    game.result(),
                    game.reason
                ));
            }
            if number.checked_rem(request.rating_interval) == Some(0) {
                say(&format!("{}\n", standings::full(board, sprt)));
            }
        }
        Event::Warning(warning) => bar.suspend(|| game_files::warn(warning)),
        _ => {}
    };
    Ok(request.settings.run::<G>(interrupt, on_event)?)
}

pub(crate) fn run_report(arguments: &ReportArguments) -> Result<()> {
    let (mut paths, flags) = words::split(&arguments.words);
    let (mut sprt, mut json, mut encoding) = (None, None, None);
    for mut flag in flags {
        match flag.name {
            "sprt" => sprt = Some(flags::sprt(&mut flag)?),
            "json" => json = Some(Path::new(flag.value()?.text)),
            "encoding" => encoding = Some(flag.value()?.parsed()?),
            other => bail!("the flag -{other} is not supported; see twinrook-lab report --help"),
        }
        paths.extend(flag.values);
    }
    let paths: Vec<PathBuf> = paths.into_iter().map(PathBuf::from).collect();
    ensure!(!paths.is_empty(), "report needs a PGN file");
    let mut guard = Guard::reading(&paths)?;
    if let Some(json) = json.filter(|&path| path != "-") {
        guard.replaces(json, Kind::JSON)?;
    }
    publish(&Scoreboard::read(&paths, encoding)?, sprt, json)
}

fn publish(board: &Scoreboard, sprt: Option<Sprt>, json: Option<&Path>) -> Result<()> {
    let results = Results::new(board, sprt);
    match json {
        Some(path) if path == "-" => {
            return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&results)?)?);
        }
        Some(path) => files::replace(path, serde_json::to_string_pretty(&results)? + "\n")?,
        None => {}
    }
    Ok(writeln!(io::stdout(), "{}", standings::full(board, sprt))?)
}
