//! Gains: how much each quiet move has lately raised the static evaluation. Every move that is
//! searched teaches them, so they learn far sooner than the histories.

use std::marker::PhantomData;

use core_bitboard::{Color, Move, Position, Square, memory};

use crate::Searchable;
use crate::history::{PieceTo, butterfly_index};
use crate::score::Value;

pub(crate) struct Gains<G: Searchable> {
    /// By side, from and to.
    butterfly: Vec<i8>,
    /// By the opponent's last piece-to and this one.
    replies: Vec<i8>,
    game: PhantomData<G>,
}

impl<G: Searchable> Gains<G> {
    pub(crate) fn new() -> Self {
        Self {
            butterfly: vec![0; 2 * Square::<G>::COUNT * Square::<G>::COUNT],
            replies: vec![0; (G::INPUTS + 1) * G::INPUTS],
            game: PhantomData,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.butterfly.fill(0);
        self.replies.fill(0);
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, turn: Color, last: PieceTo) {
        memory::prefetch_all(&self.replies[last.replies::<G>(turn)]);
    }

    /// A move's gain after any move, and after `last`.
    #[inline(always)]
    pub(crate) fn of(&self, position: &Position<G>, mv: Move<G>, last: PieceTo) -> [Value; 2] {
        let [butterfly, reply] = slots(position, mv, last);
        [self.butterfly[butterfly].into(), self.replies[reply].into()]
    }

    /// Moves both averages halfway to `gain`.
    #[inline(always)]
    pub(crate) fn learn(
        &mut self,
        position: &Position<G>,
        mv: Move<G>,
        last: PieceTo,
        gain: Value,
    ) {
        let gain = gain.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        let [butterfly, reply] = slots(position, mv, last);
        for average in [&mut self.butterfly[butterfly], &mut self.replies[reply]] {
            *average = average.midpoint(gain);
        }
    }
}

#[inline(always)]
fn slots<G: Searchable>(position: &Position<G>, mv: Move<G>, last: PieceTo) -> [usize; 2] {
    [butterfly_index(position, mv), last.index() * G::INPUTS + PieceTo::of(position, mv).index()]
}
