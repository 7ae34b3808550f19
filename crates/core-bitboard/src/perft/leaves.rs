//! Making children and counting their moves with the search's generator, one board at a time.
//!
//! Children are first made into an array and then counted in one loop. That measured up to a seventh
//! faster than a call for each, from inside the generator.

use arrayvec::ArrayVec;

use crate::Rules;
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::{Counter, MoveSet, MoveSink};
use crate::moves::MAX_MOVES;

pub(super) type Boards<G> = ArrayVec<Board<G>, MAX_MOVES>;

/// Makes each move from inside the generator, where its role is a constant.
pub(super) struct Maker<'a, G: Rules> {
    pub(super) parent: &'a Board<G>,
    pub(super) children: &'a mut Boards<G>,
}

impl<G: Rules> MoveSink<G> for Maker<'_, G> {
    #[inline(always)]
    fn accept(&mut self, set: MoveSet<G>) {
        for mv in set.moves() {
            self.children.push(self.parent.played(set.role, mv));
        }
    }
}

#[inline(never)]
pub(super) fn make_children<G: Rules>(isa: impl Isa, parent: &Board<G>, children: &mut Boards<G>) {
    isa.enter(
        #[inline(always)]
        || {
            // A local copy is known not to change as children are written.
            let parent = *parent;
            G::generate(isa, &parent, &mut Maker { parent: &parent, children });
        },
    );
}

/// Bulk counting: the moves of all these boards are counted by the set, and never made.
#[inline(never)]
pub(super) fn count_moves<G: Rules>(isa: impl Isa, boards: &[Board<G>]) -> u64 {
    isa.enter(
        #[inline(always)]
        || {
            let mut counter = Counter(0);
            for board in boards {
                G::generate(isa, board, &mut counter);
            }
            counter.0
        },
    )
}
