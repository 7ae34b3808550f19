//! The history heuristics: which moves have worked so far, as a guide to ordering, reducing and
//! pruning.

use core_bitboard::{Bitboard, Color, Move, Position};

use crate::Searchable;
use crate::tables::{Butterfly, ByPieceTo, Continuations, PieceTo, filled};

const LIMIT: i32 = 16_384;

/// A history score within ±16384. History gravity makes it lean towards recent results.
#[derive(Clone, Copy, Default)]
pub(crate) struct HistoryEntry(i16);

impl HistoryEntry {
    #[inline(always)]
    pub(crate) fn get(self) -> i32 {
        i32::from(self.0)
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 = (self.get() + bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// What a quiet move's history depends on, besides the move.
#[derive(Clone, Copy)]
pub(crate) struct Context<G: Searchable> {
    /// Fleeing a threat, or walking into one, is a different matter from the same move in peace.
    pub(crate) threatened: Bitboard<G>,
    /// The moves made one, two and four plies ago.
    pub(crate) earlier: [PieceTo; 3],
}

/// One move's butterfly history, by whether its origin and its target are attacked.
type ByThreats = [[HistoryEntry; 2]; 2];

pub(crate) struct History {
    /// By side.
    butterfly: Box<[Butterfly<ByThreats>; 2]>,
    /// Continuation history.
    continuation: Box<Continuations<HistoryEntry>>,
    /// Capture history, by the victim's role.
    capture: Box<ByPieceTo<[HistoryEntry; 8]>>,
}

/// The histories of one position's quiet moves, with what they have in common looked up once.
pub(crate) struct QuietHistory<'a, G: Searchable> {
    threatened: &'a Bitboard<G>,
    butterfly: &'a Butterfly<ByThreats>,
    continuations: [&'a ByPieceTo<HistoryEntry>; 3],
}

impl<G: Searchable> QuietHistory<'_, G> {
    #[inline(always)]
    pub(crate) fn of(&self, mv: Move<G>, piece_to: PieceTo) -> i32 {
        let [from, to] = threats(self.threatened, mv);
        let butterfly = self.butterfly[mv.from().index()][mv.to().index()][from][to];
        let [first, second, third] = self.continuations.map(|row| row[piece_to.index()].get());
        // The weights follow how well each predicts a cutoff.
        (4 * butterfly.get() + 3 * first + 2 * (second + third)) / 4
    }
}

impl History {
    pub(crate) fn new() -> Self {
        let zero = HistoryEntry::default();
        Self {
            butterfly: filled([[ByThreats::default(); _]; _]),
            continuation: filled([zero; _]),
            capture: filled([zero; _]),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.butterfly.as_flattened_mut().as_flattened_mut().fill(ByThreats::default());
        self.continuation.as_flattened_mut().fill(HistoryEntry::default());
        self.capture.as_flattened_mut().fill(HistoryEntry::default());
    }

    #[inline(always)]
    pub(crate) fn quiet<'a, G: Searchable>(
        &'a self,
        turn: Color,
        threatened: &'a Bitboard<G>,
        earlier: [PieceTo; 3],
    ) -> QuietHistory<'a, G> {
        let row = |earlier: PieceTo| &self.continuation[earlier.index()];
        let [first, second, third] = earlier;
        QuietHistory {
            threatened,
            butterfly: &self.butterfly[turn.index()],
            continuations: [row(first), row(second), row(third)],
        }
    }

    #[inline(always)]
    pub(crate) fn reward_quiet<G: Searchable>(
        &mut self,
        position: &Position<G>,
        context: &Context<G>,
        mv: Move<G>,
        bonus: i32,
    ) {
        let (piece_to, [from, to]) = (PieceTo::of(position, mv), threats(&context.threatened, mv));
        let butterfly = &mut self.butterfly[position.turn().index()];
        butterfly[mv.from().index()][mv.to().index()][from][to].add(bonus);
        for earlier in context.earlier {
            if earlier != PieceTo::none::<G>() {
                self.continuation[earlier.index()][piece_to.index()].add(bonus);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn noisy<G: Searchable>(&self, position: &Position<G>, mv: Move<G>) -> i32 {
        self.capture[PieceTo::of(position, mv).index()][victim(position, mv)].get()
    }

    #[inline]
    pub(crate) fn reward_noisy<G: Searchable>(
        &mut self,
        position: &Position<G>,
        mv: Move<G>,
        bonus: i32,
    ) {
        self.capture[PieceTo::of(position, mv).index()][victim(position, mv)].add(bonus);
    }
}

#[inline(always)]
fn threats<G: Searchable>(threatened: &Bitboard<G>, mv: Move<G>) -> [usize; 2] {
    [threatened.contains(mv.from()).into(), threatened.contains(mv.to()).into()]
}

/// The index of the role on the move's target, or the next one if there is none.
#[inline(always)]
fn victim<G: Searchable>(position: &Position<G>, mv: Move<G>) -> usize {
    position.piece_index_at(mv.to()) / 2
}
