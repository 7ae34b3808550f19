//! The flags of `match`. Where fastchess and cutechess-cli differ, they mean what they do in fastchess.

use std::num::NonZero;
use std::path::Path;
use std::thread;

use anyhow::{Result, bail, ensure};
use arena::openings::{FileFormat, OpeningFile, OpeningSource};
use arena::stats::Scale;
use arena::{DrawRule, Format, Match, Protocol, PvCheck};
use core_bitboard::{Chess, RepetitionRule, Xiangqi};
use notation::Encoding;

use super::super::GameName;
use super::outputs::{self, Display, Layout};
use super::players::Engines;
use super::rules;
use super::words::{Flag, Value};

const MOST_GAMES: u64 = 100_000_000;
const MOST_CONCURRENCY: i64 = 1024;
const ROUNDS_FOR_SPRT: u64 = 500_000;

/// A match, and what to do with its results.
pub(super) struct Request {
    pub(super) settings: Match,
    pub(super) game: GameName,
    pub(super) display: Display,
    pub(super) warnings: Vec<String>,
}

/// What the flags are read for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Match,
    /// A match, with fastchess's defaults.
    Fastchess,
    /// One engine against itself, with no record of the games.
    Tune,
}

/// What can be settled only when every flag has been seen.
#[derive(Default)]
struct Pending<'a> {
    /// Whether the defaults are fastchess's, as we stand in for it.
    is_fastchess: bool,
    engines: Engines<'a>,
    rounds: Option<u64>,
    games: Option<u64>,
    /// How often `-repeat` has each opening played.
    repeats: Option<u64>,
    is_gauntlet: bool,
    seeds: Option<usize>,
    encoding: Option<Encoding>,
    affinity: Option<Vec<usize>>,
    is_test_environment: bool,
    layout: Option<Layout>,
}

pub(super) fn read<'a>(paths: Vec<&'a str>, flags: Vec<Flag<'a>>, role: Role) -> Result<Request> {
    let is_fastchess = role == Role::Fastchess;
    let mut settings = Match::new(Vec::new());
    if is_fastchess {
        (settings.schedule.rounds, settings.openings, settings.pgn) =
            (2, OpeningSource::Start, None);
    }
    let (display, warnings) = (Display::default(), Vec::new());
    let mut request = Request { settings, game: GameName::Chess, display, warnings };
    let mut pending = Pending { is_fastchess, ..Pending::default() };
    paths.into_iter().for_each(|path| pending.engines.add_path(path));
    for mut flag in flags {
        let is_known = pending.engines.apply(&mut flag)?
            || rules::apply(&mut flag, &mut request.settings)?
            || outputs::apply(&mut flag, &mut request)?;
        if !is_known {
            apply(&mut flag, &mut request, &mut pending)?;
        }
        // Engine paths may also follow a flag that has taken its value.
        for word in flag.values {
            let is_path = Path::new(word).is_file() || matches!(flag.name, "game" | "variant");
            ensure!(is_path, "-{} does not take {word:?}", flag.name);
            pending.engines.add_path(word);
        }
    }
    if role == Role::Tune {
        pending.engines.double()?;
        request.settings.pgn = None;
    }
    settle(&mut request, pending)?;
    Ok(request)
}

