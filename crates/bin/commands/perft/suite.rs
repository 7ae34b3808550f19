//! `perft --suite`: checks a file of known counts.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use arena::Shard;
use core_bitboard::perft::{MAX_DEPTH, Perft};
use core_bitboard::{Position, Rules};
use indicatif::ProgressBar;
use serde_json::json;

use super::plan::Plan;
use crate::progress;

struct Case<G: Rules> {
    line: usize,
    position: Position<G>,
    depth: u32,
    expected: u128,
}

pub(super) fn check<G: Rules>(
    perft: &Perft,
    path: &Path,
    deepest: u32,
    as_json: bool,
) -> Result<ExitCode> {
    let mut cases = read::<G>(path).with_context(|| path.display().to_string())?;
    cases.retain(|case| case.depth <= deepest);
    ensure!(!cases.is_empty(), "{}: there is no count to check", path.display());

    let bar = progress::bar(cases.len() as u64);
    let (mut mismatches, mut out) = (Vec::new(), io::stdout());
    for Case { line, position, depth, expected } in bar.wrap_iter(cases.iter()) {
        let found: u128 = Plan::new(position, *depth, Shard::WHOLE)
            .counts(perft, &ProgressBar::hidden())
            .iter()
            .sum();
        if found != *expected {
            let fen = position.fen();
            if !as_json {
                bar.suspend(|| {
                    writeln!(
                        out,
                        "line {line}, depth {depth}: expected {expected}, found {found}: {fen}"
                    )
                })?;
            }
            mismatches.push(json!({
                "line": line,
                "fen": fen,
                "depth": depth,
                "expected": expected,
                "found": found,
            }));
        }
    }
    drop(bar);

    let (failed, passed) = (mismatches.len(), cases.len() - mismatches.len());
    if as_json {
        writeln!(out, "{}", json!({"passed": passed, "failed": failed, "mismatches": mismatches}))?;
    } else {
        writeln!(out, "{passed} passed, {failed} failed")?;
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read<G: Rules>(path: &Path) -> Result<Vec<Case<G>>> {
    let mut cases = Vec::new();
    for record in notation::epd::read::<G>(path)? {
        let record = record?;
        let (line, counts_before) = (record.line, cases.len());
        for (opcode, operand) in &record.operations {
            // Other operations, such as `id`, are none of our business.
            let Some(Ok(depth)) = opcode.strip_prefix(['D', 'd']).map(str::parse::<u32>) else {
                continue;
            };
            ensure!(
                depth <= MAX_DEPTH,
                "line {line}: depth {depth} is beyond the limit of {MAX_DEPTH}"
            );
            let Ok(expected) = operand.replace([',', '_'], "").parse() else {
                bail!("line {line}: {opcode} takes a count, not {operand:?}");
            };
            cases.push(Case { line, position: record.position, depth, expected });
        }
        ensure!(
            cases.len() > counts_before,
            "line {line}: the position has no count such as \";D1 20\""
        );
    }
    Ok(cases)
}
