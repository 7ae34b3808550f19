//! A session as a game record, and back.

use core_bitboard::{Color, result_text};
use notation::Record;

use super::{Session, Settings};
use crate::{Cause, Ending, Teachable};

const ENGINE_NAME: &str = "Twinrook";

/// PGN's seven tag roster, but for the result.
pub(super) fn roster<G: Teachable>(person: Color, settings: &Settings) -> Vec<(String, String)> {
    let engine = match settings.elo {
        Some(elo) => format!("{ENGINE_NAME} Elo {elo}"),
        None => format!("{ENGINE_NAME} level {}", settings.level),
    };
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
    pub fn resume(record: Record<G>, settings: Settings) -> Self {
        let game = record.main_line().game(usize::MAX);
        let is_ours = |side: &Color| {
            record.players()[side.index()].is_some_and(|name| name.starts_with(ENGINE_NAME))
        };
        let person =
            Color::ALL.into_iter().find(is_ours).map_or(game.position().turn(), |ours| !ours);
        let winner = Color::ALL.into_iter().find(|&side| record.result == result_text(Some(side)));
        let declared = (record.result != "*" && game.outcome().is_none())
            .then_some(Ending { winner, cause: Cause::Recorded });
        let mut tags = record.tags;
        let stale = ["FEN", "SetUp", "Result", "PlyCount"];
        tags.retain(|(name, _)| !stale.iter().any(|stale| name.eq_ignore_ascii_case(stale)));
        Self { declared, tags, ..Self::new(game, person, settings) }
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
        let mut record = Record::of(&self.game);
        record.result = self.ending().map_or("*", |ending| ending.result());
        let set_up = std::mem::replace(&mut record.tags, self.tags.clone());
        // The result is the last of the seven tags that come first.
        let place = record.tags.len().min(6);
        let result = ("Result".to_owned(), record.result.to_owned());
        record.tags.splice(place..place, [result].into_iter().chain(set_up));
        record
    }

    /// The game so far, in the PGN that every program reads.
    pub fn to_pgn(&self) -> String {
        self.to_record().to_pgn(G::standard_style())
    }
}