fn apply<'a>(flag: &mut Flag<'a>, request: &mut Request, pending: &mut Pending<'a>) -> Result<()> {
    let settings = &mut request.settings;
    match flag.name {
        "variant" | "game" => {
            let (chess, chess960) = ((GameName::Chess, false), (GameName::Chess, true));
            (request.game, settings.rules.chess960) = flag.value()?.choice(&[
                ("standard", chess),
                ("chess", chess),
                ("fischerandom", chess960),
                ("chess960", chess960),
                ("xiangqi", (GameName::Xiangqi, false)),
            ])?;
        }
        "rules" => {
            let rules = [("asian", RepetitionRule::Asian), ("mainland", RepetitionRule::Mainland)];
            settings.rules.repetition = Some(flag.value()?.choice(&rules)?);
        }
        "openings" => openings(flag, settings)?,
        "encoding" => pending.encoding = Some(flag.value()?.parsed()?),
        "srand" => settings.seed = Some(flag.value()?.number(0..=u64::MAX)?),
        "rounds" => pending.rounds = Some(flag.value()?.number(1..=MOST_GAMES)?),
        "games" => pending.games = Some(flag.value()?.number(1..=MOST_GAMES)?),
        "repeat" => {
            let times = flag.value_if(|word| word.trim().parse::<u64>().is_ok());
            let times = times.map_or(Ok(2), |times| times.number(1..=MOST_GAMES))?;
            if pending.games == Some(1) && times > 1 {
                request.warnings.push(format!(
                    "-repeat after -games 1 makes {times} games a round, as in fastchess"
                ));
            }
            pending.games = pending.games.filter(|&games| games > 2).or(Some(times));
            pending.repeats = Some(times);
        }
        "tournament" => {
            let formats = [("round-robin", false), ("roundrobin", false), ("gauntlet", true)];
            pending.is_gauntlet = flag.value()?.choice(&formats)?;
        }
        "seeds" => pending.seeds = Some(flag.value()?.number(0..=1000)?),
        "noswap" => settings.schedule.swaps = false,
        "reverse" => settings.schedule.is_reversed = true,
        "concurrency" => {
            let count = flag.value()?.number(-MOST_CONCURRENCY..=MOST_CONCURRENCY)?;
            settings.concurrency = concurrency(count);
        }
        "use-affinity" => {
            let list = flag.value_if(|word| word.starts_with(|sign: char| sign.is_ascii_digit()));
            pending.affinity = Some(list.map_or_else(|| Ok(arena::available_cpus()), cpus)?);
        }
        "wait" => settings.wait = flag.value()?.milliseconds()?,
        "quick" => quick(flag, settings, pending)?,
        "testEnv" => pending.is_test_environment = true,
        "output" => {
            for (key, value) in flag.pairs()? {
                let layouts = [("fastchess", Layout::Fastchess), ("cutechess", Layout::Cutechess)];
                value.expect_key(key, "format")?;
                pending.layout = Some(value.choice(&layouts)?);
            }
        }
        "resume" => settings.resumes = true,
        "shard" => settings.schedule.shard = flag.value()?.parsed()?,
        "config" => {
            let pairs = flag.pairs()?;
            let has = |key, text: Option<&str>| {
                pairs.iter().any(|it| it.0 == key && text.is_none_or(|text| it.1.text == text))
            };
            ensure!(
                !has("file", None) || has("discard", Some("true")),
                "-config file= is not supported, as a match's whole state is its PGN file: \
                 repeat the match's command with --resume"
            );
        }
        // These change no game, and what they ask for is always so or has no meaning here.
        "recover" | "force-concurrency" => {}
        "autosaveinterval" | "outcomeinterval" | "bookmode" | "resultformat" => drop(flag.value()?),
        other => bail!("the flag -{other} is not supported; see twinrook-lab match --help"),
    }
    Ok(())
}

/// Zero or less leaves that many of the machine's threads free.
fn concurrency(count: i64) -> usize {
    let threads = thread::available_parallelism().map_or(1, NonZero::get);
    if count > 0 { count as usize } else { threads.saturating_sub(-count as usize).max(1) }
}

/// Reads a list such as `3,5,7-11`.
fn cpus(list: Value) -> Result<Vec<usize>> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(usize::from(first.parse::<u16>().ok()?)..=usize::from(last.parse::<u16>().ok()?))
    };
    let ranges = list.text.split(',').map(|part| range(part).filter(|range| !range.is_empty()));
    let ranges: Option<Vec<_>> = ranges.collect();
    let cpus = Vec::from_iter(
        ranges.ok_or_else(|| list.wrong("CPUs such as 3,5,7-11"))?.into_iter().flatten(),
    );
    let available = arena::available_cpus();
    match cpus.iter().find(|cpu| !available.contains(cpu)) {
        _ if available.is_empty() => Ok(available),
        Some(cpu) => bail!("-use-affinity names CPU {cpu}, which this process may not use"),
        None => Ok(cpus),
    }
}

fn openings(flag: &mut Flag, settings: &mut Match) -> Result<()> {
    let pairs = flag.pairs()?;
    let mut file = match (pairs.iter().rfind(|(key, _)| *key == "file"), &settings.openings) {
        (Some((_, path)), _) => OpeningFile::new(path.text.into()),
        (None, OpeningSource::File(earlier)) => earlier.clone(),
        (None, _) => bail!("-openings needs file="),
    };
    for (key, value) in pairs {
        match key {
            "file" => {}
            "format" => {
                file.format = value.choice(&[("epd", FileFormat::Epd), ("pgn", FileFormat::Pgn)])?
            }
            "order" => file.shuffled = value.choice(&[("sequential", false), ("random", true)])?,
            "start" => file.skip = value.number(1..=u32::MAX as usize)? - 1,
            // fastchess has -1 for all.
            "plies" => file.plies = value.number(-1..=i64::from(u32::MAX))? as u32 as usize,
            "policy" => {
                let policy = value.choice(&[("default", 0), ("encounter", 1), ("round", 2)])?;
                settings.schedule.one_opening_a_round = policy == 2;
                settings.schedule.games_per_opening = if policy == 0 { 2 } else { MOST_GAMES };
            }
            _ => return value.unsupported(),
        }
    }
    settings.openings = OpeningSource::File(file);
    Ok(())
}

/// fastchess's shortcut for a long test.
fn quick<'a>(flag: &mut Flag<'a>, settings: &mut Match, pending: &mut Pending<'a>) -> Result<()> {
    for (key, value) in flag.pairs()? {
        match key {
            "cmd" => pending.engines.add_quick(value),
            "book" => {
                let file = OpeningFile { shuffled: true, ..OpeningFile::new(value.text.into()) };
                settings.openings = OpeningSource::File(file);
            }
            _ => return value.unsupported(),
        }
    }
    (pending.rounds, pending.games, pending.layout) =
        (Some(25_000), Some(2), Some(Layout::Cutechess));
    settings.concurrency = concurrency(-2);
    settings.rules.adjudication.draw = Some(DrawRule { move_number: 30, move_count: 8, score: 8 });
    Ok(())
}

