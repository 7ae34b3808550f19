//! `report`: the statistics of PGN files.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use arena::stats::Sprt;
use arena::{Report, Results};
use files::{Guard, Kind};
use notation::Encoding;

use super::words::{self, Flag};
use super::{rules, standings};
use crate::commands::game_files::warn;

#[derive(clap::Args)]
#[command(override_usage = "twinrook-lab report FILE... [-sprt elo0=E elo1=E [KEY=VALUE]...] \
                            [--json FILE] [--encoding NAME] [--pool]")]
pub(crate) struct ReportArguments {
    /// PGN files. -sprt, --json and --encoding are as for match. With --pool, games with different
    /// time controls or settings count together
    #[arg(allow_hyphen_values = true, required = true, value_name = "FILE")]
    words: Vec<String>,
}

#[derive(Default)]
struct Options {
    sprt: Option<Sprt>,
    json: Option<PathBuf>,
    encoding: Option<Encoding>,
    pools: bool,
}

impl Options {
    fn apply(&mut self, flag: &mut Flag) -> Result<()> {
        match flag.name {
            "sprt" => self.sprt = Some(rules::sprt(flag)?),
            "json" => self.json = Some(flag.value()?.text.into()),
            "encoding" => self.encoding = Some(flag.value()?.parsed()?),
            "pool" => self.pools = true,
            other => bail!("the flag -{other} is not supported; see twinrook-lab report --help"),
        }
        Ok(())
    }
}

pub(crate) fn run_report(arguments: &ReportArguments) -> Result<()> {
    let ((mut paths, flags), mut options) = (words::split(&arguments.words), Options::default());
    for mut flag in flags {
        options.apply(&mut flag)?;
        paths.extend(flag.values);
    }
    ensure!(!paths.is_empty(), "report needs a PGN file");
    report(&Vec::from_iter(paths.into_iter().map(PathBuf::from)), &options)
}

/// The report that a match with these arguments would have ended with.
pub(crate) fn report_shards(paths: &[PathBuf], arguments: &[String]) -> Result<()> {
    let mut options = Options::default();
    for mut flag in words::split(arguments).1 {
        if matches!(flag.name, "sprt" | "json") {
            options.apply(&mut flag)?;
        }
    }
    report(paths, &options)
}

fn report(paths: &[PathBuf], options: &Options) -> Result<()> {
    let (mut guard, json) = (Guard::reading(paths)?, options.json.as_deref());
    if let Some(json) = json.filter(|&path| path != "-") {
        guard.replaces(json, Kind::JSON)?;
    }
    let Report { sections, warnings, .. } = Report::read(paths, options.encoding, options.pools)?;
    warnings.iter().for_each(warn);
    if sections.len() > 1 {
        let count = sections.len();
        warn(format!(
            "the games were played under {count} different conditions, and are kept apart"
        ));
    }
    if let Some(path) = json {
        write_json(path, &Results::of_sections(&sections, options.sprt))?;
    }
    let mut out = io::BufWriter::new(io::stdout());
    for (index, section) in sections.iter().enumerate().filter(|_| json != Some(Path::new("-"))) {
        if sections.len() > 1 {
            writeln!(out, "{}== {}", if index > 0 { "\n" } else { "" }, section.conditions)?;
        }
        writeln!(out, "{}", standings::full(&section.board, options.sprt))?;
    }
    Ok(out.flush()?)
}

/// To a file, or on one line to stdout for `-`.
pub(super) fn write_json(path: &Path, results: &impl serde::Serialize) -> Result<()> {
    if path == "-" {
        return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(results)?)?);
    }
    Ok(files::replace(path, serde_json::to_string_pretty(results)? + "\n")?)
}
