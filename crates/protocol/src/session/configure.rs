//! What each option does.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use core_bitboard::RepetitionRule;
use nnue::Network;

use super::Session;
use crate::Playable;
use crate::log::Log;
use crate::options::{self, Setting, Value};
use crate::settings::DEFAULT_HASH_MEGABYTES;
use crate::strength::RANDOMNESS;

impl<G: Playable, W: Write> Session<G, W> {
    pub(super) fn set_option(&mut self, arguments: &str) -> io::Result<()> {
        match options::parse::<G>(self.dialect(), arguments) {
            Ok(None) => Ok(()),
            Ok(Some((Setting::BookFiles, Value::Text(paths)))) => self.open_books(&paths),
            Ok(Some((Setting::SyzygyPath | Setting::EgtbPath, Value::Text(folders)))) => {
                self.open_tablebase(&folders)
            }
            Ok(Some((setting, value))) => {
                let rules = self.settings.rules::<G>();
                self.apply(setting, value).or_else(|error| self.complain(&error))?;
                if self.settings.rules::<G>() != rules {
                    // What was learnt under other rules no longer holds.
                    self.engine.new_game();
                }
                Ok(())
            }
            Err(error) => self.complain(&error),
        }
    }

    /// Numbers are known to be in their option's range.
    fn apply(&mut self, setting: Setting, value: Value) -> Result<(), String> {
        let (engine, settings) = (&mut self.engine, &mut self.settings);
        match (setting, value) {
            (Setting::Hash, Value::Number(megabytes)) => {
                let megabytes =
                    if megabytes == 0 { DEFAULT_HASH_MEGABYTES } else { megabytes as usize };
                let kept = |error| {
                    format!(
                        "cannot allocate {megabytes} MB of hash, so the old table stays: {error}"
                    )
                };
                engine.set_hash(megabytes).map_err(kept)?;
            }
            (Setting::Threads, Value::Number(count)) => {
                let kept = |error| {
                    format!("cannot start {count} threads, so the old number stays: {error}")
                };
                engine.set_threads(count as usize).map_err(kept)?;
            }
            (Setting::EvalFile, Value::Text(path)) if path.is_empty() => {
                engine.set_network(Network::embedded())
            }
            (Setting::EvalFile, Value::Text(path)) => {
                let kept =
                    |error| format!("cannot use the network {path}, so the old one stays: {error}");
                engine.set_network(Network::load(Path::new(&path)).map_err(kept)?);
            }
            (Setting::NewGame, _) => engine.new_game(),
            (Setting::Tunable(name), Value::Number(number)) => engine.tune(name, number as i32),
            (Setting::Milliseconds, Value::Flag(on)) => settings.milliseconds = on,
            (Setting::Ponder, Value::Flag(on)) => settings.may_ponder = on,
            (Setting::Chess960, Value::Flag(on)) => settings.chess960 = on,
            (Setting::MultiPv, Value::Number(lines)) => settings.multi_pv = lines as usize,
            (Setting::MoveOverhead, Value::Number(time)) => {
                settings.overhead = Duration::from_millis(time as u64)
            }
            (Setting::Level, Value::Number(level)) => settings.strength.level = level,
            (Setting::LimitStrength, Value::Flag(on)) => settings.strength.by_elo = on,
            (Setting::Elo, Value::Number(elo)) => settings.strength.elo = elo,
            (Setting::Randomness, Value::Text(degree)) => {
                settings.strength.randomness =
                    RANDOMNESS.iter().take_while(|&&lower| lower != degree).count();
            }
            (Setting::ShowWdl, Value::Flag(on)) => settings.shows_wdl = on,
            (Setting::UseBook, Value::Flag(on)) => settings.uses_book = Some(on),
            (Setting::SyzygyProbeLimit, Value::Number(pieces)) => {
                settings.probe_limit = pieces as usize;
                self.update_probing();
            }
            (Setting::SyzygyProbeDepth, Value::Number(depth)) => {
                settings.probe_depth = depth as u32;
                self.update_probing();
            }
            (Setting::Syzygy50MoveRule, Value::Flag(on)) => {
                settings.fifty_move_rule = on;
                self.update_probing();
            }
            (Setting::LogFile, Value::Text(path)) if path.is_empty() => self.log = Log::default(),
            (Setting::LogFile, Value::Text(path)) => {
                let refused = |error| format!("cannot log to {path}: {error}");
                self.log = Log::open(Path::new(&path)).map_err(refused)?;
            }
            (Setting::RepetitionRule, Value::Text(rule)) => {
                settings.repetition_rule = if rule == "ChineseRule" {
                    RepetitionRule::Mainland
                } else {
                    RepetitionRule::Asian
                };
            }
            (Setting::SixtyMoveRule, Value::Flag(on)) => settings.sixty_move_rule = on,
            (Setting::Rule60MaxPly, Value::Number(plies)) => {
                settings.halfmove_limit = Some(plies as u8)
            }
            (Setting::MateThreatDepth, Value::Number(checks)) => {
                settings.mate_threat_depth = Some(checks as u8)
            }
            (Setting::Variant, Value::Text(variant)) => {
                settings.variant_is_named = variant != "auto"
            }
            (Setting::Ranks, Value::Text(ranks)) => {
                settings.first_rank = ranks.split('-').next().and_then(|first| first.parse().ok());
            }
            (setting, value) => {
                unreachable!("the list of options gives {setting:?} no value like {value:?}")
            }
        }
        Ok(())
    }
}
