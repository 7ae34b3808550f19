//! The values of `-engine` and `-each`.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use arena::{Player, Protocol, TimeControl};

use super::words::{Flag, Value};

const DEFAULT_TIME: &str = "5+0.05";

pub(super) type Pairs<'a> = Vec<(&'a str, Value<'a>)>;

/// Takes the values of `-engine` or `-each`.
pub(super) fn pairs<'a>(flag: &mut Flag<'a>) -> Result<Pairs<'a>> {
    // cutechess-cli writes this one without a value.
    flag.values.iter_mut().filter(|word| **word == "ponder").for_each(|word| *word = "ponder=on");
    flag.pairs()
}

/// A player from what `-each` says, and then what its own flag says.
pub(super) fn read(command: &str, each: &Pairs, own: &Pairs) -> Result<Player> {
    let mut player = Player::new(command.into());
    for (key, value) in each.iter().chain(own) {
        apply(&mut player, key, value)?;
    }
    ensure!(player.command != PathBuf::new(), "an -engine needs cmd=");
    if player.time == TimeControl::Unlimited && player.nodes.is_none() && player.depth.is_none() {
        ensure!(
            each.iter().chain(own).all(|(key, _)| *key != "tc"),
            "tc=inf needs nodes= or depth="
        );
        player.time = DEFAULT_TIME.parse().expect("the default is valid");
    }
    if player.name.is_empty() {
        let file = player.command.file_name().unwrap_or_default().to_string_lossy();
        player.name = file.trim_end_matches(".exe").to_owned();
    }
    player.name = player.name.replace(char::is_control, " ");
    Ok(player)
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
        "proto" => {
            player.protocol =
                Some(value.choice(&[("uci", Protocol::Uci), ("ucci", Protocol::Ucci)])?)
        }
        "tc" => {
            player.time = value
                .text
                .parse()
                .map_err(|()| value.wrong("MOVES/TIME+INCREMENT in seconds, such as 10+0.1"))?
        }
        "st" => {
            player.time =
                TimeControl::per_move(value.text).ok_or_else(|| value.wrong("a time in seconds"))?
        }
        "nodes" => player.nodes = Some(value.number(1..=u64::MAX)?),
        "depth" | "plies" => player.depth = Some(value.number(1..=1000)?),
        "timemargin" => player.margin = Duration::from_millis(value.number(0..=u32::MAX)?.into()),
        "ponder" => player.ponders = value.flag()?,
        "restart" => {
            player.restarts = value.choice(&[("on", true), ("off", false), ("auto", false)])?
        }
        _ => match key.strip_prefix("option.") {
            Some(name) => player.options.push((name.to_owned(), value.one_line()?)),
            None => return value.unsupported(),
        },
    }
    Ok(())
}

/// Numbers the players that share a name, since results are kept by name.
pub(super) fn tell_apart(players: &mut [Player]) {
    for index in 1..players.len() {
        let (earlier, later) = players.split_at_mut(index);
        let name = later[0].name.clone();
        for number in 2.. {
            if earlier.iter().all(|player| player.name != later[0].name) {
                break;
            }
            later[0].name = format!("{name} ({number})");
        }
    }
}
