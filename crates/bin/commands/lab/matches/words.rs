//! The grammar of cutechess-cli's command line, which clap cannot express: a flag is followed by any
//! number of values, most of them `KEY=VALUE`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, bail, ensure};

/// A flag, without its dashes, and the words up to the next flag.
pub(super) struct Flag<'a> {
    pub(super) name: &'a str,
    pub(super) values: Vec<&'a str>,
}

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

    /// Takes all values, as keys with their values.
    pub(super) fn pairs(&mut self) -> Result<Vec<(&'a str, Value<'a>)>> {
        let pair = |word: &'a str| {
            let (key, text) = word
                .split_once('=')
                .with_context(|| format!("-{} takes KEY=VALUE, not {word:?}", self.name))?;
            Ok((key, Value { owner: format!("-{} {key}=", self.name), text }))
        };
        std::mem::take(&mut self.values).into_iter().map(pair).collect()
    }
}

/// A value that knows whose it is, for error messages.
#[derive(Clone)]
pub(super) struct Value<'a> {
    owner: String,
    pub(super) text: &'a str,
}

impl Value<'_> {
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
        let number = self.text.parse().ok().filter(|number| range.contains(number));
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
