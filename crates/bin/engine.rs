//! The command line that the two engines share.

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};
use core_bitboard::cpu::Cpu;

use crate::commands::{analyse, bench, completions, convert, genfens, perft, play, show, solve};
use crate::games::Frontend;
use crate::launch;

#[derive(Parser)]
#[command(version)]
struct Arguments<G: Frontend> {
    #[command(subcommand)]
    command: Option<Command<G>>,

    /// Use this CPU tier instead of the fastest: baseline, popcnt, avx2, bmi2, avx512 or neon
    #[arg(long, global = true, value_name = "TIER")]
    cpu: Option<Cpu>,
}

#[derive(Subcommand)]
enum Command<G: Frontend> {
    /// Play a game in the terminal
    Play(play::Arguments<G>),
    /// Find the mistakes in game files, or the best lines of a position
    #[command(alias = "analyze")]
    Analyse(analyse::Arguments<G>),
    /// Print game files as PGN, FEN or JSON
    Convert(convert::Arguments<G>),
    /// Score a suite of test positions
    Solve(solve::Arguments<G>),
    /// Count the legal move sequences of a given length
    Perft(perft::Arguments<G>),
    /// Draw a position, and give its FEN, legal moves and result
    Show(show::Arguments<G>),
    /// Search fixed positions to a fixed depth, and print the nodes and the speed
    Bench(bench::Arguments),
    /// Print random openings, as OpenBench asks: genfens N seed S book None|FILE
    Genfens(genfens::Arguments),
    /// Print a script that lets a shell complete these arguments
    Completions(completions::Arguments),
}

/// Runs an engine: a subcommand if there is one, and else the protocol on stdin and stdout.
pub fn engine_main<G: Frontend>() -> ExitCode {
    launch::finish(run::<G>())
}

fn command<G: Frontend>() -> clap::Command {
    Arguments::<G>::command().name(format!("twinrook-{}", G::NAME)).about(G::ABOUT)
}

fn run<G: Frontend>() -> Result<ExitCode> {
    let arguments: Arguments<G> =
        launch::parse(command::<G>(), genfens::unpacked(std::env::args_os().collect()))?;
    if let Some(cpu) = arguments.cpu {
        cpu.choose();
    }
    match arguments.command {
        None => protocol::serve::<G>(io::stdin(), io::stdout())?,
        Some(Command::Play(arguments)) => play::run(&arguments)?,
        Some(Command::Analyse(arguments)) => return analyse::run(&arguments),
        Some(Command::Convert(arguments)) => return convert::run(&arguments),
        Some(Command::Solve(arguments)) => return solve::run(&arguments),
        Some(Command::Perft(arguments)) => return perft::run(&arguments),
        Some(Command::Genfens(arguments)) => genfens::run::<G>(&arguments)?,
        Some(Command::Show(arguments)) => show::run(&arguments)?,
        Some(Command::Bench(arguments)) => bench::run::<G>(&arguments)?,
        Some(Command::Completions(arguments)) => completions::run(&arguments, command::<G>())?,
    }
    Ok(ExitCode::SUCCESS)
}
