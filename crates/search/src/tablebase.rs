//! Endgame tablebases, as the search sees them.

use std::cmp::Ordering;
use std::sync::Arc;

use core_bitboard::{Game, Move, Position, Rules};

use crate::score::{DRAW, MATE, TABLEBASE_WIN, Value, is_mate};

/// A tablebase's word on a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Known {
    /// `Greater` means that the side to move wins.
    pub result: Ordering,
    /// The distance to mate (DTM), if the tablebase has it.
    pub plies_to_mate: Option<u32>,
}

impl Known {
    /// A tablebase knows nothing of the halfmove clock, so a win counts only if the mate comes in
    /// time or the clock has just been reset. A draw always counts, which keeps a search within a
    /// won ending to the winning moves.
    pub(crate) fn score<G: Rules>(self, position: &Position<G>, ply: usize) -> Option<Value> {
        let room = position.halfmove_limit().saturating_sub(position.halfmove_clock());
        let plies = self.plies_to_mate.or((position.count_moves() == 0).then_some(0));
        let mate =
            plies.filter(|&plies| plies <= room).map(|plies| MATE - ply as Value - plies as Value);
        match mate.filter(|&score| is_mate(score)) {
            Some(score) => Some(self.result as Value * score),
            None => (self.result.is_eq() || position.halfmove_clock() == 0)
                .then(|| score(self.result, ply)),
        }
    }
}

/// A source of exact results.
pub trait Tablebase<G: Rules>: Send + Sync {
    /// No position with more pieces is known.
    fn most_pieces(&self) -> usize;

    /// What is known of a position, were its halfmove clock 0.
    fn probe(&self, position: &Position<G>) -> Option<Known>;

    /// The result that a move holds in a game, and its rank among the moves with that result.
    /// Always playing a move of the highest rank must win a won game.
    fn rank(&self, game: &Game<G>, mv: Move<G>) -> Option<(Ordering, i32)>;

    /// What has gone wrong since the last call, such as a file that turned out to be damaged.
    fn take_errors(&self) -> Vec<String> {
        Vec::new()
    }
}

/// A tablebase, and where the search probes it.
#[derive(Clone)]
pub struct Probing<G: Rules> {
    pub(crate) tablebase: Arc<dyn Tablebase<G>>,
    most_pieces: usize,
    least_depth: i32,
}

impl<G: Rules> Probing<G> {
    /// Probes wherever the tablebase may know the answer.
    pub fn new(tablebase: Arc<dyn Tablebase<G>>) -> Self {
        Self { most_pieces: tablebase.most_pieces(), least_depth: 0, tablebase }
    }

    /// Probes no position of more than `most_pieces`. Those of just that many, whose tables are
    /// the largest, are probed only with `least_depth` plies left to search.
    #[must_use]
    pub fn limited(self, most_pieces: usize, least_depth: u32) -> Self {
        let most_pieces = most_pieces.min(self.most_pieces);
        Self { most_pieces, least_depth: least_depth.try_into().unwrap_or(i32::MAX), ..self }
    }

    #[inline]
    pub(crate) fn covers(&self, position: &Position<G>, depth: i32) -> bool {
        position.occupied().len() + usize::from(depth < self.least_depth) <= self.most_pieces
    }
}

pub(crate) fn score(result: Ordering, ply: usize) -> Value {
    DRAW + result as Value * (TABLEBASE_WIN - ply as Value)
}
