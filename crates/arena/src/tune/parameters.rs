//! Which of an engine's options to tune, and with what steps.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use files::InFile;
use serde::{Deserialize, Serialize};

use crate::engine::{EngineOption, Launcher, Watchdog, plain};
use crate::{Error, GameRules, Interrupt, MatchGame, Player};

/// The usual last perturbation is this share of a parameter's range.
const C_END_SHARE: f64 = 1.0 / 16.0;
const R_END: f64 = 0.002;
/// Far above any list of parameters.
const MOST_BYTES: u64 = 1 << 22;
/// Spin options that set an engine up rather than shape its play, as [`plain`] spells them.
const SETTINGS: [&str; 13] = [
    "hash",
    "threads",
    "multipv",
    "moveoverhead",
    "minimumthinkingtime",
    "skilllevel",
    "nodestime",
    "ucielo",
    "syzygyprobedepth",
    "syzygyprobelimit",
    "rule60maxply",
    "matethreatdepth",
    "bookdepth",
];

/// An option to tune, with the fields of OpenBench's and Fishtest's SPSA.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Parameter {
    /// The option's name.
    pub name: String,
    /// Whether the engine takes only whole numbers.
    pub is_integer: bool,
    /// The first value.
    pub start: f64,
    /// The least value.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// How far each of the two engines is set from the value, at the end.
    pub c_end: f64,
    /// The learning rate at the end: a game's lead moves the value by `r_end * c_end`.
    pub r_end: f64,
}

impl Parameter {
    fn of_option(option: &EngineOption) -> Option<Self> {
        let (min, max) = option.min.zip(option.max).filter(|_| option.kind == "spin")?;
        let (name, start) = (option.name.clone(), option.default.as_ref()?.parse().ok()?);
        // Less than a half would often round both engines to one value.
        let c_end = ((max - min) * C_END_SHARE).max(0.5);
        Some(Self { name, is_integer: true, start, min, max, c_end, r_end: R_END })
            .filter(|_| min < max)
    }

    /// Reads OpenBench's `NAME, int|float, START, MIN, MAX, C_END, R_END`.
    fn of_line(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split(',').map(str::trim).collect();
        let [name, kind @ ("int" | "float"), ref numbers @ ..] = fields[..] else { return None };
        let numbers: Option<Vec<f64>> = numbers.iter().map(|it| it.parse().ok()).collect();
        let [start, min, max, c_end, r_end] = numbers?[..] else { return None };
        Some(Self {
            name: name.to_owned(),
            is_integer: kind == "int",
            start,
            min,
            max,
            c_end,
            r_end,
        })
    }

    pub(super) fn is_sound(&self) -> bool {
        let Self { start, min, max, c_end, r_end, .. } = *self;
        (min..=max).contains(&start)
            && (max - min).is_finite()
            && [c_end, r_end].iter().all(|step| step.is_finite() && *step > 0.0)
    }
}

/// The parameters in an OpenBench `file`, and those that `choices` name: each a name in which `*` is
/// any text, perhaps with `=START` or `=START:C_END`. With neither, it is every spin option but for
/// the usual settings and those that the player fixes.
pub fn choose<G: MatchGame>(
    player: &Player,
    file: Option<&Path>,
    choices: &[&str],
) -> Result<Vec<Parameter>, Error> {
    let refuse = |cause: String| Error::Tuning(format!("{} {cause}", player.name));
    let watchdog = Watchdog::start(Interrupt::default())?;
    let engine = Launcher::new(player, &GameRules::default()).launch::<G>(&watchdog, &[], &drop)?;
    let engine = engine
        .map_err(|it| refuse([vec![it.fault.to_string()], it.evidence].concat().join("; ")))?;
    let spins = Vec::from_iter(engine.greeting.options.iter().filter_map(Parameter::of_option));
    let is_free = |parameter: &&Parameter| {
        let name = plain(&parameter.name);
        !SETTINGS.contains(&name.as_str()) && player.options.iter().all(|(it, _)| plain(it) != name)
    };

    let mut chosen = file.map_or(Ok(Vec::new()), |path| read(path).in_file(path))?;
    for choice in if chosen.is_empty() && choices.is_empty() { &["*"] } else { choices } {
        let (pattern, numbers) = choice.split_once('=').unwrap_or((choice, ""));
        let (start, c_end) = numbers.split_once(':').unwrap_or((numbers, ""));
        let number = |text: &str, usual: f64| match text {
            "" => Ok(usual),
            _ => text
                .parse()
                .map_err(|_| Error::Tuning(format!("{choice:?} is not NAME=START:C_END"))),
        };
        let fits =
            |it: &&Parameter| matches(pattern, &it.name) && (!pattern.contains('*') || is_free(it));
        let found = Vec::from_iter(spins.iter().filter(fits));
        if found.is_empty() {
            return Err(refuse(format!("lists no spin option to tune that is named {pattern:?}")));
        }
        for usual in found {
            let (start, c_end) = (number(start, usual.start)?, number(c_end, usual.c_end)?);
            chosen.retain(|earlier| plain(&earlier.name) != plain(&usual.name));
            chosen.push(Parameter { start, c_end, ..usual.clone() });
        }
    }
    for parameter @ Parameter { name, min, max, .. } in &chosen {
        let option = engine.greeting.find(name);
        let option = option.ok_or_else(|| refuse(format!("doesn't have option {name}")))?;
        if !parameter.is_sound() || [min, max].iter().any(|end| !option.accepts(&end.to_string())) {
            return Err(Error::Tuning(format!(
                "{name} needs a range that the engine allows, a start within it, and steps above zero"
            )));
        }
    }
    engine.quit();
    Ok(chosen)
}

/// Whether a name fits a pattern, whatever its case.
fn matches(pattern: &str, name: &str) -> bool {
    let parts = Vec::from_iter(pattern.split('*').map(regex_lite::escape));
    regex_lite::Regex::new(&format!("(?i)^{}$", parts.join(".*"))).is_ok_and(|it| it.is_match(name))
}

fn read(path: &Path) -> Result<Vec<Parameter>, files::Cause> {
    let mut text = String::new();
    File::open(path)?.take(MOST_BYTES).read_to_string(&mut text)?;
    let lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
    let parameter = |(number, line): (usize, &str)| {
        Parameter::of_line(line)
            .ok_or(format!("line {number} is not NAME, int|float, START, MIN, MAX, C_END, R_END"))
    };
    let parameters = lines.filter(|(_, line)| !line.trim().is_empty()).map(parameter);
    let parameters = parameters.collect::<Result<Vec<_>, _>>()?;
    if parameters.is_empty() { Err("it holds no parameter".into()) } else { Ok(parameters) }
}
