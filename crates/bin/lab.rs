//! The command line of `twinrook-lab`.

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::commands::completions;
use crate::commands::lab::{average, book, datagen, evolve, matches, tables, train, wdl};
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
    /// Play a match between engines, with the flags of cutechess-cli and fastchess
    Match(matches::MatchArguments),
    /// Give the statistics of PGN files
    Report(matches::ReportArguments),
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
    /// Run generations of self-play, training and a match, keeping the best network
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
    match launch::parse::<Arguments>(Arguments::command(), std::env::args_os())?.command {
        Command::Match(arguments) => return matches::run_match(&arguments),
        Command::Report(arguments) => matches::run_report(&arguments)?,
        Command::Book(arguments) => return book::run(&arguments),
        Command::Tables(arguments) => tables::run(&arguments)?,
        Command::Wdl(arguments) => wdl::run(&arguments)?,
        Command::Datagen(arguments) => datagen::run(&arguments)?,
        Command::Train(arguments) => train::run(&arguments)?,
        Command::Average(arguments) => average::run(&arguments)?,
        Command::Evolve(arguments) => evolve::run(&arguments)?,
        Command::Completions(arguments) => completions::run(&arguments, Arguments::command())?,
    }
    Ok(ExitCode::SUCCESS)
}
