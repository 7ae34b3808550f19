//! The command line of `twinrook-lab`.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::completions;
use crate::commands::lab::{
    average, book, check, cluster, datagen, evolve, matches, policy, tables, train, wdl,
};
use crate::launch;

/// Engine matches, opening books, self-play and network training, for chess and xiangqi.
#[derive(Parser)]
#[command(name = "twinrook-lab", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play a match between engines, with the flags of fastchess and cutechess-cli
    Match(matches::MatchArguments),
    /// Give the statistics of PGN files
    Report(matches::ReportArguments),
    /// Test an engine's UCI or UCCI for what would trouble real clients
    Check(check::Arguments),
    /// Tune an engine's options by SPSA
    Tune(matches::TuneArguments),
    /// Spread a perft, self-play or a match over many machines
    Cluster(cluster::Arguments),
    /// Build an opening book from game files
    Book(book::Arguments),
    /// Generate xiangqi endgame tables
    Tables(tables::Arguments),
    /// Play self-play games and append them to a file
    Datagen(datagen::Arguments),
    /// Train a network on self-play games
    Train(train::Arguments),
    /// Write the mean of networks, such as one and another that was trained from it
    Average(average::Arguments),
    /// Train the policy, which orders quiet moves, on self-play games
    Policy(policy::Arguments),
    /// Improve a network by generations of self-play and training
    Evolve(evolve::Arguments),
    /// Check the reported winning chances against self-play games, and fit them anew
    Wdl(wdl::Arguments),
    /// Print a script that lets a shell complete these arguments
    Completions(completions::Arguments),
}

/// Runs `twinrook-lab`.
pub fn lab_main() -> ExitCode {
    launch::finish(run())
}

fn run() -> Result<ExitCode> {
    let mut words = std::env::args_os();
    if words.next().is_some_and(|program| matches::is_named_fastchess(&program)) {
        let text = |word: OsString| word.into_string().map_err(|it| anyhow!("{it:?} is not UTF-8"));
        return matches::run_match(&words.map(text).collect::<Result<Vec<_>>>()?, true);
    }
    match launch::parse::<Arguments>(Arguments::command(), std::env::args_os())?.command {
        Command::Match(arguments) => return matches::run_match(&arguments.words, false),
        Command::Check(arguments) => return check::run(&arguments),
        Command::Tune(arguments) => return matches::run_tune(&arguments),
        Command::Cluster(arguments) => cluster::run(arguments)?,
        Command::Report(arguments) => matches::run_report(&arguments)?,
        Command::Book(arguments) => return book::run(&arguments),
        Command::Tables(arguments) => tables::run(&arguments)?,
        Command::Wdl(arguments) => wdl::run(&arguments)?,
        Command::Datagen(arguments) => datagen::run(&arguments)?,
        Command::Train(arguments) => train::run(&arguments)?,
        Command::Average(arguments) => average::run(&arguments)?,
        Command::Policy(arguments) => policy::run(&arguments)?,
        Command::Evolve(arguments) => evolve::run(&arguments)?,
        Command::Completions(arguments) => completions::run(&arguments, Arguments::command())?,
    }
    Ok(ExitCode::SUCCESS)
}
