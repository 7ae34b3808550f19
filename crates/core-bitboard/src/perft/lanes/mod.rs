//! The last two plies of perft on several boards at once, one in each lane of a vector.
//!
//! Counting needs no move list, so it can do without lookups and nearly without branches: all pieces
//! of a kind take one direction at a time, by shifts. Each game has a generator of this kind, which
//! the search does not use and which the tests compare with the one that it does. Black always makes
//! the last move but one, and White's replies are counted, so each is compiled for one colour.

mod bitboards;
mod boards;
mod children;
pub(crate) mod direction;
mod queue;

use fearless_simd::prelude::*;

use crate::board::Board;
use crate::{Color, Rules};
pub(crate) use bitboards::{Bitboards, Counts, vectorized};
pub(crate) use boards::{Boards, Code};
pub(crate) use children::{Children, Dependencies};
pub(crate) use direction::unrolled;
use queue::Queue;

/// A game's rules in lanes, on bitboards of so many words.
pub trait LaneRules<const WORDS: usize>: Rules {
    /// Each role's code, by index.
    const CODES: &[Code];

    /// The number of White's legal moves.
    fn count_moves<S: Simd>(boards: &Boards<S, WORDS>) -> Counts<S>;

    /// Hands over all of Black's legal moves.
    fn make_moves<S: Simd>(boards: &Boards<S, WORDS>, children: &mut Children<S, Self, WORDS>);

    /// The boards after Black has passed, with only the rights that White can then use.
    #[inline(always)]
    fn passed<S: Simd>(boards: &Boards<S, WORDS>) -> Boards<S, WORDS> {
        *boards
    }

    /// What pass counting must know about White's moves.
    fn dependencies<S: Simd>(passed: &Boards<S, WORDS>) -> Dependencies<S, WORDS>;
}

/// The side whose pawns advance by so many ranks: a colour that can be a const parameter.
pub(crate) const fn color_facing(up: i8) -> Color {
    if up > 0 { Color::White } else { Color::Black }
}

/// Sums the counts at depth 2 of boards on which Black is to move.
pub(super) struct LaneCounter<const WORDS: usize> {
    by_pass: bool,
    parents: Queue<WORDS>,
    leaves: Leaves<WORDS>,
}

/// The boards whose moves are the leaves.
struct Leaves<const WORDS: usize> {
    queue: Queue<WORDS>,
    /// Of those that have left the queue.
    total: u64,
}

impl<const WORDS: usize> LaneCounter<WORDS> {
    pub(super) fn new(by_pass: bool) -> Self {
        Self { by_pass, parents: Queue::EMPTY, leaves: Leaves { queue: Queue::EMPTY, total: 0 } }
    }

    /// Adds at most one position's worth of children.
    #[inline(never)]
    pub(super) fn add<S: Simd, G: LaneRules<WORDS>>(&mut self, simd: S, boards: &[Board<G>]) {
        for board in boards {
            self.parents.push_one(board, G::CODES);
        }
        self.expand::<S, G>(simd, S::u64s::LEN);
    }

    /// The sum for all boards added since the last call.
    pub(super) fn take_total<S: Simd, G: LaneRules<WORDS>>(&mut self, simd: S) -> u64 {
        self.expand::<S, G>(simd, 1);
        self.leaves.count::<S, G>(simd, 1);
        std::mem::take(&mut self.leaves.total)
    }

    /// Makes the children of the queued parents, while at least `least` of those wait.
    #[inline(never)]
    fn expand<S: Simd, G: LaneRules<WORDS>>(&mut self, simd: S, least: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                while self.parents.len >= least {
                    let (parents, _) = self.parents.pop(simd);
                    Children::<S, G, WORDS>::make(&parents, self.by_pass, &mut self.leaves);
                }
            },
        );
    }
}

impl<const WORDS: usize> Leaves<WORDS> {
    /// Counts the moves of the queued boards, while at least `least` of those wait.
    #[inline(never)]
    fn count<S: Simd, G: LaneRules<WORDS>>(&mut self, simd: S, least: usize) {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut totals = S::u64s::splat(simd, 0);
                while self.queue.len >= least {
                    let (boards, weights) = self.queue.pop(simd);
                    totals += G::count_moves(&boards) * weights;
                }
                self.total += totals.reduce_sum();
            },
        );
    }
}
