//! `cluster`: a perft, self-play or a match on many machines.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use arena::cluster::{self, Job, Merged, PerftCounts, Scheduler};

use super::matches;
use crate::launch::one_line;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Do all shards that are still missing, and merge them
    Run {
        /// What starts the shards
        #[arg(long, default_value = "parallel")]
        via: Via,

        /// For parallel or sbatch, as one word
        #[arg(long, default_value = "", allow_hyphen_values = true)]
        options: String,

        /// Where the shards' files go
        folder: PathBuf,

        #[command(flatten)]
        job: JobFlags,
    },
    /// Do one shard here
    Work {
        /// Where the shards' files go
        folder: PathBuf,

        /// Which shard, from 1
        index: u64,

        #[command(flatten)]
        job: JobFlags,
    },
    /// Merge finished shards
    Merge {
        /// Where their files are
        folder: PathBuf,
    },
    /// What `run` has the scheduler call
    #[command(hide = true)]
    WorkEncoded { job: String, index: u64 },
}

#[derive(clap::Args)]
struct JobFlags {
    /// How many shards there are
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1_000_000))]
    shards: u64,

    /// After --, a perft, datagen or match command as on one machine
    #[arg(required = true)]
    command: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Via {
    Parallel,
    Slurm,
}

pub(crate) fn run(arguments: Arguments) -> Result<()> {
    match arguments.action {
        Action::Run { via, options, folder, job } => {
            let options = shlex::split(&options).context("--options has an unmatched quote")?;
            let via = if let Via::Slurm = via { Scheduler::Slurm } else { Scheduler::Parallel };
            let program = env::current_exe()?;
            let program = program.to_str().context("the path of this program is not UTF-8")?;
            let job = Job::new(folder, job.shards, job.command)?;
            job.spread(via, &options, &[program, "cluster", "work-encoded"])?;
            merge(&job.folder)
        }
        Action::Work { folder, index, job } => {
            Ok(Job::new(folder, job.shards, job.command)?.work(index)?)
        }
        Action::WorkEncoded { job, index } => {
            Ok(Job::decode(&job).context("the job is garbled")?.work(index)?)
        }
        Action::Merge { folder } => merge(&folder),
    }
}

fn merge(folder: &Path) -> Result<()> {
    match cluster::merge(folder)? {
        Merged::Perft(counts) => Ok(print_counts(&counts)?),
        Merged::SelfPlay(plies) => {
            let folder = one_line(&folder.to_string_lossy());
            Ok(writeln!(io::stdout(), "{plies} plies in {folder}/*.games")?)
        }
        Merged::Match { files, command } => matches::report_shards(&files, &command[2..]),
    }
}

/// As `perft` itself prints them.
fn print_counts(counts: &PerftCounts) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for (mv, nodes) in &counts.divide {
        writeln!(out, "{}: {nodes}", one_line(mv))?;
    }
    if !counts.divide.is_empty() {
        writeln!(out)?;
    }
    for (name, count) in [
        ("captures", counts.captures),
        ("en passant", counts.en_passant),
        ("castles", counts.castles),
        ("promotions", counts.promotions),
        ("checks", counts.checks),
        ("mates", counts.mates),
    ] {
        count.iter().try_for_each(|count| writeln!(out, "{name:11} {count}"))?;
    }
    writeln!(out, "{} nodes", counts.nodes)
}
