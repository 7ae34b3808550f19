//! Makes Black's moves in lanes, and queues the children, whose moves are then counted.
//!
//! Pass counting queues fewer boards. A *calm* move is a quiet one that lands where White's number
//! of moves cannot notice it, and does not bear on White's king. All calm moves of a piece leave
//! White as many moves as if the piece had just been lifted, so that one board is queued with their
//! number as its weight. If White does not notice the lifting either, the board after a pass serves.

use std::marker::PhantomData;

use fearless_simd::prelude::*;

use super::bitboards::{Bitboards, Counts};
use super::boards::Boards;
use super::queue::{CAPACITY, MAX_LANES};
use super::{LaneRules, Leaves};
use crate::Role;

/// A queen's moves, and a lifted board.
const MAX_BOARDS_OF_A_PIECE: usize = 28;

/// The squares on which White's number of moves depends.
pub struct Dependencies<S: Simd, const WORDS: usize> {
    /// By role, those that a black piece cannot leave or enter without perhaps changing a check, a
    /// pin or a move of the king.
    pub(crate) king_critical: [Bitboards<S, WORDS>; 7],
    /// Those on which any black piece that comes or goes may change the mobility of another piece.
    pub(crate) watched: Bitboards<S, WORDS>,
    /// Those that may be watched once a black piece has left a watched square.
    pub(crate) x_rayed: Bitboards<S, WORDS>,
}

/// Takes Black's moves, one piece in each lane at a time.
pub struct Children<'a, S: Simd, G, const WORDS: usize> {
    leaves: &'a mut Leaves<WORDS>,
    /// The parents after a pass.
    pub(crate) passed: Boards<S, WORDS>,
    /// Only for pass counting.
    dependencies: Option<Dependencies<S, WORDS>>,
    /// The calm moves that are as good as a pass.
    passes: Counts<S>,
    game: PhantomData<G>,
}

impl<'a, S: Simd, G: LaneRules<WORDS>, const WORDS: usize> Children<'a, S, G, WORDS> {
    /// Queues what must be counted for the children of these boards.
    #[inline(always)]
    pub(super) fn make(parents: &Boards<S, WORDS>, by_pass: bool, leaves: &'a mut Leaves<WORDS>) {
        let passed = G::passed(parents);
        let dependencies = if by_pass { Some(G::dependencies(&passed)) } else { None };
        let passes = S::u64s::splat(passed.white.simd(), 0);
        let mut children = Self { leaves, passed, dependencies, passes, game: PhantomData };
        G::make_moves(parents, &mut children);
        children.make_room();
        children.leaves.queue.push(&passed, Some(children.passes), children.passes.simd_ne(0));
    }

    /// Moves that only shift a piece and take what it lands on.
    #[inline(always)]
    pub(crate) fn accept(
        &mut self,
        role: G::Role,
        from: Bitboards<S, WORDS>,
        mut targets: Bitboards<S, WORDS>,
    ) {
        self.make_room();
        let lifted = self.passed.lifted(from);
        if let Some(Dependencies { king_critical, watched, x_rayed }) = &self.dependencies {
            let (critical, is_watched) = (king_critical[role.index()], from.meets(*watched));
            let noticed = self.passed.white | critical | *watched | x_rayed.when(is_watched);
            let calm = (targets - noticed).when(!from.meets(critical));
            self.passes += calm.when(!is_watched).len();
            let is_noticed = is_watched & !calm.is_empty();
            if is_noticed.any_true() {
                self.leaves.queue.push(&lifted, Some(calm.len()), is_noticed);
            }
            targets -= calm;
        }
        while let Some(to) = targets.pop() {
            let child = lifted.landed(G::CODES[role.index()], to);
            self.leaves.queue.push(&child, None, !to.is_empty());
        }
    }

    /// The same for several pieces, each of which starts `back` squares above its one target.
    #[inline(always)]
    pub(crate) fn accept_steps(
        &mut self,
        role: G::Role,
        mut targets: Bitboards<S, WORDS>,
        back: i8,
    ) {
        self.make_room();
        if let Some(Dependencies { king_critical, watched, .. }) = &self.dependencies {
            let noticed = king_critical[role.index()] | *watched;
            let calm = targets - (self.passed.white | noticed | noticed.shift(-back));
            self.passes += calm.len();
            targets -= calm;
        }
        while let Some(to) = targets.pop() {
            let child = self.passed.lifted(to.shift(back)).landed(G::CODES[role.index()], to);
            self.leaves.queue.push(&child, None, !to.is_empty());
        }
    }

    /// The boards after any other move, in the lanes where it has a target.
    #[inline(always)]
    pub(crate) fn accept_special(&mut self, to: Bitboards<S, WORDS>, children: &Boards<S, WORDS>) {
        self.make_room();
        self.leaves.queue.push(children, None, !to.is_empty());
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.leaves.queue.len > CAPACITY - MAX_BOARDS_OF_A_PIECE * MAX_LANES {
            self.leaves.count::<S, G>(self.passed.white.simd(), S::u64s::LEN);
        }
    }
}
