//! Spreading a perft, self-play or a match over many machines, through GNU parallel or Slurm.
//!
//! Each shard goes on from its own file, and leaves a receipt when it is done.

mod merge;
mod receipt;

use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use files::{Guard, InFile, Shard};
use serde::{Deserialize, Serialize};

use crate::Error;
pub use merge::{Merged, PerftCounts, merge};
use receipt::Receipt;

const ATTEMPTS: usize = 3;

/// What starts the shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Scheduler {
    Parallel,
    Slurm,
}

#[derive(Clone, Copy)]
enum Task {
    Perft,
    SelfPlay,
    Match,
}

impl Task {
    fn of(command: &[String]) -> Result<Self, Error> {
        match command.get(1).map(String::as_str) {
            Some("perft") => Ok(Self::Perft),
            Some("datagen") => Ok(Self::SelfPlay),
            Some("match") => Ok(Self::Match),
            _ => Err(Error::Cluster(
                "the command must be a binary followed by one of perft, datagen, match".to_owned(),
            )),
        }
    }
}

fn file_of(folder: &Path, index: u64, extension: &str) -> PathBuf {
    folder.join(format!("{index}.{extension}"))
}

/// A command, cut into shards.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    /// Where the command runs. It and all paths must be the same on every machine.
    pub working_folder: PathBuf,
    /// Where the shards' files go, from there.
    pub folder: PathBuf,
    /// How many shards there are.
    pub shards: u64,
    /// A binary, its subcommand, and their arguments.
    pub command: Vec<String>,
}

impl Job {
    /// A job that runs in the current folder.
    pub fn new(folder: PathBuf, shards: u64, command: Vec<String>) -> Result<Self, Error> {
        Task::of(&command)?;
        Ok(Self { working_folder: env::current_dir()?, folder, shards, command })
    }

    /// The job as hexadecimal digits. Its text passes through schedulers and shells only so.
    fn encode(&self) -> Result<String, Error> {
        let json = serde_json::to_vec(self).map_err(|cause| Error::Cluster(cause.to_string()))?;
        Ok(hex::encode(json))
    }

    /// The job that [`Job::spread`] handed to a worker.
    pub fn decode(digits: &str) -> Option<Self> {
        serde_json::from_slice(&hex::decode(digits).ok()?).ok()
    }

    /// Does the shard with this number, from 1, on this machine.
    pub fn work(&self, index: u64) -> Result<(), Error> {
        let shard: Shard = format!("{index}/{}", self.shards).parse().map_err(|_| {
            Error::Cluster(format!("there is no shard {index} among {}", self.shards))
        })?;
        let (task, folder) = (Task::of(&self.command)?, self.working_folder.join(&self.folder));
        fs::create_dir_all(&folder).in_file(&folder)?;
        self.finished_shards()?;
        let receipt = file_of(&folder, index, "done");
        Guard::default().replaces(&receipt, Receipt::KIND)?;

        let file = |extension: &str| file_of(&self.folder, index, extension).display().to_string();
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).arg(format!("--shard={shard}"));
        match task {
            Task::Perft => command
                .arg(format!("--checkpoint={}", file("checkpoint")))
                .args(Some("--json").filter(|json| !self.command.iter().any(|word| word == json))),
            Task::SelfPlay => command.arg(format!("--out={}", file("games"))),
            Task::Match => command.args([
                "-pgnout",
                &format!("file={}", file("pgn")),
                "--resume",
                "--json",
                "-",
            ]),
        };
        let done = (command.current_dir(&self.working_folder).stderr(Stdio::inherit()).output())
            .map_err(|cause| Error::Start { command: self.command[0].clone().into(), cause })?;
        if !done.status.success() {
            return Err(Error::Cluster(format!("shard {shard} ended with {}", done.status)));
        }
        let output = String::from_utf8_lossy(&done.stdout).into_owned();
        Ok(Receipt { shard, command: self.command.clone(), output }.write(&receipt)?)
    }

    fn finished_shards(&self) -> Result<HashSet<u64>, Error> {
        let receipts = Receipt::read_all(&self.working_folder.join(&self.folder))?;
        if receipts.iter().any(|it| it.shard.count() != self.shards || it.command != self.command) {
            Err("it holds shards of another job").in_file(&self.folder)?;
        }
        Ok(receipts.iter().map(|receipt| receipt.shard.index()).collect())
    }

    /// Has every shard done that has no receipt yet, trying each up to three times. `options` are
    /// the scheduler's. `worker` is a command that takes the encoded job and a shard's number.
    pub fn spread(&self, via: Scheduler, options: &[String], worker: &[&str]) -> Result<(), Error> {
        let is_plain = !worker.iter().any(|word| word.contains(char::is_control));
        let worker = shlex::try_join(worker.iter().copied()).ok().filter(|_| is_plain);
        let worker = worker.ok_or_else(|| {
            Error::Cluster("the path of this program has a control character".to_owned())
        })?;
        let script = format!("exec {worker} {}", self.encode()?);
        let folder = self.working_folder.join(&self.folder);
        fs::create_dir_all(&folder).in_file(&folder)?;
        for _ in 0..ATTEMPTS {
            let finished = self.finished_shards()?;
            let missing = (1..=self.shards).filter(|index| !finished.contains(index));
            let missing: Vec<String> = missing.map(|index| index.to_string()).collect();
            if missing.is_empty() {
                break;
            }
            let (mut command, input) = match via {
                Scheduler::Parallel => {
                    let mut parallel = Command::new("parallel");
                    parallel.arg("--jobs=1").args(options);
                    (parallel, missing.iter().map(|index| format!("{script} {index}\n")).collect())
                }
                Scheduler::Slurm => {
                    let mut sbatch = Command::new("sbatch");
                    // The logs are named from the folder, as sbatch reads patterns in their path. A
                    // retry must not erase why the last attempt failed.
                    sbatch.current_dir(&self.working_folder).arg("--chdir").arg(&folder);
                    sbatch.args(["--wait", "--quiet", "--output=%a.log", "--open-mode=append"]);
                    sbatch.arg(format!("--array={}", missing.join(","))).args(options);
                    (sbatch, format!("#!/bin/sh\n{script} \"$SLURM_ARRAY_TASK_ID\"\n"))
                }
            };
            let mut scheduler = (command.stdin(Stdio::piped()).spawn())
                .map_err(|cause| Error::Start { command: command.get_program().into(), cause })?;
            // A scheduler that fails says why itself, and the merge names what is missing.
            scheduler.stdin.take().map(|mut stdin| stdin.write_all(input.as_bytes()));
            scheduler.wait()?;
        }
        Ok(())
    }
}
