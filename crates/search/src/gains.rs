//! Gains: how much each quiet move has lately raised the static evaluation. Every move that is
//! searched teaches them, so they learn far sooner than the histories.

use core_bitboard::{Color, Move, Position};

use crate::Searchable;
use crate::score::Value;
use crate::tables::{Butterfly, Continuations, PieceTo, filled};

pub(crate) struct Gains {
    /// By side.
    butterfly: Box<[Butterfly<i8>; 2]>,
    /// After the opponent's last move.
    replies: Box<Continuations<i8>>,
}

impl Gains {
    pub(crate) fn new() -> Self {
        Self { butterfly: filled([[0; _]; _]), replies: filled([0; _]) }
    }

    pub(crate) fn clear(&mut self) {
        self.butterfly.as_flattened_mut().as_flattened_mut().fill(0);
        self.replies.as_flattened_mut().fill(0);
    }

    /// Tells a move's gain after any move, and after `last`.
    #[inline(always)]
    pub(crate) fn after<G: Searchable>(
        &self,
        turn: Color,
        last: PieceTo,
    ) -> impl Fn(Move<G>, PieceTo) -> [Value; 2] {
        let (butterfly, replies) = (&self.butterfly[turn.index()], &self.replies[last.index()]);
        #[inline(always)]
        move |mv, piece_to| {
            [butterfly[mv.from().index()][mv.to().index()].into(), replies[piece_to.index()].into()]
        }
    }

    /// Moves both averages halfway to `gain`.
    #[inline(always)]
    pub(crate) fn learn<G: Searchable>(
        &mut self,
        position: &Position<G>,
        mv: Move<G>,
        last: PieceTo,
        gain: Value,
    ) {
        let gain = gain.clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        for average in [
            &mut self.butterfly[position.turn().index()][mv.from().index()][mv.to().index()],
            &mut self.replies[last.index()][PieceTo::of(position, mv).index()],
        ] {
            *average = average.midpoint(gain);
        }
    }
}
