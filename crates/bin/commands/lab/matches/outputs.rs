//! The flags that say what a match prints and writes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use anyhow::Result;
use arena::openings::OpeningSource;
use arena::{Channel, Level, Log, Match, MoveNotation, Output, Tap, Traffic};
use files::{Guard, Kind};

use super::flags::Request;
use super::words::{Flag, Pairs};
use crate::launch::one_line;

/// Whose way of printing a match to follow.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Layout {
    #[default]
    Own,
    Fastchess,
    Cutechess,
}

#[derive(Default)]
pub(super) struct Display {
    pub(super) layout: Layout,
    pub(super) rating_interval: Option<u64>,
    pub(super) score_interval: Option<u64>,
    pub(super) json: Option<PathBuf>,
    pub(super) is_strict: bool,
    pub(super) shows_latency: bool,
    pub(super) shows_crc: bool,
    shows_traffic: bool,
    log: LogFlags,
}

#[derive(Default)]
struct LogFlags {
    path: Option<PathBuf>,
    level: Level,
    replaces: bool,
    compresses: bool,
    has_traffic: bool,
}

/// Returns whether the flag is one of these.
pub(super) fn apply(flag: &mut Flag, request: &mut Request) -> Result<bool> {
    let Request { settings, display, .. } = request;
    match flag.name {
        "pgnout" => pgn_out(flag, settings)?,
        "epdout" => {
            let (output, rest) = output(flag, "epd", None)?;
            rest.iter().try_for_each(|(_, value)| value.unsupported())?;
            settings.epd = Some(output);
        }
        "log" => display.log = log(flag)?,
        "event" => settings.style.event = flag.phrase()?,
        "site" => settings.style.site = flag.phrase()?,
        "ratinginterval" => display.rating_interval = Some(flag.value()?.number(0..=u64::MAX)?),
        "scoreinterval" => display.score_interval = Some(flag.value()?.number(0..=u64::MAX)?),
        "json" => display.json = Some(flag.value()?.text.into()),
        "strict" => display.is_strict = true,
        "show-latency" => display.shows_latency = true,
        "debug" => {
            flag.value_if(|word| word == "all");
            display.shows_traffic = true;
        }
        "crc32" => {
            for (key, value) in flag.pairs()? {
                value.expect_key(key, "pgn")?;
                display.shows_crc = value.flag()?;
            }
        }
        _ => return Ok(false),
    }
    Ok(true)
}

fn timestamp() -> String {
    jiff::Timestamp::now().strftime("%Y%m%d_%H%M%S").to_string()
}

/// Takes cutechess-cli's `FILE`, or fastchess's `file=FILE` and `append=`, and returns the other pairs.
fn output<'a>(
    flag: &mut Flag<'a>,
    extension: &str,
    earlier: Option<bool>,
) -> Result<(Output, Pairs<'a>)> {
    let name = flag.value_if(|word| !word.contains('=')).map(|name| name.text.to_owned());
    let name = name.unwrap_or_else(|| format!("fastchess_{}.{extension}", timestamp()));
    let (mut output, mut rest) =
        (Output { path: name.into(), appends: earlier.unwrap_or(true) }, vec![]);
    for (key, value) in flag.pairs_and_switches(&["min", "fi"])? {
        match key {
            "file" => output.path = value.text.into(),
            "append" => output.appends = value.flag()?,
            _ => rest.push((key, value)),
        }
    }
    Ok((output, rest))
}

fn pgn_out(flag: &mut Flag, settings: &mut Match) -> Result<()> {
    let (output, rest) = output(flag, "pgn", settings.pgn.as_ref().map(|pgn| pgn.appends))?;
    settings.pgn = Some(output);
    let style = &mut settings.style;
    for (key, value) in rest {
        match key {
            "notation" => {
                style.notation = value.choice(&[
                    ("san", MoveNotation::Standard),
                    ("lan", MoveNotation::Long),
                    ("uci", MoveNotation::Uci),
                ])?;
            }
            "match_line" => settings.rules.quoted_lines.push(value.text.to_owned()),
            // cutechess-cli's "finished games only", which are all that we write.
            "fi" => {}
            "min" => style.is_minimal = value.flag()?,
            "nodes" => style.nodes = value.flag()?,
            "seldepth" => style.seldepth = value.flag()?,
            "nps" => style.nps = value.flag()?,
            "hashfull" => style.hashfull = value.flag()?,
            "tbhits" => style.tbhits = value.flag()?,
            "pv" => style.pv = value.flag()?,
            "timeleft" => style.time_left = value.flag()?,
            "latency" => style.latency = value.flag()?,
            _ => return value.unsupported(),
        }
    }
    Ok(())
}

