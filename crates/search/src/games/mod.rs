//! What the search needs to know about each game.

mod chess;
mod xiangqi;

use core_bitboard::{Bitboard, Position};
use nnue::Features;

use crate::job::Job;
use crate::params::Params;
use crate::worker::{Duty, ThreadData};
use crate::{Analysis, WinModel};

/// A game that can be searched. Use it as a bound; its hidden items may change.
pub trait Searchable: Features {
    /// The positions of [`Bench`](crate::Bench), one FEN a line.
    const BENCH_POSITIONS: &'static str;

    #[doc(hidden)]
    const PARAMS: Params;

    #[doc(hidden)]
    const WIN_MODEL: WinModel;

    /// Runs one thread's search. It is not generic, so that the search is compiled once, in this
    /// crate, and not again in each crate that uses it.
    #[doc(hidden)]
    fn run(data: &mut ThreadData<Self>, job: &Job<Self>, duty: Duty<Self>) -> Analysis<Self>;

    /// Each role's worth in an exchange.
    #[doc(hidden)]
    const VALUES: &'static [i32];

    /// The pieces that can lose a move without harm. A side that has none may be in zugzwang.
    #[doc(hidden)]
    fn officers(position: &Position<Self>) -> Bitboard<Self>;

    /// Three kinds of structure whose misjudgement is worth remembering.
    #[doc(hidden)]
    fn structures(position: &Position<Self>) -> [Bitboard<Self>; 3];

    /// The score of an ending that is won by technique, which a network sees as uniformly won.
    #[doc(hidden)]
    fn known_ending(_position: &Position<Self>) -> Option<i32> {
        None
    }
}
