//! Pass counting: the last two plies without making most of the moves.
//!
//! The replies are counted once, as if we had passed. A quiet move of ours changes that number in
//! only two ways. It may bear on the safety of their king: such moves are few, and are made. Or it
//! opens or closes the way of one of their pieces, and then only that piece is counted again.

use arrayvec::ArrayVec;

use super::leaves::{Boards, Maker, count_moves};
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::{MoveSet, MoveSink, Origin};
use crate::{Bitboard, Role, Rules};

#[inline(never)]
pub(super) fn two_plies<G: Rules>(isa: impl Isa, board: &Board<G>) -> u64 {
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
                delicate: G::delicate_squares(isa, &passed),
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
    delicate: G::Roles,
    calm: &'a mut CalmMoves<G>,
    calm_count: u64,
    maker: Maker<'a, G>,
}

impl<G: Rules> MoveSink<G> for Sorter<'_, G> {
    #[inline(always)]
    fn accept(&mut self, mut set: MoveSet<G>) {
        let delicate = self.delicate.as_ref()[set.role.index()];
        let calm = (set.targets - self.maker.parent.theirs - set.touching(delicate))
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

/// The quiet moves that leave the checks, pins and king moves of the opponent as they are.
pub struct CalmMoves<G: Rules> {
    occupied: Bitboard<G>,
    /// Each piece's square and targets.
    pieces: ArrayVec<(Bitboard<G>, Bitboard<G>), 16>,
    steps: ArrayVec<MoveSet<G>, 11>,
    /// Where any of `steps` starts or ends.
    stepped_on: Bitboard<G>,
}

impl<G: Rules> CalmMoves<G> {
    /// How many moves one of their pieces gains, summed over all calm moves. For any occupancy,
    /// `moves` counts the piece's moves, and `sight` gives the squares on which that count depends.
    #[inline(always)]
    pub(crate) fn effect_on(
        &self,
        moves: impl Fn(Bitboard<G>) -> usize,
        sight: impl Fn(Bitboard<G>) -> Bitboard<G>,
    ) -> i64 {
        let watched = sight(self.occupied);
        if watched.is_empty() {
            return 0;
        }
        let (before, mut gain) = (moves(self.occupied) as i64, 0);
        for &(from, targets) in &self.pieces {
            if !watched.meets(from | targets) {
                continue;
            }
            // Lifting the piece is common to all its moves, and only some landings matter besides.
            let occupied = self.occupied ^ from;
            let (lifted, watched) = if watched.meets(from) {
                (moves(occupied) as i64, sight(occupied))
            } else {
                (before, watched)
            };
            gain += (lifted - before) * targets.len() as i64;
            for to in targets & watched {
                gain += moves(occupied | to.bit()) as i64 - lifted;
            }
        }
        if !watched.meets(self.stepped_on) {
            return gain;
        }
        for &set in &self.steps {
            for to in set.touching(watched) {
                gain += moves(self.occupied ^ set.from(to).bit() ^ to.bit()) as i64 - before;
            }
        }
        gain
    }
}
