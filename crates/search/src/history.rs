//! The history heuristics: which moves have worked so far, as a guide to ordering, reducing and
//! pruning.

use std::marker::PhantomData;
use std::ops::Range;

use core_bitboard::{Bitboard, Color, Move, Piece, Position, Role, Square, memory};
use nnue::Perspective;

use crate::Searchable;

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

/// A piece and the square that it moves to, as one index.
#[derive(Clone, Copy)]
pub(crate) struct PieceTo(u16);

impl PieceTo {
    /// The network's numbering leaves out the squares that a piece cannot reach, which keeps
    /// xiangqi's tables under a third of the size.
    #[inline(always)]
    pub(crate) fn of<G: Searchable>(position: &Position<G>, mv: Move<G>) -> Self {
        let role = position.role_at(mv.from()).unwrap_or(G::Role::KING);
        let perspective = Perspective { color: Color::White, mirrored: false };
        Self(G::input(perspective, Piece { color: position.turn(), role }, mv.to()) as u16)
    }

    /// Stands for a null move, and for the moves before the root. Its history stays zero.
    pub(crate) const fn none<G: Searchable>() -> Self {
        Self(G::INPUTS as u16)
    }

    /// Where one side's replies to this move lie, in a table by two piece-tos.
    #[inline(always)]
    pub(crate) fn replies<G: Searchable>(self, color: Color) -> Range<usize> {
        let start = self.index() * G::INPUTS + color.index() * G::INPUTS / 2;
        start..start + G::INPUTS / 2
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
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
type Butterfly = [[HistoryEntry; 2]; 2];

pub(crate) struct History<G: Searchable> {
    /// By side, from and to.
    butterfly: Vec<Butterfly>,
    /// Continuation history: by an earlier piece-to and this one.
    continuation: Vec<HistoryEntry>,
    /// Capture history: by piece-to and victim.
    capture: Vec<HistoryEntry>,
    game: PhantomData<G>,
}

/// The histories of one position's quiet moves, with what they have in common looked up once.
pub(crate) struct QuietHistory<'a, G: Searchable> {
    position: &'a Position<G>,
    threatened: Bitboard<G>,
    butterfly: &'a [Butterfly],
    continuations: [&'a [HistoryEntry]; 3],
}

impl<G: Searchable> QuietHistory<'_, G> {
    #[inline(always)]
    pub(crate) fn of(&self, mv: Move<G>, piece_to: PieceTo) -> i32 {
        let [from, to] = threats(self.threatened, mv);
        let butterfly = self.butterfly[butterfly_index(self.position, mv)][from][to];
        let [first, second, third] = self.continuations.map(|row| row[piece_to.index()].get());
        // The weights follow how well each predicts a cutoff.
        (4 * butterfly.get() + 3 * first + 2 * (second + third)) / 4
    }
}

impl<G: Searchable> History<G> {
    pub(crate) fn new() -> Self {
        let zeros = |rows: usize| vec![HistoryEntry::default(); rows * G::INPUTS];
        Self {
            butterfly: vec![Butterfly::default(); 2 * Square::<G>::COUNT * Square::<G>::COUNT],
            continuation: zeros(G::INPUTS + 1),
            capture: zeros(G::Role::ALL.len()),
            game: PhantomData,
        }
    }

    pub(crate) fn clear(&mut self) {
        self.butterfly.fill(Butterfly::default());
        for table in [&mut self.continuation, &mut self.capture] {
            table.fill(HistoryEntry::default());
        }
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, turn: Color, earlier: [PieceTo; 3]) {
        for earlier in earlier {
            memory::prefetch_all(&self.continuation[earlier.replies::<G>(turn)]);
        }
    }

    #[inline(always)]
    pub(crate) fn quiet<'a>(
        &'a self,
        position: &'a Position<G>,
        context: &Context<G>,
    ) -> QuietHistory<'a, G> {
        let row = |earlier: PieceTo| &self.continuation[earlier.index() * G::INPUTS..][..G::INPUTS];
        let [first, second, third] = context.earlier;
        QuietHistory {
            position,
            threatened: context.threatened,
            butterfly: &self.butterfly,
            continuations: [row(first), row(second), row(third)],
        }
    }

    #[inline]
    pub(crate) fn reward_quiet(
        &mut self,
        position: &Position<G>,
        context: &Context<G>,
        mv: Move<G>,
        bonus: i32,
    ) {
        let (piece_to, [from, to]) = (PieceTo::of(position, mv), threats(context.threatened, mv));
        self.butterfly[butterfly_index(position, mv)][from][to].add(bonus);
        for earlier in context.earlier {
            if earlier.index() < G::INPUTS {
                self.continuation[earlier.index() * G::INPUTS + piece_to.index()].add(bonus);
            }
        }
    }

    #[inline(always)]
    pub(crate) fn noisy(&self, position: &Position<G>, mv: Move<G>) -> i32 {
        self.capture[capture_index(position, mv)].get()
    }

    #[inline]
    pub(crate) fn reward_noisy(&mut self, position: &Position<G>, mv: Move<G>, bonus: i32) {
        self.capture[capture_index(position, mv)].add(bonus);
    }
}

#[inline(always)]
fn threats<G: Searchable>(threatened: Bitboard<G>, mv: Move<G>) -> [usize; 2] {
    [threatened.contains(mv.from()).into(), threatened.contains(mv.to()).into()]
}

#[inline(always)]
pub(crate) fn butterfly_index<G: Searchable>(position: &Position<G>, mv: Move<G>) -> usize {
    let squares = Square::<G>::COUNT;
    (position.turn().index() * squares + mv.from().index()) * squares + mv.to().index()
}

/// Kings are never taken, so their slot serves the moves that land on an empty square.
#[inline(always)]
fn capture_index<G: Searchable>(position: &Position<G>, mv: Move<G>) -> usize {
    let victim = position.role_at(mv.to()).unwrap_or(G::Role::KING);
    PieceTo::of(position, mv).index() * G::Role::ALL.len() + victim.index()
}
