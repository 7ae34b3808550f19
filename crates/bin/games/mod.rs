//! What differs between the two engines' command lines.

mod chess;
mod xiangqi;

use analysis::rules_tag;
use arena::MatchGame;
use core_bitboard::{Coordinates, Game, Position, RepetitionRule, RuleSet};
use notation::Record;
use play::{Messages, Teachable};
use protocol::Playable;

use crate::view::View;

#[derive(Clone, Copy, clap::Args)]
#[group(skip)]
pub struct NoFlags {}

/// A game that has an engine binary.
pub trait Frontend: Playable + Teachable + MatchGame {
    /// The first line of `--help`.
    const ABOUT: &'static str;

    /// The flags that choose how moves are written.
    type MoveFlags: clap::Args + Sync;

    fn coordinates(flags: &Self::MoveFlags) -> Coordinates;

    /// The flags of `play` that choose a variant.
    type VariantFlags: clap::Args + Sync;

    /// The variant's name in PGN, and the position in which it starts.
    fn variant(flags: &Self::VariantFlags) -> Option<(&'static str, Position<Self>)>;

    /// The flags that choose among the game's rules.
    type RuleFlags: clap::Args + Copy + Sync;

    fn repetition_rule(flags: Self::RuleFlags) -> Option<RepetitionRule>;

    /// The same game under the rules that the flags choose.
    fn ruled(game: Game<Self>, flags: Self::RuleFlags) -> Game<Self> {
        let rule = Self::repetition_rule(flags).unwrap_or_default();
        game.with_rules(RuleSet::standard::<Self>().with_repetition(rule))
    }

    /// The same record, tagged with any rules that the flags choose in place of its own.
    fn tagged(mut record: Record<Self>, flags: Self::RuleFlags) -> Record<Self> {
        if let Some((name, value)) = Self::repetition_rule(flags).map(rules_tag::of) {
            record.set_tag(name, value);
        }
        record
    }

    /// The board for a colour terminal.
    fn paint(view: &View<Self>, messages: &Messages) -> String;
}
