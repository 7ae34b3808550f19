//! The flags that describe the engines.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use arena::{Player, Protocol, TimeControl};

use super::words::{Flag, Pairs, Value};

const DEFAULT_TIME: &str = "5+0.05";
const QUICK_TIME: &str = "10+0.1";
/// cutechess-cli writes these without a value, and a button's `option.NAME` too.
const SWITCHES: [&str; 5] = ["ponder", "whitepov", "trust", "debug", "option."];
/// How long fastchess waits for an engine that is silent past its time.
const FASTCHESS_PING: Duration = Duration::from_secs(60);

#[derive(Default)]
pub(super) struct Engines<'a> {
    /// Each engine's own keys.
    own: Vec<Pairs<'a>>,
    each: Pairs<'a>,
    startup: Option<Duration>,
    new_game: Option<Duration>,
    ping: Option<Duration>,
}

impl<'a> Engines<'a> {
    pub(super) fn add_path(&mut self, path: &'a str) {
        self.own.push(vec![("cmd", Value::of_engine(path))]);
    }

    pub(super) fn add_quick(&mut self, command: Value<'a>) {
        self.own.push(vec![("cmd", command), ("tc", Value::of_engine(QUICK_TIME))]);
    }

    /// Makes the only engine its own opponent.
    pub(super) fn double(&mut self) -> Result<()> {
        ensure!(self.own.len() == 1, "a tune needs one engine, and has {}", self.own.len());
        self.own.push(self.own[0].clone());
        Ok(())
    }

