//! A session as a game record, and back.

use analysis::rules_tag;
use core_bitboard::{Color, RepetitionRule, RuleSet, result_text};
use notation::Record;

use super::{Session, Settings};
use crate::{Cause, Ending, Teachable};

const ENGINE_NAME: &str = "Twinrook";

fn engine_name(settings: &Settings) -> String {
    match settings.elo {
        Some(elo) => format!("{ENGINE_NAME} Elo {elo}"),
        None => format!("{ENGINE_NAME} level {}", settings.level),
    }
}

impl Settings {
    /// The same settings, with the strength that Twinrook had in a saved game, if it names one.
    #[must_use]
    pub fn with_strength_of<G: Teachable>(self, record: &Record<G>) -> Self {
        let read = |name: &str| match name.strip_prefix(ENGINE_NAME)?.trim().split_once(' ')? {
            ("level", level) => {
                let level = level.parse().ok().filter(|level| Self::LEVELS.contains(level))?;
                Some(Self { level, elo: None, ..self })
            }
            ("Elo", elo) => Some(Self { elo: Some(elo.parse().ok()?), ..self }),
            _ => None,
        };
        record.players().into_iter().flatten().find_map(read).unwrap_or(self)
    }
}

/// PGN's seven tag roster, but for the result.
pub(super) fn roster<G: Teachable>(person: Color, settings: &Settings) -> Vec<(String, String)> {
    let engine = engine_name(settings);
    let name = |side| if side == person { "?" } else { &engine };
    let tags = [
        ("Event", "Casual game"),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "-"),
        (G::SIDE_NAMES[0], name(Color::White)),
        (G::SIDE_NAMES[1], name(Color::Black)),
    ];
    tags.map(|(name, value)| (name.to_owned(), value.to_owned())).into()
}

impl<G: Teachable> Session<G> {
    /// Goes on with a record's main line. The person keeps their side in a game against Twinrook, and
    /// else takes the side to move.
    pub fn resume(mut record: Record<G>, settings: Settings) -> Self {
        rules_tag::apply(&mut record);
        let game = record.main_line().game(usize::MAX);
        let is_ours = |side: &Color| {
            record.players()[side.index()].is_some_and(|name| name.starts_with(ENGINE_NAME))
        };
        let person =
            Color::ALL.into_iter().find(is_ours).map_or(game.position().turn(), |ours| !ours);
        let winner = Color::ALL.into_iter().find(|&side| record.result == result_text(Some(side)));
        let cause = [Cause::Resignation, Cause::Agreement, Cause::Time]
            .into_iter()
            .find(|cause| record.tag("Termination") == Some(cause.name()));
        let declared = (record.result != "*" && game.outcome().is_none())
            .then_some(Ending { winner, cause: cause.unwrap_or(Cause::Recorded) });
        let mut stale = vec!["FEN", "SetUp", "Result", "PlyCount"];
        stale.extend(cause.map(|_| "Termination"));
        let mut tags = record.tags;
        tags.retain(|(name, _)| !stale.iter().any(|stale| name.eq_ignore_ascii_case(stale)));
        Self { declared, tags, ..Self::new(game, person, settings) }
    }

    /// Plays on at another of [`Settings::LEVELS`], which the record then names.
    pub fn set_level(&mut self, level: i32) {
        (self.settings.level, self.settings.elo) = (level, None);
        let is_ours = |(name, value): &&mut (String, String)| {
            G::SIDE_NAMES.contains(&name.as_str()) && value.starts_with(ENGINE_NAME)
        };
        if let Some((_, name)) = self.tags.iter_mut().find(is_ours) {
            *name = engine_name(&self.settings);
        }
    }

    /// Sets a tag of the record, such as `Date`: a session reads no clock.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        match self.tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some(tag) => value.clone_into(&mut tag.1),
            None => self.tags.push((name.to_owned(), value.to_owned())),
        }
    }

    /// The game so far, to save or to review.
    pub fn to_record(&self) -> Record<G> {
        // Other rules do not make the usual start a set-up position.
        let mut record = Record::of(&self.game.clone().with_rules(RuleSet::standard::<G>()));
        record.start = self.game.positions()[0];
        record.result = self.ending().map_or("*", |ending| ending.result());
        let set_up = std::mem::replace(&mut record.tags, self.tags.clone());
        // The result is the last of the seven tags that come first.
        let place = record.tags.len().min(6);
        let result = ("Result".to_owned(), record.result.to_owned());
        record.tags.splice(place..place, [result].into_iter().chain(set_up));
        if let rule @ RepetitionRule::Mainland = record.start.rules().repetition {
            let (name, value) = rules_tag::of(rule);
            record.set_tag(name, value);
        }
        if let Some(ending) = self.declared.filter(|ending| ending.cause != Cause::Recorded) {
            record.set_tag("Termination", ending.cause.name());
        }
        record
    }

    /// The game so far, in the PGN that every program reads.
    pub fn to_pgn(&self) -> String {
        self.to_record().to_pgn(G::standard_style())
    }
}