fn settle(request: &mut Request, pending: Pending) -> Result<()> {
    let Request { settings, game, display, warnings } = request;
    let is_foreign = pending.is_fastchess || pending.is_test_environment;
    display.layout =
        pending.layout.unwrap_or(if is_foreign { Layout::Fastchess } else { Layout::Own });
    settings.pentanomial &= display.layout != Layout::Cutechess
        && settings.sprt.is_none_or(|sprt| sprt.scale != Scale::Bayesian);
    if (is_foreign || display.is_strict) && settings.rules.pv_check == PvCheck::Off {
        settings.rules.pv_check = PvCheck::Legal;
    }

    settings.players = pending.engines.players(is_foreign, warnings)?;
    let count = settings.players.len();
    ensure!(
        count >= 2,
        "a match needs two engines, and has {count}; see twinrook-lab match --help"
    );
    ensure!(settings.sprt.is_none() || count == 2, "-sprt needs exactly two engines");
    ensure!(!settings.resumes || settings.pgn.is_some(), "--resume needs -pgnout");

    match &mut settings.openings {
        OpeningSource::File(file) => {
            file.encoding = pending.encoding;
            // OpenBench calls every game that is not Chess960 "standard".
            if *game == GameName::Chess && !file.is_for::<Chess>() && file.is_for::<Xiangqi>() {
                (*game, settings.rules.chess960) = (GameName::Xiangqi, false);
            }
        }
        source if settings.players.iter().any(|player| player.book.is_some()) => {
            *source = OpeningSource::Start
        }
        OpeningSource::Start if settings.rules.chess960 => {
            settings.openings = OpeningSource::Random
        }
        _ => {}
    }
    let has_ucci = settings.players.iter().any(|player| player.protocol == Some(Protocol::Ucci));
    ensure!(*game == GameName::Xiangqi || !has_ucci, "proto=ucci needs -variant xiangqi");
    ensure!(
        *game == GameName::Xiangqi || settings.rules.repetition.is_none(),
        "--rules is for xiangqi"
    );
    let folders = &mut settings.rules.adjudication.tablebases.folders;
    if *game == GameName::Xiangqi && !folders.is_empty() {
        // An OpenBench worker offers its chess tables to every test, so this is no error.
        let (tables, errors) = egtb::Tables::open(&*folders);
        if tables.files() == 0 && errors.is_empty() {
            warnings.push("-tb names no xiangqi tables, so it is ignored".to_owned());
            folders.clear();
        }
    }

    settle_schedule(settings, &pending)?;
    if let Some(cpus) = &pending.affinity {
        bind(settings, cpus, warnings);
    }
    outputs::guard(request)
}

fn settle_schedule(settings: &mut Match, pending: &Pending) -> Result<()> {
    let (schedule, players) = (&mut settings.schedule, settings.players.len());
    if pending.is_gauntlet {
        schedule.format =
            Format::Gauntlet { seeds: pending.seeds.unwrap_or(1).clamp(1, players - 1) };
    }
    schedule.games = pending.games.unwrap_or(2);
    schedule.rounds = match (pending.rounds, schedule.games) {
        (Some(rounds), _) => rounds,
        (None, 3..) if !pending.is_fastchess => 1,
        (None, ..=2) if settings.sprt.is_some() => ROUNDS_FOR_SPRT,
        (None, _) => schedule.rounds,
    };
    if schedule.games > 2 && schedule.games_per_opening == 2 {
        // Both other runners then give every game an opening of its own.
        let usual = if pending.rounds == Some(1) { 1 } else { 2 };
        schedule.games_per_opening = pending.repeats.unwrap_or(usual);
    }
    let meetings = (players * (players - 1) / 2) as u128;
    let games = u128::from(schedule.rounds) * u128::from(schedule.games) * meetings;
    ensure!(games <= MOST_GAMES.into(), "{games} games are beyond the limit of {MOST_GAMES}");
    Ok(())
}

/// Gives each running game as many CPUs as its engines use at once.
fn bind(settings: &mut Match, cpus: &[usize], warnings: &mut Vec<String>) {
    let options = settings.players.iter().flat_map(|player| &player.options);
    let threads = options.filter(|(name, _)| name.eq_ignore_ascii_case("threads"));
    let threads = threads.filter_map(|(_, value)| value.parse::<u16>().ok()).fold(1, u16::max);
    let ponders = settings.players.iter().any(|player| player.ponders);
    let each = usize::from(threads) * (1 + usize::from(ponders));
    let (needed, found) = (each * settings.concurrency, cpus.len());
    if found < needed {
        warnings.push(format!(
            "-use-affinity binds no engine: it needs {needed} CPUs, and has {found}"
        ));
    } else {
        settings.affinity = cpus.chunks(each).map(Vec::from).collect();
    }
}
