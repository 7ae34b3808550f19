//! The languages of messages. The letters of the pieces are a separate setting, [`Language`].

use std::fmt;

use notation::{Language, Notated, Notation};

/// A language that all messages are translated into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// `en`.
    #[default]
    English,
    /// `de`.
    German,
    /// `zh`.
    SimplifiedChinese,
    /// `zh-Hant`.
    TraditionalChinese,
}

impl Locale {
    /// Every locale, English first.
    pub const ALL: &[Self] =
        &[Self::English, Self::German, Self::SimplifiedChinese, Self::TraditionalChinese];

    /// The BCP 47 tag, which also names the locale's Fluent files.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
            Self::SimplifiedChinese => "zh",
            Self::TraditionalChinese => "zh-Hant",
        }
    }

    /// The translation for a language tag or a POSIX locale, such as `de-AT` or `zh_TW.UTF-8`.
    pub fn negotiate(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        let has = |part| parts.contains(&part);
        match parts[0] {
            "zh" if !has("hans") && ["hant", "tw", "hk", "mo"].into_iter().any(has) => {
                Some(Self::TraditionalChinese)
            }
            language => Self::ALL.iter().copied().find(|locale| locale.code() == language),
        }
    }

    /// The locale that goes with some piece letters, or English if there is no such translation.
    pub fn of_letters(letters: Language) -> Self {
        Self::negotiate(&letters.to_string()).unwrap_or_default()
    }

    /// The notation that its speakers use in this game, if they have one of their own.
    pub fn notation<G: Notated>(self) -> Option<Notation> {
        let own = match self {
            Self::SimplifiedChinese => Notation::Chinese,
            Self::TraditionalChinese => Notation::Traditional,
            Self::English | Self::German => return None,
        };
        G::NOTATIONS.contains(&own).then_some(own)
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_of_browsers_and_of_systems_find_their_translation() {
        for (tags, code) in [
            ("zh zh-CN zh_SG.UTF-8 zh-Hans-HK", Some("zh")),
            ("zh-Hant ZH-tw zh_HK.Big5 zh-Hant-CN", Some("zh-Hant")),
            ("de de_AT@euro", Some("de")),
            ("C POSIX fr-FR zhx ", None),
        ] {
            for tag in tags.split(' ') {
                assert_eq!(Locale::negotiate(tag).map(Locale::code), code, "{tag}");
            }
        }
    }
}
