//! `perft --suite`, with or without `--against`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result};
use arena::PerftEngine;
use core_bitboard::Game;
use perft::{Comparison, Difference, Perft, Suite, SuiteReport};
use serde::Serialize;

use super::{Arguments, print, print_json, start_engine};
use crate::games::Frontend;
use crate::progress;

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    counts: SuiteReport,
    #[serde(flatten)]
    comparisons: Option<Comparisons>,
}

#[derive(Serialize)]
struct Comparisons {
    agrees: bool,
    compared: usize,
    differences: Vec<DifferentLine>,
}

#[derive(Serialize)]
struct DifferentLine {
    line: usize,
    #[serde(flatten)]
    difference: Difference,
}

/// Returns whether every count is right, and the other engine agrees if there is one.
pub(super) fn check<G: Frontend>(
    perft: &Perft,
    path: &Path,
    depth: u32,
    arguments: &Arguments<G>,
) -> Result<bool> {
    let suite = Suite::<G>::read_with_encoding(path, depth, arguments.reader.encoding)
        .with_context(|| path.display().to_string())?;
    // An engine that cannot start is found before the work.
    let start = |command| Ok::<_, anyhow::Error>((command, start_engine(command, arguments)?));
    let other = arguments.against.as_deref().map(start).transpose()?;
    let text = || -> Box<dyn Write> {
        if arguments.json { Box::new(io::sink()) } else { Box::new(io::stdout()) }
    };

    let counts = check_counts(perft, &suite, &mut text())?;
    let compare = |(command, engine)| compare(perft, &suite, command, engine, &mut text());
    let report = Report { counts, comparisons: other.map(compare).transpose()? };
    if arguments.json {
        print_json(&report)?;
    }
    Ok(report.counts.failed == 0 && report.comparisons.is_none_or(|found| found.agrees))
}

fn check_counts<G: Frontend>(
    perft: &Perft,
    suite: &Suite<G>,
    text: &mut impl Write,
) -> Result<SuiteReport> {
    let bar = progress::bar(suite.cases().len() as u64);
    let results = bar.wrap_iter(suite.cases().iter()).map(|case| {
        let mismatch = case.check(perft);
        if let Some(mismatch) = &mismatch {
            bar.suspend(|| print::mismatch(text, mismatch))?;
        }
        Ok(mismatch)
    });
    let report: SuiteReport = results.collect::<Result<_>>()?;
    drop(bar);
    writeln!(text, "{} passed, {} failed", report.passed, report.failed)?;
    Ok(report)
}

fn compare<G: Frontend>(
    perft: &Perft,
    suite: &Suite<G>,
    command: &Path,
    mut engine: PerftEngine<G>,
    text: &mut impl Write,
) -> Result<Comparisons> {
    let (cases, mut differences) = (suite.deepest_cases(), Vec::new());
    let bar = progress::bar(cases.len() as u64);
    for case in bar.wrap_iter(cases.iter()) {
        let (line, game, coordinates) =
            (case.line(), Game::new(*case.position()), engine.coordinates());
        let divide = |game: &Game<G>, depth, nodes| engine.divide(game, depth, nodes);
        let comparison = perft::compare(perft, game, case.depth(), coordinates, divide, |_| {})
            .with_context(|| format!("line {line}"))?;
        if let Comparison::Differs(difference) = &comparison {
            bar.suspend(|| {
                write!(text, "line {line}: ")?;
                print::comparison(text, command, &comparison)
            })?;
            differences.push(DifferentLine { line, difference: difference.clone() });
        }
    }
    drop(bar);
    let (compared, agreeing) = (cases.len(), cases.len() - differences.len());
    writeln!(text, "{} agrees in {agreeing} of {compared} positions", command.display())?;
    Ok(Comparisons { agrees: differences.is_empty(), compared, differences })
}
