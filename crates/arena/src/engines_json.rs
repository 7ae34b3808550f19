//! The engines that Cute Chess keeps in its `engines.json`.

use std::path::{Path, PathBuf};
use std::{env, fs};

use files::InFile;
use serde::Deserialize;
use serde_json::Value;

use crate::{Error, Player, Protocol};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entry {
    name: String,
    command: PathBuf,
    working_directory: String,
    stderr_file: String,
    protocol: String,
    timeout_scale_factor: Option<f64>,
    init_strings: Vec<String>,
    whitepov: bool,
    ponder: bool,
    restart: String,
    debug: bool,
    options: Vec<EntryOption>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EntryOption {
    name: String,
    value: Value,
    default: Value,
}

/// The engine of this name in `engines.json`: the one in this folder, or else Cute Chess's own.
pub fn configured_engine(name: &str) -> Result<Player, Error> {
    let settings = (["XDG_CONFIG_HOME", "APPDATA"].into_iter().find_map(env::var_os))
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".config")));
    let here = Path::new("engines.json");
    let theirs = settings.map(|folder| folder.join("cutechess").join(here));
    let path = theirs.as_deref().filter(|path| !here.exists() && path.exists()).unwrap_or(here);
    Ok(find(path, name).in_file(path)?)
}

fn find(path: &Path, name: &str) -> Result<Player, files::Cause> {
    let entries: Vec<Entry> =
        serde_json::from_str(fs::read_to_string(path)?.trim_start_matches('\u{feff}'))?;
    let entry = entries.into_iter().find(|entry| entry.name == name);
    let entry = entry.ok_or_else(|| format!("it has no engine named {name:?}"))?;
    let protocol = match entry.protocol.as_str() {
        "" => None,
        "uci" => Some(Protocol::Uci),
        "ucci" => Some(Protocol::Ucci),
        other => return Err(format!("{name} speaks {other}, and we only UCI and UCCI").into()),
    };
    let path = |text: String| (!text.is_empty()).then(|| text.into());
    // Cute Chess lists every option, and sends those that were changed.
    let changed =
        entry.options.into_iter().filter(|it| !it.value.is_null() && it.value != it.default);
    let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let options: Vec<_> = changed.map(|option| (option.name, text(option.value))).collect();
    if let Some((option, _)) = options.iter().find(|(_, value)| value.contains(['\n', '\r'])) {
        return Err(format!("the option {option:?} of {name} has more than one line").into());
    }
    Ok(Player {
        name: entry.name,
        folder: path(entry.working_directory),
        stderr: path(entry.stderr_file),
        protocol,
        timeout_scale: entry.timeout_scale_factor.unwrap_or(1.0).max(0.1),
        init_lines: entry.init_strings,
        scores_for_white: entry.whitepov,
        ponders: entry.ponder,
        restarts: entry.restart == "on",
        debugs: entry.debug,
        options,
        ..Player::new(entry.command)
    })
}
