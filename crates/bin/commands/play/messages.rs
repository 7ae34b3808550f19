//! What is said to the player. Each language is one file in `messages/`, named by its code.

use std::collections::HashMap;
use std::fmt::Display;

use core_bitboard::{Color, Outcome, Piece, Reason, Role, Rules, Violation};
use include_dir::{Dir, include_dir};
use notation::Language;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/crates/bin/commands/play/messages");

pub(super) type Blanks<'a> = &'a [(&'a str, &'a dyn Display)];

/// One language's texts by key, with English where it has none.
pub(super) struct Messages(HashMap<&'static str, String>);

impl Messages {
    pub(super) fn new(language: Language) -> Self {
        Self(entries(Language::default()).into_iter().chain(entries(language)).collect())
    }

    /// A message with its `{blanks}` filled in. What is filled in is not searched for more.
    pub(super) fn fill(&self, key: &str, blanks: Blanks) -> String {
        let mut pieces = self.0.get(key).map_or(key, String::as_str).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
            text.extend(
                blanks.iter().find(|blank| blank.0 == name).map(|blank| blank.1.to_string()),
            );
            text += rest;
        }
        text
    }

    pub(super) fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// Whether a word is among those that an entry lists.
    pub(super) fn lists(&self, key: &str, word: &str) -> bool {
        self.get(key).to_lowercase().split(' ').any(|listed| listed == word.to_lowercase())
    }

    pub(super) fn side<G: Rules>(&self, color: Color) -> String {
        self.get(&format!("side.{}", G::SIDE_NAMES[color.index()]))
    }

    /// With its article.
    pub(super) fn piece(&self, role: impl Role) -> String {
        self.get(&format!("piece.{}", role.name()))
    }

    pub(super) fn letter<G: Rules>(&self, piece: Piece<G>) -> char {
        let letter = self.get(&format!("letters.{}", G::NAME)).chars().nth(piece.role.index());
        let letter = letter.unwrap_or(piece.role.letter());
        piece.color.pick(letter, letter.to_ascii_lowercase())
    }

    pub(super) fn violation<G: Rules>(&self, violation: Violation<G>) -> String {
        let [piece, attacker] = [violation.piece, violation.attacker]
            .map(|role| role.map(|role| self.piece(role)).unwrap_or_default());
        let key = format!("offence.{:?}", violation.offence);
        self.translate(
            &key,
            &[("piece", &piece), ("attacker", &attacker), ("square", &violation.square)],
            violation,
        )
    }

    pub(super) fn reason<G: Rules>(&self, outcome: Outcome<G>) -> String {
        let loser = outcome.winner.map(|winner| self.side::<G>(!winner)).unwrap_or_default();
        match outcome.reason {
            Reason::PerpetualChase { square, .. } => self.translate(
                "end.PerpetualChase",
                &[("loser", &loser), ("square", &square)],
                outcome,
            ),
            reason @ (Reason::Stalemate | Reason::HalfmoveLimit) => self.translate(
                &format!("end.{reason:?}.{}", G::NAME),
                &[("loser", &loser)],
                outcome,
            ),
            reason => self.translate(&format!("end.{reason:?}"), &[("loser", &loser)], outcome),
        }
    }

    /// The rules have their own English, which the protocols and `show` use too.
    fn translate(&self, key: &str, blanks: Blanks, english: impl Display) -> String {
        if self.0.contains_key(key) { self.fill(key, blanks) } else { english.to_string() }
    }
}

/// Reads lines of `key = text`. An indented line continues the text, and `#` starts a comment line.
fn entries(language: Language) -> Vec<(&'static str, String)> {
    let file = FILES.get_file(format!("{language}.txt")).and_then(|file| file.contents_utf8());
    let mut entries: Vec<(&str, String)> = Vec::new();
    for line in file.unwrap_or_default().lines().filter(|line| !line.starts_with('#')) {
        match (line.strip_prefix("    "), entries.last_mut()) {
            (Some(more), Some((_, text))) => text.extend(["\n", more]),
            _ => entries.extend(line.split_once(" = ").map(|(key, text)| (key, text.to_owned()))),
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use core_bitboard::Offence;

    use super::*;

    fn blanks(text: &str) -> Vec<&str> {
        let mut blanks: Vec<_> =
            text.split('{').filter_map(|piece| Some(piece.split_once('}')?.0)).collect();
        blanks.sort_unstable();
        blanks
    }

    #[test]
    fn every_translation_is_complete() {
        let translated = Language::ALL[1..].iter().map(|&language| entries(language));
        let translations: Vec<HashMap<_, _>> =
            translated.filter(|entries| !entries.is_empty()).map(HashMap::from_iter).collect();
        assert_eq!(translations.len(), FILES.files().count() - 1);
        for translation in translations {
            for (key, english) in entries(Language::default()) {
                assert_eq!(
                    translation.get(key).map(|text| blanks(text)),
                    Some(blanks(&english)),
                    "{key}"
                );
            }
            for offence in Offence::ALL {
                let text = &translation[format!("offence.{offence:?}").as_str()];
                assert!(
                    blanks(text)
                        .iter()
                        .all(|blank| ["piece", "attacker", "square"].contains(blank))
                );
            }
        }
    }
}
