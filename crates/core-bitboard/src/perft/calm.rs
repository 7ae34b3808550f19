//! The moves that pass counting does not make, and what they do to the opponent's mobility.

use arrayvec::ArrayVec;

use crate::move_set::MoveSet;
use crate::{Bitboard, Rules};

/// The quiet moves that leave the checks, pins and king moves of the opponent as they are.
pub struct CalmMoves<G: Rules> {
    pub(super) occupied: Bitboard<G>,
    /// Each piece's square and targets.
    pub(super) pieces: ArrayVec<(Bitboard<G>, Bitboard<G>), 16>,
    pub(super) steps: ArrayVec<MoveSet<G>, 11>,
    /// Where any of `steps` starts or ends.
    pub(super) stepped_on: Bitboard<G>,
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
