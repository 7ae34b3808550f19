//! What the search needs to know about each game.

mod chess;
mod xiangqi;

use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Piece, Position, Square};
use nnue::Features;

use crate::job::Job;
use crate::params::Params;
use crate::threats::Threats;
use crate::worker::{Duty, ThreadData};
use crate::{Analysis, Policy, WinModel};

/// A game that can be searched. It cannot be implemented elsewhere.
pub trait Searchable: Heuristics {
    /// The positions of [`Bench`](crate::Bench), one FEN a line.
    const BENCH_POSITIONS: &'static str;

    /// How scores turn into winning chances.
    const WIN_MODEL: WinModel;

    /// Each role's worth in static exchange evaluation (SEE), by its index.
    const VALUES: &'static [i32];
}

/// The part of [`Searchable`] that only this crate can name.
pub trait Heuristics: Features {
    const PARAMS: Params;
    /// Whether every repetition is a draw.
    const REPETITION_DRAWS: bool;
    /// What the network's score is divided by in a drawish ending.
    const DRAWISH_DIVISOR: i32;

    /// Runs one thread's search. It is not generic, so that the search is compiled once, in this
    /// crate, and not again in each crate that uses it.
    fn run(data: &mut ThreadData<Self>, job: &Job<Self>, duty: Duty<Self>) -> Analysis<Self>
    where
        Self: Searchable;

    /// The policy that is built in.
    fn policy() -> &'static Policy<Self>;

    /// The worth of a piece on a square, in an exchange.
    fn value(piece: Piece<Self>, square: Square<Self>) -> i32;

    /// Non-pawn material: the pieces that can lose a move. A side without any may be in zugzwang.
    fn non_pawn_pieces(position: &Position<Self>) -> Bitboard<Self>;

    /// The three sets of pieces whose placement keys a table of the correction history.
    fn correction_pieces(position: &Position<Self>) -> [Bitboard<Self>; 3];

    /// What is attacked, and where a move would be in peril or make a threat.
    fn threats(isa: impl Isa, position: &Position<Self>) -> Threats<Self>;

    /// Whether the ending is a draw unless the search finds a way to win.
    fn is_drawish(position: &Position<Self>) -> bool;

    /// The score of an ending that a network misjudges: a dead draw, or a win by technique.
    fn known_ending(position: &Position<Self>) -> Option<i32>;
}
