//! The flags that say how moves are written for people.

use std::marker::PhantomData;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use notation::{Language, Notated, Notation, Style};

#[derive(clap::Args)]
pub(crate) struct StyleFlags<G: Notated> {
    /// Write moves in this notation
    #[arg(long, value_parser = notations::<G>())]
    notation: Option<Notation>,

    /// Read and write the piece letters of this language: en, de, fr, es, it, nl, sv, da, pt or ru
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,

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

impl<G: Notated> StyleFlags<G> {
    pub(crate) fn input_language(&self) -> Option<Language> {
        self.from_lang.or(self.lang)
    }

    /// The style that the flags ask for. Where they are silent, `usual` holds.
    pub(crate) fn or(&self, usual: Style) -> Style {
        Style::new(self.notation.unwrap_or(usual.notation()), self.lang.unwrap_or(usual.language()))
    }
}
