//! The grammar of cutechess-cli's command line, which clap cannot express: a flag is followed by any
//! number of values, most of them `KEY=VALUE`.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

/// A flag, without its dashes, and the words up to the next flag.
pub(super) struct Flag<'a> {
    pub(super) name: &'a str,
    pub(super) values: Vec<&'a str>,
}

pub(super) type Pairs<'a> = Vec<(&'a str, Value<'a>)>;

/// The words before the first flag, and the flags.
pub(super) fn split(words: &[String]) -> (Vec<&str>, Vec<Flag<'_>>) {
    let (mut leading, mut flags) = (Vec::new(), Vec::<Flag>::new());
    for word in words {
        let name = word.trim_start_matches('-');
        if word.starts_with('-') && name.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
            let (name, value) =
                name.split_once('=').map_or((name, None), |(name, value)| (name, Some(value)));
            flags.push(Flag { name, values: value.into_iter().collect() });
        } else {
            flags.last_mut().map_or(&mut leading, |flag| &mut flag.values).push(word);
        }
    }
    (leading, flags)
}

impl<'a> Flag<'a> {
    /// Takes the flag's one value.
    pub(super) fn value(&mut self) -> Result<Value<'a>> {
        ensure!(!self.values.is_empty(), "-{} needs a value", self.name);
        Ok(Value { owner: format!("-{}", self.name), text: self.values.remove(0) })
    }

    /// Takes the next value if there is one that `fits`.
    pub(super) fn value_if(&mut self, fits: impl Fn(&str) -> bool) -> Option<Value<'a>> {
        self.values.first().is_some_and(|word| fits(word)).then(|| self.value().ok())?
    }

    /// Takes a value of one or more words, up to an engine's path.
    pub(super) fn phrase(&mut self) -> Result<String> {
        let mut phrase = self.value()?.text.to_owned();
        while let Some(word) = self.value_if(|word| !Path::new(word).is_file()) {
            phrase += &format!(" {}", word.text);
        }
        Ok(phrase)
    }

    /// Takes all values, as keys with their values.
    pub(super) fn pairs(&mut self) -> Result<Pairs<'a>> {
        self.pairs_and_switches(&[])
    }

    /// As [`Flag::pairs`], but a switch may stand alone for `true`. One that ends in a dot is a prefix.
    /// The paths of engines at the end are left.
    pub(super) fn pairs_and_switches(&mut self, switches: &[&str]) -> Result<Pairs<'a>> {
        let is_switch = |word: &str| {
            switches.iter().any(|it| word == *it || it.ends_with('.') && word.starts_with(it))
        };
        let is_pair = |word: &&str| word.contains('=') || is_switch(word);
        let paths =
            self.values.iter().rev().take_while(|it| !is_pair(it) && Path::new(it).is_file());
        let count = self.values.len() - paths.count();
        let pair = |word: &'a str| {
            ensure!(is_pair(&word), "-{} takes KEY=VALUE, not {word:?}", self.name);
            let (key, text) = word.split_once('=').unwrap_or((word, "true"));
            Ok((key, Value { owner: format!("-{} {key}=", self.name), text }))
        };
        self.values.drain(..count).map(pair).collect()
    }
}

/// A value that knows whose it is, for error messages.
#[derive(Clone)]
pub(super) struct Value<'a> {
    owner: String,
    pub(super) text: &'a str,
}

impl<'a> Value<'a> {
    /// A value of `-engine` that was given in another way.
    pub(super) fn of_engine(text: &'a str) -> Self {
        Self { owner: "-engine".to_owned(), text }
    }

    /// Refuses any other key than the flag's only one.
    pub(super) fn expect_key(&self, key: &str, only: &str) -> Result<()> {
        if key == only { Ok(()) } else { self.unsupported() }
    }

    pub(super) fn milliseconds(&self) -> Result<Duration> {
        Ok(Duration::from_millis(self.number(0..=u32::MAX)?.into()))
    }

    pub(super) fn wrong(&self, wanted: &str) -> anyhow::Error {
        anyhow!("{} takes {wanted}, not {:?}", self.owner, self.text)
    }

    pub(super) fn unsupported<T>(&self) -> Result<T> {
        bail!("{} is not supported", self.owner)
    }

    pub(super) fn number<T: FromStr + PartialOrd + std::fmt::Display>(
        &self,
        range: RangeInclusive<T>,
    ) -> Result<T> {
        let number = self.text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            self.wrong(&format!("a number from {} to {}", range.start(), range.end()))
        })
    }

    pub(super) fn parsed<T: FromStr<Err: std::fmt::Display>>(&self) -> Result<T> {
        self.text.parse().map_err(|cause| anyhow!("{} {:?}: {cause}", self.owner, self.text))
    }

    pub(super) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(self.text));
        let names: Vec<&str> = choices.iter().map(|(name, _)| *name).collect();
        found.map(|&(_, choice)| choice).ok_or_else(|| self.wrong(&names.join(" or ")))
    }

    pub(super) fn flag(&self) -> Result<bool> {
        self.choice(&[("true", true), ("false", false), ("on", true), ("off", false)])
    }

    /// The text, for a line of a protocol, which it must not be able to end.
    pub(super) fn one_line(&self) -> Result<String> {
        let is_clean = !self.owner.contains(char::is_control) && !self.text.contains(['\n', '\r']);
        if is_clean { Ok(self.text.to_owned()) } else { Err(self.wrong("one line of text")) }
    }
}
