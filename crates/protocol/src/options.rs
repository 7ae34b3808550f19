//! The engine's options: how they are listed, and how `setoption` is read.

use core_bitboard::RuleSet;
use search::{Engine, Skill};

use crate::Playable;
use crate::command::{first_word, quote};
use crate::dialect::Dialect;
use crate::settings::{DEFAULT_HASH_MEGABYTES, DEFAULT_OVERHEAD_MILLISECONDS};
use crate::strength::{DEFAULT_ELO, RANDOMNESS};

const MOST_HASH_MEGABYTES: i64 = 1 << 20;
const MOST_THREADS: i64 = 1024;
const EMPTY: &str = "<empty>";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Milliseconds,
    Hash,
    Threads,
    Ponder,
    MultiPv,
    MoveOverhead,
    EvalFile,
    NewGame,
    Level,
    Randomness,
    ShowWdl,
    UseBook,
    BookFiles,
    Chess960,
    LimitStrength,
    Elo,
    SyzygyPath,
    SyzygyProbeLimit,
    SyzygyProbeDepth,
    Syzygy50MoveRule,
    LogFile,
    EgtbPath,
    RepetitionRule,
    SixtyMoveRule,
    Rule60MaxPly,
    MateThreatDepth,
    Variant,
    Ranks,
    Tunable(&'static str),
}

#[derive(Clone, Copy)]
enum Kind {
    Check(bool),
    Spin {
        default: i64,
        min: i64,
        max: i64,
    },
    /// The first choice is the default, because XBoard picks it whenever it restarts an engine.
    Combo(&'static [&'static str]),
    Text,
    Button,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
    Press,
}

struct Spec {
    setting: Setting,
    /// The name under UCI and under UCCI. An option with an empty name is not offered there.
    names: [&'static str; 2],
    kind: Kind,
}

fn specs<G: Playable>(dialect: Dialect) -> Vec<Spec> {
    use Setting::*;
    let spin = |default: i64, min: i64, max: i64| Kind::Spin { default, min, max };
    // Under UCCI, a size of 0 leaves the choice to the engine.
    let least = i64::from(dialect == Dialect::Uci);
    let common = [
        (Milliseconds, ["", "usemillisec"], Kind::Check(true)),
        (
            Hash,
            ["Hash", "hashsize"],
            spin(DEFAULT_HASH_MEGABYTES as i64, least, MOST_HASH_MEGABYTES),
        ),
        (Threads, ["Threads", "threads"], spin(1, least, MOST_THREADS)),
        (Ponder, ["Ponder", "ponder"], Kind::Check(false)),
        (MultiPv, ["MultiPV", "multipv"], spin(1, 1, 256)),
        (
            MoveOverhead,
            ["Move Overhead", "moveoverhead"],
            spin(DEFAULT_OVERHEAD_MILLISECONDS as i64, 0, 5000),
        ),
        (EvalFile, ["EvalFile", "evalfile"], Kind::Text),
        (NewGame, ["Clear Hash", "newgame"], Kind::Button),
        (Level, ["Skill Level", "skilllevel"], spin(Skill::FULL.into(), 0, Skill::FULL.into())),
        (Randomness, ["", "randomness"], Kind::Combo(&RANDOMNESS)),
        (ShowWdl, ["UCI_ShowWDL", ""], Kind::Check(false)),
        (UseBook, ["OwnBook", "usebook"], Kind::Check(dialect == Dialect::Ucci)),
        (BookFiles, ["BookFile", "bookfiles"], Kind::Text),
        (LogFile, ["Debug Log File", "debuglogfile"], Kind::Text),
    ];
    let rules = RuleSet::standard::<G>();
    let most_pieces = syzygy::MOST_PIECES as i64;
    let by_game = [
        (Chess960, ["UCI_Chess960", ""], Kind::Check(false)),
        (LimitStrength, ["UCI_LimitStrength", ""], Kind::Check(false)),
        (Elo, ["UCI_Elo", ""], spin(DEFAULT_ELO, *Skill::ELO.start(), *Skill::ELO.end())),
        (SyzygyPath, ["SyzygyPath", ""], Kind::Text),
        (SyzygyProbeLimit, ["SyzygyProbeLimit", ""], spin(most_pieces, 0, most_pieces)),
        (SyzygyProbeDepth, ["SyzygyProbeDepth", ""], spin(1, 1, 100)),
        (Syzygy50MoveRule, ["Syzygy50MoveRule", ""], Kind::Check(true)),
        (Variant, ["UCI_Variant", ""], Kind::Combo(&["auto", "xiangqi"])),
        (EgtbPath, ["EgtbPath", "egtbpaths"], Kind::Text),
        (
            RepetitionRule,
            ["Repetition Rule", "repetitionrule"],
            Kind::Combo(&["AsianRule", "ChineseRule"]),
        ),
        (SixtyMoveRule, ["Sixty Move Rule", "sixtymoverule"], Kind::Check(true)),
        (Rule60MaxPly, ["Rule60MaxPly", "rule60maxply"], spin(G::HALFMOVE_LIMIT.into(), 0, 150)),
        (
            MateThreatDepth,
            ["Mate Threat Depth", "matethreatdepth"],
            spin(rules.mate_threat_depth.into(), 0, 10),
        ),
        (Ranks, ["Ranks", ""], Kind::Combo(&["auto", "0-9", "1-10"])),
    ];
    let own = by_game.into_iter().filter(|(setting, ..)| G::OWN_SETTINGS.contains(setting));
    let tunables = Engine::<G>::tunables().into_iter().map(|tunable| {
        let kind = spin(tunable.value.into(), tunable.min.into(), tunable.max.into());
        (Tunable(tunable.name), [tunable.name; 2], kind)
    });
    let all = common.into_iter().chain(own).chain(tunables).map(|(setting, names, kind)| Spec {
        setting,
        names,
        kind,
    });
    all.filter(|spec| !spec.name(dialect).is_empty()).collect()
}

/// The `option` lines of the greeting.
pub(crate) fn declarations<G: Playable>(dialect: Dialect) -> impl Iterator<Item = String> {
    specs::<G>(dialect).into_iter().map(move |spec| spec.declaration(dialect))
}

/// Reads the arguments of `setoption`. `None` is an option that is rightly ignored.
pub(crate) fn parse<G: Playable>(
    dialect: Dialect,
    arguments: &str,
) -> Result<Option<(Setting, Value)>, String> {
    let (name, text) = name_and_value(arguments);
    if name.is_empty() {
        return Err("setoption names no option".to_owned());
    }
    let plain = |name: &str| name.split_whitespace().collect::<String>().to_ascii_lowercase();
    let specs = specs::<G>(dialect);
    match specs.iter().find(|spec| spec.names.map(plain).contains(&plain(name))) {
        // Clients send the variant of whatever game they last played.
        Some(spec) if spec.setting == Setting::Variant => {
            Ok(spec.read(text).ok().map(|value| (spec.setting, value)))
        }
        Some(spec) => match spec.read(text) {
            Ok(value) => Ok(Some((spec.setting, value))),
            Err(wanted) => {
                Err(format!("option {} takes {wanted}, not {}", spec.name(dialect), quote(text)))
            }
        },
        None if dialect == Dialect::Uci => Err(format!("there is no option {}", quote(name))),
        None if plain(name) == "promotion" && read_flag(text) == Some(true) => {
            Err("the variant with promotion is not supported".to_owned())
        }
        // XQWizard sends its own options, whatever an engine lists.
        None => Ok(None),
    }
}

/// Takes `name NAME value VALUE`, where both may hold spaces, or UCCI's `NAME VALUE`.
fn name_and_value(arguments: &str) -> (&str, &str) {
    let ("name", named) = first_word(arguments) else {
        return first_word(arguments);
    };
    let mut rest = named;
    while !rest.is_empty() {
        match first_word(rest) {
            ("value", value) => return (named[..named.len() - rest.len()].trim_end(), value),
            (_, after) => rest = after,
        }
    }
    (named, "")
}

fn read_flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "1" => Some(true),
        "false" | "off" | "0" => Some(false),
        _ => None,
    }
}

