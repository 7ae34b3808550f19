//! A single count, and its report.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::{Context, Result};
use arena::Shard;
use core_bitboard::cpu::Cpu;
use core_bitboard::perft::{Breakdown, Perft};
use core_bitboard::{Position, Rules};
use rayon::iter::ParallelIterator;
use serde_json::json;

use super::Arguments;
use super::checkpoint::{Checkpoint, Figures};
use super::plan::Plan;
use crate::games::Frontend;
use crate::progress;

/// The figures that `--stats` adds to the count.
const STATS: [&str; 6] = ["captures", "en_passant", "castles", "promotions", "checks", "mates"];

struct Report {
    nodes: u128,
    /// Of which a checkpoint had these.
    resumed_nodes: u128,
    seconds: f64,
    stats: Vec<(&'static str, u128)>,
    divided: Vec<(String, u128)>,
}

pub(super) fn run<G: Frontend>(perft: &Perft, depth: u32, arguments: &Arguments<G>) -> Result<()> {
    let position = *arguments.position.game()?.position();
    let report = count(perft, &position, depth, arguments)?;
    let nps = (report.nodes - report.resumed_nodes) as f64 / report.seconds.max(1e-9);
    let (threads, cpu) = (rayon::current_num_threads(), Cpu::current().to_string());
    // A breakdown makes every leaf, and remembers nothing.
    let (method, hash) = if arguments.stats {
        ("plain".to_owned(), 0)
    } else {
        (format!("{:?}", arguments.method).to_lowercase(), arguments.hash)
    };
    let Report { nodes, seconds, stats, divided, .. } = report;

    let mut out = io::stdout().lock();
    if arguments.json {
        let mut object = json!({
            "nodes": nodes,
            "depth": depth,
            "seconds": seconds,
            "nps": nps as u64,
            "threads": threads,
            "cpu": cpu,
            "method": method,
            "hash": hash,
            "shard": arguments.shard.to_string(),
            "fen": position.fen(),
        });
        stats.into_iter().for_each(|(name, figure)| object[name] = json!(figure));
        if arguments.divide {
            object["divide"] = divided.into_iter().map(|(mv, count)| (mv, json!(count))).collect();
        }
        return Ok(writeln!(out, "{object}")?);
    }
    if arguments.divide {
        divided.iter().try_for_each(|(mv, count)| writeln!(out, "{mv}: {count}"))?;
        writeln!(out)?;
    }
    stats
        .iter()
        .try_for_each(|(name, figure)| writeln!(out, "{:<11} {figure}", name.replace('_', " ")))?;
    writeln!(
        out,
        "{nodes} nodes at depth {depth} in {seconds:.3} s, {:.1} million a second",
        nps / 1e6
    )?;
    let shard = if arguments.shard == Shard::WHOLE {
        String::new()
    } else {
        format!(", shard {}", arguments.shard)
    };
    Ok(writeln!(out, "method {method}, threads {threads}, hash {hash} MB, cpu {cpu}{shard}")?)
}

fn count<G: Frontend>(
    perft: &Perft,
    position: &Position<G>,
    depth: u32,
    arguments: &Arguments<G>,
) -> Result<Report> {
    let began = Instant::now();
    let plan = Plan::new(position, depth, arguments.shard);
    let mut finished: Vec<Option<Figures>> = vec![None; plan.paths.len()];
    let kind = if arguments.stats { "stats" } else { "count" };
    let job = format!(
        "{} {kind} depth {depth} shard {} fen {}",
        G::NAME,
        arguments.shard,
        position.fen()
    );
    let in_checkpoint = || arguments.checkpoint.clone().unwrap_or_default().display().to_string();
    let opened =
        arguments.checkpoint.as_ref().map(|path| Checkpoint::open(path, &job, &mut finished));
    let checkpoint = opened.transpose().with_context(in_checkpoint)?;

    let bar = progress::bar(finished.len() as u64)
        .with_position(finished.iter().flatten().count() as u64);
    bar.reset_eta();
    let subtrees = plan.map(|subtree, position, depth| {
        if let Some(known) = &finished[subtree] {
            return Ok(known.clone());
        }
        let figures = if arguments.stats {
            breakdown(position, depth)
        } else {
            vec![perft.count(position, depth)]
        };
        checkpoint
            .iter()
            .try_for_each(|checkpoint| checkpoint.record(subtree, &figures))
            .with_context(in_checkpoint)?;
        bar.inc(1);
        Ok(figures)
    });
    let subtrees: Vec<Figures> = subtrees.collect::<Result<_>>()?;

    let counts: Vec<u128> = subtrees.iter().map(|figures| figures[0]).collect();
    let total = |column: usize| subtrees.iter().filter_map(|figures| figures.get(column)).sum();
    let coordinates = arguments.position.coordinates();
    let mut divided: Vec<_> = plan
        .by_first_move(&counts)
        .into_iter()
        .map(|(mv, count)| (mv.text(coordinates), count))
        .collect();
    divided.sort();
    Ok(Report {
        nodes: total(0),
        resumed_nodes: finished.iter().flatten().map(|figures| figures[0]).sum(),
        seconds: began.elapsed().as_secs_f64(),
        stats: STATS.into_iter().zip((1..).map(total)).filter(|_| arguments.stats).collect(),
        divided,
    })
}

/// The count, and then the figures of `STATS`.
fn breakdown<G: Rules>(position: &Position<G>, depth: u32) -> Figures {
    let Breakdown { nodes, captures, en_passant, castles, promotions, checks, mates, .. } =
        Breakdown::of(position, depth);
    vec![nodes, captures, en_passant, castles, promotions, checks, mates]
}
