//! The flags that say how moves are written, and in which language messages are.

use std::io::{self, IsTerminal};
use std::marker::PhantomData;
use std::str::FromStr;

use analysis::Locale;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use notation::{Language, Notated, Notation, Style};

#[derive(clap::Args)]
pub(crate) struct StyleFlags<G: Notated> {
    /// Write moves in this notation
    #[arg(long, value_parser = notations::<G>())]
    notation: Option<Notation>,

    /// Use this language: en, de, zh or zh-Hant, or for piece letters only fr, es, it, nl, sv, da, pt or ru
    #[arg(long, value_name = "CODE")]
    lang: Option<Lang>,

    /// Read the letters of this language, whatever --lang says
    #[arg(long, value_name = "CODE")]
    from_lang: Option<Language>,

    #[arg(skip)]
    game: PhantomData<G>,
}

fn notations<G: Notated>() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(G::NOTATIONS.iter().map(|notation| notation.name())).map(|name| {
        let named = G::NOTATIONS.iter().find(|notation| notation.name() == name);
        *named.expect("clap passes only the listed names")
    })
}

/// What `--lang` chooses. Chinese has no piece letters, and most languages have only those.
#[derive(Clone, Copy)]
struct Lang {
    letters: Option<Language>,
    locale: Locale,
}

impl FromStr for Lang {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        match (code.parse(), Locale::negotiate(code)) {
            (Ok(letters), locale) => {
                Ok(Self { letters: Some(letters), locale: locale.unwrap_or_default() })
            }
            (_, Some(locale)) => Ok(Self { letters: locale.code().parse().ok(), locale }),
            (Err(known), None) => Err(format!("{known}, zh, zh-Hant")),
        }
    }
}

impl<G: Notated> StyleFlags<G> {
    pub(crate) fn input_language(&self) -> Option<Language> {
        self.from_lang.or(self.letters())
    }

    /// The style that the flags ask for. Where they are silent, `usual` holds.
    pub(crate) fn or(&self, usual: Style) -> Style {
        self.in_locale(self.locale(), usual)
    }

    /// The same, for readers of this locale.
    pub(crate) fn in_locale(&self, locale: Locale, usual: Style) -> Style {
        let notation = self.notation.or(locale.notation::<G>()).unwrap_or(usual.notation());
        Style::new(notation, self.letters().unwrap_or(usual.language()))
    }

    /// The locale that a flag names.
    pub(crate) fn chosen_locale(&self) -> Option<Locale> {
        self.lang.map(|lang| lang.locale)
    }

    /// The locale of output that scripts may read: only a flag changes it.
    pub(crate) fn locale(&self) -> Locale {
        self.chosen_locale().unwrap_or_default()
    }

    /// The locale of messages. Without a flag, a person at a terminal gets the system's.
    pub(crate) fn locale_for_people(&self) -> Locale {
        let follows_system = self.lang.is_none() && io::stdout().is_terminal();
        let system = follows_system.then(sys_locale::get_locale).flatten();
        system.as_deref().and_then(Locale::negotiate).unwrap_or(self.locale())
    }

    fn letters(&self) -> Option<Language> {
        self.lang?.letters
    }
}