impl Spec {
    fn name(&self, dialect: Dialect) -> &'static str {
        self.names[dialect as usize]
    }

    fn declaration(&self, dialect: Dialect) -> String {
        let (kind, default, choices) = match self.kind {
            Kind::Check(default) => ("check", format!(" default {default}"), String::new()),
            Kind::Spin { default, min, max } => {
                ("spin", format!(" default {default}"), format!(" min {min} max {max}"))
            }
            Kind::Combo(choices) => (
                "combo",
                format!(" default {}", choices[0]),
                format!(" var {}", choices.join(" var ")),
            ),
            Kind::Text => ("string", format!(" default {EMPTY}"), String::new()),
            Kind::Button => ("button", String::new(), String::new()),
        };
        match dialect {
            Dialect::Uci => {
                format!("option name {} type {kind}{default}{choices}", self.name(dialect))
            }
            Dialect::Ucci => format!("option {} type {kind}{choices}{default}", self.name(dialect)),
        }
    }

    /// The error says what the option takes.
    fn read(&self, text: &str) -> Result<Value, String> {
        match self.kind {
            Kind::Check(_) => {
                read_flag(text).map(Value::Flag).ok_or_else(|| "true or false".to_owned())
            }
            Kind::Spin { min, max, .. } => {
                // Clients ask for their easiest game with levels that other engines have.
                let is_strength = matches!(self.setting, Setting::Level | Setting::Elo);
                let least = if is_strength { i64::MIN } else { min };
                let number = text.parse().ok().filter(|number| (least..=max).contains(number));
                number
                    .map(Value::Number)
                    .ok_or_else(|| format!("a whole number from {min} to {max}"))
            }
            Kind::Combo(choices) => {
                let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text));
                choice
                    .map(|&choice| Value::Text(choice.to_owned()))
                    .ok_or_else(|| choices.join(" or "))
            }
            Kind::Text if text == EMPTY => Ok(Value::Text(String::new())),
            Kind::Text => Ok(Value::Text(text.trim_matches('"').to_owned())),
            Kind::Button => Ok(Value::Press),
        }
    }
}
