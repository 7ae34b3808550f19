//! The last two plies, where nearly all of perft's time goes.

use crate::Rules;
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::{Counter, MoveSet, MoveSink};

/// Bulk counting: the moves are counted by the set, and never made.
#[inline(always)]
pub(super) fn one_ply<G: Rules>(isa: impl Isa, board: &Board<G>) -> u64 {
    isa.enter(
        #[inline(always)]
        || {
            let mut counter = Counter(0);
            G::generate(isa, board, &mut counter);
            counter.0
        },
    )
}

#[inline(always)]
pub(super) fn two_plies<G: Rules>(isa: impl Isa, board: &Board<G>) -> u64 {
    isa.enter(
        #[inline(always)]
        || {
            let mut replies = Replies { isa, board, total: 0 };
            G::generate(isa, board, &mut replies);
            replies.total
        },
    )
}

/// Makes each move from inside the generator, where its role is a constant, and counts the replies.
struct Replies<'a, G: Rules, I> {
    isa: I,
    board: &'a Board<G>,
    total: u64,
}

impl<G: Rules, I: Isa> MoveSink<G> for Replies<'_, G, I> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        for mv in set.moves() {
            self.total += one_ply(self.isa, &G::play(self.board, set.role, mv));
        }
    }
}

/// Plain counting: every leaf's board is built, and the compiler is kept from skipping that.
#[inline(always)]
pub(super) fn one_ply_made<G: Rules>(isa: impl Isa, board: &Board<G>) -> u64 {
    isa.enter(
        #[inline(always)]
        || {
            let mut leaves = Leaves { board, total: 0 };
            G::generate(isa, board, &mut leaves);
            leaves.total
        },
    )
}

struct Leaves<'a, G: Rules> {
    board: &'a Board<G>,
    total: u64,
}

impl<G: Rules> MoveSink<G> for Leaves<'_, G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        for mv in set.moves() {
            std::hint::black_box(&G::play(self.board, set.role, mv));
            self.total += 1;
        }
    }
}
