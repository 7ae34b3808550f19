//! What the search needs to know about each game.

mod chess;
mod xiangqi;

use core_bitboard::{Bitboard, Position};
use nnue::Features;

use crate::WinModel;
use crate::params::Params;

/// A game that can be searched. Use it as a bound; its hidden items may change.
pub trait Searchable: Features {
    #[doc(hidden)]
    const PARAMS: Params;

    #[doc(hidden)]
    const WIN_MODEL: WinModel;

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
