//! What differs between the two engines' command lines.

mod chess;
mod xiangqi;

use arena::MatchGame;
use core_bitboard::{Coordinates, Position};
use play::{Messages, Teachable};
use protocol::Playable;

use crate::view::View;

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

    /// The board for a colour terminal.
    fn paint(view: &View<Self>, messages: &Messages) -> String;
}
