//! What a search has found.

use std::time::Duration;

use core_bitboard::{Move, Rules};

use crate::Score;

/// How a score relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// The true score is at most this.
    Upper,
    /// The true score is at least this.
    Lower,
    /// It is the true score, as far as the search looked.
    Exact,
}

/// A move, and the play expected after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<G: Rules> {
    /// The moves. Empty only where there is no move to search.
    pub moves: Vec<Move<G>>,
    /// The score for the side to move.
    pub score: Score,
    /// `Exact`, unless the search was cut short while the score was rising.
    pub bound: Bound,
    /// The iteration that found the line.
    pub depth: u32,
    /// The longest variation that it looked at, in plies.
    pub selective_depth: u32,
}

/// The state of a search.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis<G: Rules> {
    /// The best lines, best first. There is always at least one.
    pub lines: Vec<Line<G>>,
    /// Positions visited, by all threads.
    pub nodes: u64,
    /// Positions that a tablebase has settled.
    pub tablebase_hits: u64,
    /// Time since the search began.
    pub elapsed: Duration,
    /// How full the transposition table is, in thousandths.
    pub hash_full: u32,
}

impl<G: Rules> Analysis<G> {
    /// The move to play, if there is one.
    pub fn best_move(&self) -> Option<Move<G>> {
        self.lines[0].moves.first().copied()
    }

    /// The reply that is expected.
    pub fn ponder_move(&self) -> Option<Move<G>> {
        self.lines[0].moves.get(1).copied()
    }

    /// Nodes a second.
    pub fn nps(&self) -> u64 {
        (self.nodes as f64 / self.elapsed.as_secs_f64().max(1e-6)) as u64
    }
}

/// News from an [`Engine`](crate::Engine).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Report<G: Rules> {
    /// An iteration is complete, and the search goes on.
    Progress(Analysis<G>),
    /// A search that has run for some seconds turns to another move of the root.
    CurrentMove {
        /// The iteration.
        depth: u32,
        /// The move.
        mv: Move<G>,
        /// Its place among the moves of this iteration, from 1.
        number: usize,
    },
    /// The search is over and all its threads rest. Each search sends exactly one of these.
    Finished(Analysis<G>),
}
