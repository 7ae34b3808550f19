//! What is said to people, from the Fluent files in `locales/`.

use std::fmt::Display;

use core_bitboard::{Color, Outcome, Piece, Reason, Role, Rules};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Eval, Locale, Mark};

/// The values of a message's variables. `count` is a number, which selects a plural form. All others
/// are text, in which control characters become spaces.
pub type Arguments<'a> = &'a [(&'a str, &'a dyn Display)];

/// The messages of one locale.
pub struct Messages {
    locale: Locale,
    bundle: FluentBundle<FluentResource>,
}

impl Messages {
    /// The messages of reviews, and the names of sides, pieces and results.
    pub fn new(locale: Locale) -> Self {
        let tag = locale.code().parse().expect("each locale has a valid tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Terminals and PGN would show the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        Self { locale, bundle }.with(Self::source(locale))
    }

    /// The Fluent file behind [`Messages::new`].
    pub fn source(locale: Locale) -> &'static str {
        match locale {
            Locale::English => include_str!("../locales/en.ftl"),
            Locale::German => include_str!("../locales/de.ftl"),
            Locale::SimplifiedChinese => include_str!("../locales/zh.ftl"),
            Locale::TraditionalChinese => include_str!("../locales/zh-Hant.ftl"),
        }
    }

    /// Adds the messages of another Fluent file. Entries that cannot be parsed are left out.
    #[must_use]
    pub fn with(mut self, source: &str) -> Self {
        let resource = FluentResource::try_new(source.to_owned());
        self.bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        self
    }

    /// Their language.
    pub fn locale(&self) -> Locale {
        self.locale
    }

    /// A message without variables.
    pub fn get(&self, id: &str) -> String {
        self.format(id, &[])
    }

    /// A message with its variables filled in. An unknown message is shown as its `id`.
    pub fn format(&self, id: &str, arguments: Arguments) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let value = |&(name, value): &(&str, &dyn Display)| {
            let text = value.to_string().replace(char::is_control, " ");
            let count = text.parse::<u64>().ok().filter(|_| name == "count");
            (name.to_owned(), count.map_or(FluentValue::from(text), FluentValue::from))
        };
        let arguments: FluentArgs = arguments.iter().map(value).collect();
        self.bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    /// White, Red or Black.
    pub fn side<G: Rules>(&self, color: Color) -> String {
        self.get(&format!("side-{}", G::SIDE_NAMES[color.index()].to_lowercase()))
    }

    /// A piece's name, without an article.
    pub fn piece<G: Rules>(&self, piece: Piece<G>) -> String {
        let color = piece.color.pick("white", "black");
        self.format(&format!("piece-{}", piece.role.name()), &[("color", &color)])
    }

    /// The name of a mark, as it starts a sentence.
    pub fn mark(&self, mark: Mark) -> String {
        self.get(&format!("mark-{}", mark.name()))
    }

    /// White's evaluation: a number with its sign, or who has a proven win.
    pub fn eval<G: Rules>(&self, eval: Eval) -> String {
        let Eval::Proven(proof, value) = eval else { return format!("{eval:+}") };
        let winner = self.side::<G>(if value > 0 { Color::White } else { Color::Black });
        self.format(&format!("wins-by-{}", proof.name()), &[("winner", &winner)])
    }

    /// Why a game ended.
    pub fn outcome<G: Rules>(&self, outcome: Outcome<G>) -> String {
        let loser = outcome.winner.map(|winner| self.side::<G>(!winner)).unwrap_or_default();
        let id = match outcome.reason {
            Reason::Checkmate => "end-checkmate",
            Reason::Stalemate => "end-stalemate",
            Reason::Repetition => "end-repetition",
            Reason::HalfmoveLimit => "end-move-limit",
            Reason::InsufficientMaterial => "end-insufficient-material",
            Reason::PerpetualCheck => "end-perpetual-check",
            Reason::PerpetualThreat => "end-perpetual-threat",
            Reason::PerpetualChase { victim, square, direct, .. } => {
                let color = outcome.winner.unwrap_or(Color::White);
                let victim = self.piece(Piece::<G> { color, role: victim });
                let manner = if direct { "direct" } else { "indirect" };
                return self.format(
                    "end-perpetual-chase",
                    &[
                        ("loser", &loser),
                        ("piece", &victim),
                        ("square", &square),
                        ("manner", &manner),
                    ],
                );
            }
            _ => return outcome.to_string(),
        };
        self.format(id, &[("loser", &loser), ("game", &G::NAME)])
    }
}
