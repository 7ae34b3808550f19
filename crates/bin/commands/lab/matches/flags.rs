//! The flags of `match`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use arena::openings::{FileFormat, OpeningFile};
use arena::stats::{Scale, Sprt};
use arena::{DrawRule, Format, Match, Protocol, ResignRule};
use files::{Guard, Kind};
use notation::Encoding;

use super::super::GameName;
use super::players::{self, Pairs};
use super::words::{self, Flag};

const MOST_GAMES: u64 = 100_000_000;
const ROUNDS_FOR_SPRT: u64 = 500_000;

/// A match, and what to do with its results.
pub(super) struct Request {
    pub(super) settings: Match,
    pub(super) game: GameName,
    pub(super) rating_interval: u64,
    pub(super) json: Option<PathBuf>,
}

/// What can be settled only when every flag has been seen.
#[derive(Default)]
struct Loose<'a> {
    engines: Vec<(&'a str, Pairs<'a>)>,
    each: Pairs<'a>,
    rounds: Option<u64>,
    repeats: bool,
    is_gauntlet: bool,
    seeds: Option<usize>,
    startup: Option<Duration>,
    encoding: Option<Encoding>,
}

pub(super) fn read(words: &[String]) -> Result<Request> {
    let (paths, flags) = words::split(words);
    let mut request = Request {
        settings: Match::new(Vec::new()),
        game: GameName::Chess,
        rating_interval: 0,
        json: None,
    };
    let mut loose = Loose {
        engines: paths.into_iter().map(|path| (path, Vec::new())).collect(),
        ..Loose::default()
    };
    for mut flag in flags {
        apply(&mut flag, &mut request, &mut loose)?;
        // Engine paths may also follow a flag that has taken its value.
        for word in flag.values {
            let is_path =
                std::path::Path::new(word).is_file() || matches!(flag.name, "game" | "variant");
            ensure!(is_path, "-{} does not take {word:?}", flag.name);
            loose.engines.push((word, Vec::new()));
        }
    }
    settle(&mut request, &loose)?;
    Ok(request)
}

fn apply<'a>(flag: &mut Flag<'a>, request: &mut Request, loose: &mut Loose<'a>) -> Result<()> {
    let settings = &mut request.settings;
    match flag.name {
        "engine" => loose.engines.push(("", players::pairs(flag)?)),
        "each" => loose.each.extend(players::pairs(flag)?),
        "variant" | "game" => {
            let (chess, chess960, xiangqi) =
                ((GameName::Chess, false), (GameName::Chess, true), (GameName::Xiangqi, false));
            let variants = [
                ("standard", chess),
                ("chess", chess),
                ("fischerandom", chess960),
                ("chess960", chess960),
                ("xiangqi", xiangqi),
            ];
            (request.game, settings.chess960) = flag.value()?.choice(&variants)?;
        }
        "openings" => settings.openings = Some(openings(flag)?),
        "rounds" => loose.rounds = Some(flag.value()?.number(1..=MOST_GAMES)?),
        "games" => settings.games = flag.value()?.number(1..=MOST_GAMES)?,
        "repeat" => {
            loose.repeats = true;
            flag.values.retain(|&times| times != "2");
        }
        "tournament" => {
            loose.is_gauntlet = flag.value()?.choice(&[
                ("round-robin", false),
                ("roundrobin", false),
                ("gauntlet", true),
            ])?;
        }
        "seeds" => loose.seeds = Some(flag.value()?.number(1..=1000)?),
        "concurrency" => settings.concurrency = flag.value()?.number(1..=1024)?,
        "srand" => settings.seed = Some(flag.value()?.number(0..=u64::MAX)?),
        "draw" => settings.adjudication.draw = Some(draw_rule(flag)?),
        "resign" => settings.adjudication.resign = Some(resign_rule(flag)?),
        "maxmoves" => {
            settings.adjudication.max_moves =
                Some(flag.value()?.number(0..=100_000)?).filter(|&moves| moves > 0)
        }
        "sprt" => settings.sprt = Some(sprt(flag)?),
        "recover" => {}
        "startup-ms" => {
            loose.startup = Some(Duration::from_millis(flag.value()?.number(1..=3_600_000)?))
        }
        "pgnout" => pgn_out(flag, settings)?,
        "event" => settings.event = flag.value()?.text.to_owned(),
        "site" => settings.site = flag.value()?.text.to_owned(),
        "ratinginterval" => request.rating_interval = flag.value()?.number(0..=MOST_GAMES)?,
        "json" => request.json = Some(flag.value()?.text.into()),
        "encoding" => loose.encoding = Some(flag.value()?.parsed()?),
        "resume" => settings.resumes = true,
        "shard" => {
            let value = flag.value()?;
            settings.shard =
                value.text.parse().map_err(|_| value.wrong("I/N, with I from 1 to N"))?;
        }
        other => bail!("the flag -{other} is not supported; see twinrook-lab match --help"),
    }
    Ok(())
}

