//! An engine's greeting: who it is, and the options that it offers.

use crate::{MatchGame, Protocol};

/// An `option` line.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct EngineOption {
    pub(crate) name: String,
    /// `check`, `spin`, `combo`, `button` or `string`, if the engine is sound.
    pub(crate) kind: String,
    pub(crate) default: Option<String>,
    pub(crate) min: Option<f64>,
    pub(crate) max: Option<f64>,
    pub(crate) choices: Vec<String>,
}

impl EngineOption {
    /// Reads what follows `option`.
    fn parse(line: &str) -> Self {
        let line = line.strip_prefix("name ").unwrap_or(line);
        let (name, rest) = line.split_once(" type ").unwrap_or((line, ""));
        let words: Vec<&str> = rest.split_whitespace().collect();
        let kind = words.first().copied().unwrap_or_default().to_owned();
        let mut option = Self { name: name.trim().to_owned(), kind, ..Self::default() };
        for field in words.chunk_by(|_, next| !["default", "min", "max", "var"].contains(next)) {
            let value = field[1..].join(" ");
            match field[0] {
                "default" => option.default = Some(value),
                "min" => option.min = value.parse().ok(),
                "max" => option.max = value.parse().ok(),
                "var" => option.choices.push(value),
                _ => {}
            }
        }
        option
    }

    pub(crate) fn accepts(&self, value: &str) -> bool {
        let is_value = |word: &str| word.eq_ignore_ascii_case(value);
        match self.kind.as_str() {
            "check" => ["true", "false", "on", "off", "1", "0"].into_iter().any(is_value),
            "spin" => value.trim().parse::<f64>().is_ok_and(|number| {
                self.min.is_none_or(|min| min <= number) && self.max.is_none_or(|max| number <= max)
            }),
            "combo" => self.choices.iter().any(|choice| is_value(choice)),
            _ => true,
        }
    }

    /// The line that sets it. A button is pressed unless the value is `false`.
    pub(crate) fn command(&self, protocol: Protocol, value: &str) -> String {
        let name = &self.name;
        match (protocol, self.kind == "button") {
            (_, true) if value == "false" => String::new(),
            (Protocol::Uci, true) => format!("setoption name {name}\n"),
            (Protocol::Uci, false) => format!("setoption name {name} value {value}\n"),
            (Protocol::Ucci, true) => format!("setoption {name}\n"),
            (Protocol::Ucci, false) => format!("setoption {name} {value}\n"),
        }
    }
}

/// A name without its case, spaces or underscores, and with UCCI's word for `Hash` made the same.
pub(crate) fn plain(name: &str) -> String {
    name.to_ascii_lowercase().replace([' ', '_'], "").replace("hashsize", "hash")
}

pub(crate) struct Greeting {
    pub(crate) protocol: Protocol,
    pub(crate) name: Option<String>,
    pub(crate) author: Option<String>,
    pub(crate) options: Vec<EngineOption>,
}

impl Greeting {
    pub(super) fn new(protocol: Protocol) -> Self {
        Self { protocol, name: None, author: None, options: Vec::new() }
    }

    pub(super) fn take(&mut self, line: &str) {
        if let Some(option) = line.strip_prefix("option ") {
            self.options.push(EngineOption::parse(option));
        } else if let Some(name) = line.strip_prefix("id name ") {
            self.name = Some(name.to_owned());
        } else if let Some(author) = line.strip_prefix("id author ") {
            self.author = Some(author.to_owned());
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<&EngineOption> {
        let wanted = plain(name);
        self.options.iter().find(|option| plain(&option.name) == wanted)
    }

    /// The line that sets an option, if the engine has it and takes this value.
    pub(crate) fn command(&self, name: &str, value: &str) -> Option<String> {
        let option = self.find(name).filter(|option| option.accepts(value))?;
        Some(option.command(self.protocol, value))
    }

    /// The lines that choose the game, and milliseconds, as far as the engine has options for them.
    pub(super) fn preamble<G: MatchGame>(&self, chess960: bool) -> String {
        let commands = [
            self.command("UCI_Variant", G::NAME),
            self.command("UCI_Chess960", "true").filter(|_| chess960),
            self.command("usemillisec", "true"),
        ];
        commands.into_iter().flatten().collect()
    }

    /// The lines that set a player's options. The warnings are in fastchess's words, which testing
    /// frameworks look for.
    pub(super) fn commands(
        &self,
        player: &str,
        options: &[(String, String)],
        mut warn: impl FnMut(String),
    ) -> String {
        // Threads go first, so that all of them help to clear a large hash table.
        let mut options: Vec<_> = options.iter().collect();
        options.sort_by_key(|(name, _)| plain(name) != "threads");
        let mut commands = String::new();
        for (name, value) in options {
            match self.command(name, value) {
                Some(command) => commands += &command,
                None if self.find(name).is_none() => {
                    warn(format!("{player} doesn't have option {name}"))
                }
                None => warn(format!(
                    "Invalid value for option {name}; {value}. {player} keeps its default"
                )),
            }
        }
        commands
    }
}
