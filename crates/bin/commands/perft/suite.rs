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

/// The opcodes of the EPD standard, other than comments, whose operands may hold numbers.
const NUMERIC_OPCODES: [&str; 13] =
    ["acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "pv", "rc"];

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
            let Some(depth) = labelled_depth(opcode) else {
                let operation = format!("{opcode} {operand}");
                ensure!(
                    !may_hold_a_count(opcode, &operation),
                    "line {line}: {:?} is not a count such as \";D1 20\", so it cannot be checked",
                    operation.trim()
                );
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

/// The depth that a label such as `D3` names.
fn labelled_depth(label: &str) -> Option<u32> {
    label.strip_prefix(['D', 'd'])?.parse().ok()
}

/// Whether an operation that is not a count could be a mistyped one, or could have swallowed one
/// for want of a semicolon or a closing quote.
fn may_hold_a_count(opcode: &str, operation: &str) -> bool {
    let words: Vec<&str> =
        operation.split(|sign: char| !sign.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    let is_standard = matches!(opcode.as_bytes(), [b'c', b'0'..=b'9'])
        || NUMERIC_OPCODES.iter().any(|known| known.eq_ignore_ascii_case(opcode));
    if is_standard {
        words.windows(2).any(|pair| labelled_depth(pair[0]).is_some() && is_number(pair[1]))
    } else {
        words.into_iter().any(is_number)
    }
}