fn settle(request: &mut Request, loose: &Loose) -> Result<()> {
    let settings = &mut request.settings;
    for (command, own) in &loose.engines {
        let mut player = players::read(command, &loose.each, own)?;
        player.startup = loose.startup.unwrap_or(player.startup);
        ensure!(
            request.game == GameName::Xiangqi || player.protocol != Some(Protocol::Ucci),
            "proto=ucci needs -variant xiangqi"
        );
        settings.players.push(player);
    }
    settings.openings.iter_mut().for_each(|file| file.encoding = loose.encoding);
    players::tell_apart(&mut settings.players);
    let count = settings.players.len();
    ensure!(
        count >= 2,
        "a match needs two engines, and has {count}; see twinrook-lab match --help"
    );
    ensure!(settings.sprt.is_none() || count == 2, "-sprt needs exactly two engines");

    if loose.is_gauntlet {
        let seeds = loose.seeds.unwrap_or(1);
        ensure!(seeds < count, "-seeds {seeds} leaves no engine to play against");
        settings.format = Format::Gauntlet { seeds };
    }
    if loose.repeats {
        settings.games = settings.games.max(2);
    }
    let usual_rounds = if settings.sprt.is_some() { ROUNDS_FOR_SPRT } else { settings.rounds };
    settings.rounds = loose.rounds.unwrap_or(if settings.games > 2 { 1 } else { usual_rounds });
    let games = u128::from(settings.rounds)
        * u128::from(settings.games)
        * (count * (count - 1) / 2) as u128;
    ensure!(games <= MOST_GAMES.into(), "{games} games are beyond the limit of {MOST_GAMES}");

    let inputs = settings
        .openings
        .iter()
        .map(|file| &file.path)
        .chain(settings.players.iter().map(|player| &player.command));
    let mut guard = Guard::reading(inputs)?;
    guard.appends(&settings.pgn, Kind::PGN)?;
    if let Some(json) = request.json.as_ref().filter(|path| *path != "-") {
        guard.replaces(json, Kind::JSON)?;
    }
    Ok(())
}

fn openings(flag: &mut Flag) -> Result<OpeningFile> {
    let (mut path, mut format, mut shuffled, mut skip, mut plies) =
        (None, None, false, 0, u32::MAX as usize);
    for (key, value) in flag.pairs()? {
        match key {
            "file" => path = Some(PathBuf::from(value.text)),
            "format" => {
                format = Some(value.choice(&[("epd", FileFormat::Epd), ("pgn", FileFormat::Pgn)])?)
            }
            "order" => shuffled = value.choice(&[("sequential", false), ("random", true)])?,
            "start" => skip = value.number(1..=u32::MAX as usize)? - 1,
            "plies" => plies = value.number(0..=u32::MAX as usize)?,
            "policy" => value.choice(&[("default", ()), ("round", ())])?,
            _ => return value.unsupported(),
        }
    }
    let path = path.context("-openings needs file=")?;
    let name = path.to_string_lossy().to_ascii_lowercase();
    let is_pgn = name.trim_end_matches(".gz").trim_end_matches(".zst").ends_with(".pgn");
    let format = format.unwrap_or(if is_pgn { FileFormat::Pgn } else { FileFormat::Epd });
    Ok(OpeningFile { path, format, shuffled, skip, plies, encoding: None })
}

fn draw_rule(flag: &mut Flag) -> Result<DrawRule> {
    let mut rule = DrawRule { move_number: 0, move_count: 1, score: 0 };
    for (key, value) in flag.pairs()? {
        match key {
            "movenumber" => rule.move_number = value.number(0..=100_000)?,
            "movecount" => rule.move_count = value.number(1..=100_000)?,
            "score" => rule.score = value.number(0..=100_000)?,
            _ => return value.unsupported(),
        }
    }
    Ok(rule)
}

fn resign_rule(flag: &mut Flag) -> Result<ResignRule> {
    let mut rule = ResignRule { move_count: 1, score: 0, two_sided: false };
    for (key, value) in flag.pairs()? {
        match key {
            "movecount" => rule.move_count = value.number(1..=100_000)?,
            "score" => rule.score = value.number(0..=100_000)?,
            "twosided" => rule.two_sided = value.flag()?,
            _ => return value.unsupported(),
        }
    }
    Ok(rule)
}

pub(super) fn sprt(flag: &mut Flag) -> Result<Sprt> {
    let mut sprt =
        Sprt { elo0: f64::NAN, elo1: f64::NAN, alpha: 0.05, beta: 0.05, scale: Scale::Normalised };
    for (key, value) in flag.pairs()? {
        match key {
            "elo0" => sprt.elo0 = value.number(-200.0..=200.0)?,
            "elo1" => sprt.elo1 = value.number(-200.0..=200.0)?,
            "alpha" => sprt.alpha = value.number(1e-6..=0.49)?,
            "beta" => sprt.beta = value.number(1e-6..=0.49)?,
            "model" => {
                let scales = [
                    ("normalized", Scale::Normalised),
                    ("normalised", Scale::Normalised),
                    ("logistic", Scale::Logistic),
                ];
                sprt.scale = value.choice(&scales)?;
            }
            _ => return value.unsupported(),
        }
    }
    ensure!(sprt.elo0 < sprt.elo1, "-sprt needs elo0= and a larger elo1=");
    Ok(sprt)
}

/// cutechess-cli has `-pgnout FILE`, and fastchess `-pgnout file=FILE`.
fn pgn_out(flag: &mut Flag, settings: &mut Match) -> Result<()> {
    if flag.values.first().is_none_or(|first| !first.contains('=')) {
        settings.pgn = flag.value()?.text.into();
        // cutechess-cli's word for "finished games only", which are all that we write.
        flag.values.retain(|&word| word != "fi");
        return Ok(());
    }
    for (key, value) in flag.pairs()? {
        match key {
            "file" => settings.pgn = value.text.into(),
            "append" => settings.appends = value.flag()?,
            "notation" => value.choice(&[("san", ())])?,
            _ => return value.unsupported(),
        }
    }
    Ok(())
}
