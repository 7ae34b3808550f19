//! `tables`: xiangqi endgame tables.

use std::fs;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use egtb::{Ending, STEPS_PER_ENTRY, Summary};
use files::{Guard, Kind};
use indicatif::HumanBytes;
use sysinfo::System;

use crate::commands::threads::Threads;
use crate::progress;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Endings such as KRvKAABB: each side's general (K), chariots (R), horses (N), cannons (C),
    /// soldiers (P), advisors (A) and elephants (B)
    #[arg(required = true, value_name = "ENDING")]
    endings: Vec<Ending>,

    /// The folder of tables. Those that it has are kept, so a run that was stopped goes on
    #[arg(long, value_name = "DIR")]
    dir: PathBuf,

    /// Also check every entry of these tables, new or kept, against its successors
    #[arg(long)]
    verify: bool,

    #[command(flatten)]
    threads: Threads,
}

pub(crate) fn run(Arguments { endings, dir, verify, threads }: &Arguments) -> Result<()> {
    check_memory(endings)?;
    threads.start()?;
    fs::create_dir_all(dir).with_context(|| dir.display().to_string())?;

    let (mut plan, mut steps) = (Vec::new(), 0);
    for ending in Ending::with_smaller(endings) {
        let is_kept = egtb::is_generated(ending, dir)
            .with_context(|| format!("delete the table of {ending} to generate it again"))?;
        if !is_kept {
            Guard::default().replaces(&ending.path(dir), Kind::SELF_CHECKED)?;
        }
        let steps_per_entry = if is_kept { 0 } else { STEPS_PER_ENTRY } + u64::from(*verify);
        steps += ending.entries() as u64 * steps_per_entry;
        plan.push((ending, is_kept));
    }

    println!(
        "{:<12} {:>13} {:>7} {:>7} {:>7} {:>7} {:>7} {:>10} {:>8}",
        "Ending", "Positions", "Win", "Draw", "Loss", "By rule", "Longest", "Size", "Time"
    );
    let bar = progress::bar(steps);
    for (ending, is_kept) in plan {
        let (start, mut summary) = (Instant::now(), None);
        if !is_kept {
            bar.set_message(format!("generating {ending}"));
            summary = Some(egtb::generate(ending, dir, &|steps| bar.inc(steps))?);
        }
        if *verify {
            bar.set_message(format!("verifying {ending}"));
            summary = Some(egtb::verify(ending, dir, &|steps| bar.inc(steps))?);
        }
        let (figures, seconds) = (figures(summary.as_ref()), start.elapsed().as_secs_f64());
        let size = HumanBytes(ending.path(dir).metadata()?.len()).to_string();
        let state = if is_kept { "kept" } else { "generated" };
        let check = if *verify { ", verified" } else { "" };
        bar.suspend(|| {
            println!("{ending:<12} {figures:<53} {size:>10} {seconds:>6.1} s  {state}{check}");
        });
    }
    Ok(())
}

fn figures(summary: Option<&Summary>) -> String {
    let Some(summary @ Summary { wins, draws, losses, by_rule, .. }) = summary else {
        return String::new();
    };
    let positions = summary.positions();
    let shares = [wins, draws, losses, by_rule]
        .map(|&count| format!("{:>6.2}%", 100.0 * count as f64 / positions as f64));
    let longest = summary.longest_mate.map_or("-".to_owned(), |(plies, _)| plies.to_string());
    format!("{positions:>13} {} {longest:>7}", shares.join(" "))
}

fn check_memory(endings: &[Ending]) -> Result<()> {
    // Where the system does not tell, a table is refused when its memory is.
    let Ok(mut system) = System::new() else { return Ok(()) };
    system.refresh_memory();
    // A container's limit may be below what the machine has free.
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    let available = system.available_memory().min(limit) as f64;
    for &ending in endings {
        let needed = egtb::memory_needed(ending);
        ensure!(
            needed <= available,
            "{ending} needs {} of memory, and {} is available",
            gibibytes(needed),
            gibibytes(available),
        );
    }
    Ok(())
}

fn gibibytes(bytes: f64) -> String {
    match bytes / f64::from(1 << 30) {
        huge @ 1e9.. => format!("{huge:.1e} GiB"),
        amount => format!("{amount:.2} GiB"),
    }
}
