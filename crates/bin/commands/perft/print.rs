//! The reports of `perft`, as text.

use std::io::{self, Write};
use std::path::Path;

use perft::{Comparison, Difference, Mismatch, Report, Shard};

pub(super) fn report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let Report { nodes, depth, seconds, threads, cpu, method, hash, shard, .. } = report;
    if let Some(divide) = &report.divide {
        divide.iter().try_for_each(|(mv, count)| writeln!(out, "{mv}: {count}"))?;
        writeln!(out)?;
    }
    if let Some(stats) = report.stats {
        let figures = [
            ("captures", stats.captures),
            ("en passant", stats.en_passant),
            ("castles", stats.castles),
            ("promotions", stats.promotions),
            ("checks", stats.checks),
            ("mates", stats.mates),
        ];
        figures.iter().try_for_each(|(name, figure)| writeln!(out, "{name:<11} {figure}"))?;
    }
    let rate = report.nps as f64 / 1e6;
    writeln!(out, "{nodes} nodes at depth {depth} in {seconds:.3} s, {rate:.1} million a second")?;
    write!(out, "method {method}, threads {threads}, hash {hash} MB, cpu {cpu}")?;
    if *shard != Shard::WHOLE.to_string() {
        write!(out, ", shard {shard}")?;
    }
    writeln!(out)
}

pub(super) fn mismatch(out: &mut impl Write, mismatch: &Mismatch) -> io::Result<()> {
    let Mismatch { line, fen, depth, expected, found, .. } = mismatch;
    writeln!(out, "line {line}, depth {depth}: expected {expected}, found {found}: {fen}")
}

pub(super) fn comparison(
    out: &mut impl Write,
    engine: &Path,
    comparison: &Comparison,
) -> io::Result<()> {
    let name = engine.display();
    let Difference { fen, moves, missing, extra, .. } = match comparison {
        Comparison::Agrees { nodes, depth } => {
            return writeln!(out, "{name} agrees: {nodes} nodes at depth {depth}");
        }
        Comparison::Differs(difference) => difference,
    };
    writeln!(out, "{name} differs\nfen: {fen}")?;
    for (label, moves) in [("reached by", moves), ("missing", missing), ("extra", extra)] {
        if !moves.is_empty() {
            writeln!(out, "{label}: {}", moves.join(" "))?;
        }
    }
    if missing.is_empty() && extra.is_empty() {
        writeln!(
            out,
            "It miscounts this position only from above: \
             suspect its making or unmaking of moves, or its hash."
        )?;
    }
    Ok(())
}
