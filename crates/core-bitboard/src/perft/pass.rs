//! Pass counting, one board at a time: the last two plies without making most of the moves.
//!
//! The replies are counted once, as if we had passed. A quiet move of ours changes that number in
//! only two ways. It may bear on the safety of their king: such moves are few, and are made. Or it
//! opens or closes the way of one of their pieces, and then only that piece is counted again.

use arrayvec::ArrayVec;

use super::leaves::{Boards, Maker, count_moves};
use super::{CalmMoves, Countable};
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::{MoveSet, MoveSink, Origin};
use crate::{Bitboard, Role, Rules};

#[inline(never)]
pub(super) fn two_plies<G: Countable>(isa: impl Isa, board: &Board<G>) -> u64 {
    isa.enter(
        #[inline(always)]
        || {
            let (board, passed, mut children) = (*board, G::pass(board), Boards::new());
            let mut calm = CalmMoves {
                occupied: board.occupied(),
                pieces: ArrayVec::new(),
                steps: ArrayVec::new(),
                stepped_on: Bitboard::EMPTY,
            };
            let mut sorter = Sorter {
                critical: G::king_critical_squares(isa, &passed),
                calm: &mut calm,
                calm_count: 0,
                maker: Maker { parent: &board, children: &mut children },
            };
            G::generate(isa, &board, &mut sorter);
            let calm_replies = sorter.calm_count * count_moves(isa, &[passed]);
            (count_moves(isa, &children) + calm_replies)
                .wrapping_add_signed(G::mobility_change(isa, &passed, &calm))
        },
    )
}

/// Sets the calm moves aside, and makes the others.
struct Sorter<'a, G: Rules> {
    critical: G::Roles,
    calm: &'a mut CalmMoves<G>,
    calm_count: u64,
    maker: Maker<'a, G>,
}

impl<G: Rules> MoveSink<G> for Sorter<'_, G> {
    #[inline(always)]
    fn accept(&mut self, mut set: MoveSet<G>) {
        let critical = self.critical.as_ref()[set.role.index()];
        let calm = (set.targets - self.maker.parent.theirs - set.touching(critical))
            .when(set.special == 0);
        if !calm.is_empty() {
            self.calm_count += calm.len() as u64;
            match set.origin {
                Origin::At(from) => self.calm.pieces.push((from.bit(), calm)),
                Origin::Behind(step) => {
                    self.calm.steps.push(MoveSet::of_step(set.role, step, calm));
                    self.calm.stepped_on |= calm | calm.shift(-step);
                }
            }
        }
        set.targets ^= calm;
        self.maker.accept(set);
    }
}
