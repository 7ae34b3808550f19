//! What to search, and for how long.

use std::time::Duration;

use core_bitboard::{Move, Rules};

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clock {
    /// The time left.
    pub remaining: Duration,
    /// What is added after each move.
    pub increment: Duration,
    /// The moves until more time is added. `None` is sudden death.
    pub moves_to_go: Option<u32>,
}

/// A search ends when it reaches the first of its limits. By default it has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits<G: Rules> {
    /// The last iteration.
    pub depth: Option<u32>,
    /// The nodes after which to stop at once. The first iteration may take a few more.
    pub nodes: Option<u64>,
    /// The nodes after which to start no further iteration.
    pub soft_nodes: Option<u64>,
    /// Stop on finding a mate in this many moves or fewer.
    pub mate: Option<u32>,
    /// The time to spend.
    pub move_time: Option<Duration>,
    /// A clock, from which the search takes what it sees fit.
    pub clock: Option<Clock>,
    /// The time that each move loses on its way to the clock.
    pub overhead: Duration,
    /// Whether the opponent's time may be used in this game, which allows a more generous plan.
    pub may_ponder: bool,
    /// Whether time limits wait for [`Control::ponder_hit`](crate::Control::ponder_hit).
    pub pondering: bool,
    /// Moves that must not be chosen.
    pub excluded: Vec<Move<G>>,
    /// MultiPV: how many lines to find. 0 is one too.
    pub multi_pv: usize,
    /// Choose among the moves at random: one that scores this much worse is e times less likely.
    pub temperature: u32,
    /// Seeds that choice.
    pub seed: u64,
    /// Leave out material scaling, as a network's labels must: it would get the scaling twice.
    pub unscaled: bool,
}

impl<G: Rules> Limits<G> {
    /// Only a depth.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Only a number of nodes.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Only a time.
    pub fn move_time(time: Duration) -> Self {
        Self { move_time: Some(time), ..Self::default() }
    }
}
