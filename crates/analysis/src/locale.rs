//! The languages of messages. The letters of the pieces are a separate setting, [`Language`].

use std::fmt;

use notation::Language;

/// A language that all messages are translated into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// `en`.
    #[default]
    English,
    /// `de`.
    German,
}

impl Locale {
    /// Every locale, English first.
    pub const ALL: &[Self] = &[Self::English, Self::German];

    /// The BCP 47 tag, which also names the locale's Fluent files.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::German => "de",
        }
    }

    /// The locale that goes with some piece letters, or English if there is no such translation.
    pub fn of_letters(letters: Language) -> Self {
        let code = letters.to_string();
        Self::ALL.iter().copied().find(|locale| locale.code() == code).unwrap_or_default()
    }
}

impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code())
    }
}