fn log(flag: &mut Flag) -> Result<LogFlags> {
    let mut log = LogFlags::default();
    for (key, value) in flag.pairs()? {
        match key {
            "file" => log.path = Some(value.text.into()),
            "level" => {
                log.level = value.choice(&[
                    ("trace", Level::Trace),
                    ("info", Level::Info),
                    ("warn", Level::Warn),
                    ("err", Level::Error),
                    ("fatal", Level::Fatal),
                ])?;
            }
            "append" => log.replaces = !value.flag()?,
            "compress" => log.compresses = value.flag()?,
            "engine" => log.has_traffic = value.flag()?,
            "realtime" => drop(value.flag()?),
            _ => return value.unsupported(),
        }
    }
    if let Some(path) = log.path.as_mut().filter(|_| log.compresses) {
        path.as_mut_os_string().push(format!("{}.gz", timestamp()));
    }
    Ok(log)
}

/// Checks every file that the match will write.
pub(super) fn guard(Request { settings, display, .. }: &Request) -> Result<()> {
    let mut inputs = Vec::<&Path>::new();
    if let OpeningSource::File(file) = &settings.openings {
        inputs.push(&file.path);
    }
    for player in &settings.players {
        let values = player.options.iter().map(|(_, value)| value).chain(&player.arguments);
        inputs.extend(values.map(Path::new).filter(|path| path.is_file()));
        inputs.extend(player.book.as_deref().into_iter().chain([player.command.as_path()]));
    }
    let mut guard = Guard::reading(inputs)?;
    let log_kind = if display.log.replaces { Kind::LOG } else { Kind::TEXT };
    let mut appended = Vec::from_iter(display.log.path.iter().map(|path| (path, log_kind)));
    appended.extend(settings.pgn.iter().map(|output| (&output.path, Kind::PGN)));
    appended.extend(settings.epd.iter().map(|output| (&output.path, Kind::EPD)));
    // Engines may share a file for their stderr.
    let mut stderr = Vec::from_iter(settings.players.iter().flat_map(|player| &player.stderr));
    stderr.sort();
    stderr.dedup();
    appended.extend(stderr.into_iter().map(|path| (path, Kind::TEXT)));
    for (path, kind) in appended {
        guard.appends(path, kind)?;
    }
    if let Some(json) = display.json.as_ref().filter(|path| *path != "-") {
        guard.replaces(json, Kind::JSON)?;
    }
    Ok(())
}

impl Display {
    pub(super) fn open_log(&self) -> Result<Option<Arc<Log>>> {
        let LogFlags { ref path, level, replaces, compresses, .. } = self.log;
        let log = path.as_ref().map(|path| Log::open(path, level, !replaces, compresses));
        Ok(log.transpose()?.map(Arc::new))
    }

    /// What shows the engines' lines in the log, and on stdout as cutechess-cli's `-debug` does.
    pub(super) fn tap(&self, log: Option<&Arc<Log>>) -> Option<Tap> {
        let log = log.filter(|_| self.log.has_traffic).cloned();
        let (prints, began) = (self.shows_traffic, Instant::now());
        if !prints && log.is_none() {
            return None;
        }
        Some(Tap(Arc::new(move |traffic| {
            log.iter().for_each(|log| log.write_traffic(traffic));
            let Traffic { name, process, channel, line } = traffic;
            if prints {
                let (time, way) =
                    (began.elapsed(), if channel == Channel::Stdin { '>' } else { '<' });
                let line = one_line(line);
                writeln!(io::stdout(), "{} {way}{name}({process}): {line}", time.as_millis()).ok();
            }
        })))
    }
}
