//! The page's messages, from the Fluent files in `locales/`.

use std::collections::BTreeMap;
use std::ops::Deref;

use analysis::{Arguments, Locale, Mark, Phase};
use core_bitboard::{Color, Piece, Role, Rules};
use notation::Style;
use serde::Serialize;

const PREFIX: &str = "page-";

/// Every message that the page shows by itself. It fills in the variables, which stand as `{$name}`.
#[derive(Serialize)]
pub(crate) struct Vocabulary {
    locale: &'static str,
    words: BTreeMap<String, String>,
}

fn source(locale: Locale) -> &'static str {
    match locale {
        Locale::English => include_str!("../locales/en.ftl"),
        Locale::German => include_str!("../locales/de.ftl"),
        Locale::SimplifiedChinese => include_str!("../locales/zh.ftl"),
        Locale::TraditionalChinese => include_str!("../locales/zh-Hant.ftl"),
    }
}

/// The messages of reviews, of the page, and of the command that serves it.
pub fn messages(locale: Locale) -> analysis::Messages {
    analysis::Messages::new(locale).with(source(locale))
}

/// Those of play, and the page's own.
pub(crate) struct Messages {
    play: play::Messages,
    page: analysis::Messages,
}

impl Messages {
    pub(crate) fn new(locale: Locale, style: Style) -> Self {
        Self { play: play::Messages::new(locale, style), page: messages(locale) }
    }

    pub(crate) fn page(&self, id: &str, arguments: Arguments) -> String {
        self.page.format(&format!("{PREFIX}{id}"), arguments)
    }
}

impl Deref for Messages {
    type Target = play::Messages;

    fn deref(&self) -> &Self::Target {
        &self.play
    }
}

fn ids(locale: Locale) -> impl Iterator<Item = &'static str> {
    source(locale).lines().filter_map(|line| Some(line.strip_prefix(PREFIX)?.split_once(" =")?.0))
}

impl Vocabulary {
    pub(crate) fn new<G: Rules>(locale: Locale) -> Self {
        let messages = messages(locale);
        let own = ids(locale).map(|id| (id.to_owned(), messages.get(&format!("{PREFIX}{id}"))));
        let mut words: BTreeMap<_, _> = own.collect();
        for color in Color::ALL {
            words.insert(format!("side-{}", color.index()), messages.side::<G>(color));
            let pieces = G::Role::ALL.iter().map(|&role| Piece::<G> { color, role });
            words.extend(pieces.map(|it| (format!("piece-{}", it.letter()), messages.piece(it))));
        }
        words.extend(Mark::ALL.map(|mark| (mark.name().to_owned(), messages.mark(mark))));
        let columns = ["name", "games", "accuracy"].into_iter().chain(Phase::ALL.map(Phase::name));
        for id in columns.map(|column| format!("players-{column}")) {
            words.insert(id.clone(), messages.get(&id));
        }
        Self { locale: locale.code(), words }
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::Xiangqi;

    use super::*;

    #[test]
    fn every_locale_has_each_message_with_the_same_variables() {
        let outline = |locale| {
            let words = Vocabulary::new::<Xiangqi>(locale).words.into_iter();
            Vec::from_iter(words.map(|(id, text)| {
                assert!(!text.starts_with(PREFIX) && !text.starts_with("players-"), "{text}");
                let names = text.split("{$").skip(1).filter_map(|rest| rest.split_once('}'));
                let mut names = Vec::from_iter(names.map(|(name, _)| name.to_owned()));
                names.sort();
                (id, names)
            }))
        };
        assert!(outline(Locale::English).contains(&("depth".into(), vec!["depth".into()])));
        for &locale in Locale::ALL {
            assert_eq!(outline(locale), outline(Locale::English), "{locale}");
        }
    }
}