    /// Returns whether the flag is one of these.
    pub(super) fn apply(&mut self, flag: &mut Flag<'a>) -> Result<bool> {
        match flag.name {
            "engine" => self.own.push(flag.pairs_and_switches(&SWITCHES)?),
            "each" => self.each.extend(flag.pairs_and_switches(&SWITCHES)?),
            "startup-ms" => self.startup = Some(flag.value()?.milliseconds()?),
            "ucinewgame-ms" => self.new_game = Some(flag.value()?.milliseconds()?),
            "ping-ms" => self.ping = Some(flag.value()?.milliseconds()?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// `is_foreign` gives fastchess's default names and patience.
    pub(super) fn players(
        &self,
        is_foreign: bool,
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Player>> {
        let mut players = Vec::<Player>::new();
        for own in &self.own {
            let mut overridden = Vec::new();
            let mut player = self.player(own, &mut overridden)?;
            player.startup = self.startup.unwrap_or(player.startup);
            player.new_game = self.new_game.unwrap_or(player.new_game);
            player.ping =
                self.ping.unwrap_or(if is_foreign { FASTCHESS_PING } else { player.ping });
            if player.name.is_empty() {
                let file = if is_foreign {
                    player.command.file_stem()
                } else {
                    player.command.file_name()
                };
                let file = file.unwrap_or_default().to_string_lossy();
                player.name = file.trim_end_matches(".exe").to_owned();
            }
            // Results are kept by name, so those that share one are numbered.
            let name = player.name.replace(char::is_control, " ");
            let numbered = (2..).map(|number| match is_foreign {
                true => format!("{name}_{number}"),
                false => format!("{name} ({number})"),
            });
            let mut names = [name.clone()].into_iter().chain(numbered);
            let is_free = |name: &String| players.iter().all(|other| other.name != *name);
            player.name = names.find(is_free).expect("there are more numbers than players");
            warnings.extend(overridden.iter().map(|it| format!("for {}, {it}", player.name)));
            players.push(player);
        }
        Ok(players)
    }

    /// A player from its own keys and those of `-each`, which win, as in both other runners.
    fn player(&self, own: &Pairs<'a>, overridden: &mut Vec<String>) -> Result<Player> {
        let mut pairs: Vec<_> = self.each.iter().filter(|(key, _)| *key != "arg").collect();
        for pair @ (key, value) in own {
            match self.each.iter().rfind(|(other, text)| sets_the_same(key, other, text.text)) {
                Some((other, winner)) if (other, winner.text) != (key, value.text) => overridden
                    .push(format!("-each {other}={} overrides {key}={}", winner.text, value.text)),
                Some(_) => {}
                None => pairs.push(pair),
            }
        }
        pairs.extend(self.each.iter().filter(|(key, _)| *key == "arg"));

        let mut player = match pairs.iter().rfind(|(key, _)| *key == "conf") {
            Some((_, name)) => arena::configured_engine(name.text)?,
            None => Player::new(PathBuf::new()),
        };
        pairs.iter().try_for_each(|(key, value)| apply(&mut player, key, value))?;
        ensure!(player.command != PathBuf::new(), "an -engine needs cmd=");
        if player.time == TimeControl::Unlimited && player.nodes.is_none() && player.depth.is_none()
        {
            ensure!(pairs.iter().all(|(key, _)| *key != "tc"), "tc=inf needs nodes= or depth=");
            player.time = DEFAULT_TIME.parse().expect("the default is valid");
        }
        Ok(player)
    }
}

/// Whether `-each other=text` sets what an engine's own `key` does.
fn sets_the_same(key: &str, other: &str, text: &str) -> bool {
    match (key, other) {
        ("arg" | "initstr", _) => false,
        ("st", "tc") => text.parse() != Ok(TimeControl::Unlimited),
        ("tc", "st") | ("depth", "plies") | ("plies", "depth") => true,
        _ => key.eq_ignore_ascii_case(other),
    }
}

fn apply(player: &mut Player, key: &str, value: &Value) -> Result<()> {
    match key {
        "cmd" => player.command = value.text.into(),
        "name" => player.name = value.text.to_owned(),
        "dir" => player.folder = Some(value.text.into()),
        "arg" => player.arguments.push(value.text.to_owned()),
        "args" => player.arguments.extend(
            shlex::split(value.text).ok_or_else(|| value.wrong("words with matching quotes"))?,
        ),
        "proto" if value.text == "xboard" => {
            bail!("proto=xboard is not supported: we speak UCI and UCCI")
        }
        "proto" => {
            player.protocol =
                Some(value.choice(&[("uci", Protocol::Uci), ("ucci", Protocol::Ucci)])?)
        }
        "tc" => {
            let wanted = "MOVES/TIME+INCREMENT in seconds, such as 10+0.1";
            match (value.text.trim().parse().map_err(|()| value.wrong(wanted))?, player.time) {
                (TimeControl::Unlimited, TimeControl::PerMove(_)) => {}
                (time, _) => player.time = time,
            }
        }
        "st" => {
            player.time =
                TimeControl::per_move(value.text).ok_or_else(|| value.wrong("a time in seconds"))?
        }
        "nodes" => player.nodes = Some(value.number(0..=u64::MAX)?).filter(|&nodes| nodes > 0),
        "depth" | "plies" => {
            player.depth = Some(value.number(0..=1000)?).filter(|&depth| depth > 0)
        }
        "timemargin" => player.margin = value.milliseconds()?,
        "tscale" => player.timeout_scale = value.number(0.1..=1000.0)?,
        "ponder" => player.ponders = value.flag()?,
        "restart" => {
            player.restarts = value.choice(&[("on", true), ("off", false), ("auto", false)])?
        }
        "initstr" => player.init_lines.extend(value.text.split("\\n").map(str::to_owned)),
        "stderr" => player.stderr = Some(value.text.into()),
        "book" => player.book = Some(value.text.into()),
        "bookdepth" => player.book_depth = value.number(0..=100_000)?,
        "whitepov" => player.scores_for_white = value.flag()?,
        "debug" => player.debugs = value.flag()?,
        // `conf` has been read, and `trust` would only end won games sooner.
        "conf" | "trust" => {}
        _ => match key.strip_prefix("option.") {
            Some(name) => player.options.push((name.to_owned(), value.one_line()?)),
            None => return value.unsupported(),
        },
    }
    Ok(())
}
