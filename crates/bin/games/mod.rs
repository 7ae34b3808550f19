//! What differs between the two engines' command lines.

mod chess;
mod xiangqi;

use arena::Contested;
use core_bitboard::Coordinates;
use protocol::Playable;

use crate::view::View;

/// A game that has an engine binary.
pub trait Frontend: Playable + Contested {
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// For each role, a position in which the mover's first such piece shows how it moves.
    const LESSONS: &'static [&'static str];

    /// The flags that choose how moves are written.
    type MoveFlags: clap::Args + Sync;

    fn coordinates(flags: &Self::MoveFlags) -> Coordinates;

    /// The board for a colour terminal.
    fn paint(view: &View<Self>) -> String;
}
