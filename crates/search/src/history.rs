//! The history heuristics: which moves have worked so far, as a guide to ordering, reducing and pruning.

use std::marker::PhantomData;

use core_bitboard::{Bitboard, Move, Piece, Position, Role, Rules, Square};

const LIMIT: i32 = 16_384;

/// A history score within ±16384. History gravity makes it lean towards recent results.
#[derive(Clone, Copy, Default)]
pub(crate) struct HistoryEntry(i16);

impl HistoryEntry {
    #[inline]
    pub(crate) fn get(self) -> i32 {
        i32::from(self.0)
    }

    #[inline]
    pub(crate) fn add(&mut self, bonus: i32) {
        let bonus = bonus.clamp(-LIMIT / 4, LIMIT / 4);
        self.0 = (self.get() + bonus - self.get() * bonus.abs() / LIMIT) as i16;
    }
}

/// A piece and the square that it moves to, as one index.
#[derive(Clone, Copy)]
pub(crate) struct PieceTo(u16);

impl PieceTo {
    #[inline]
    pub(crate) fn of<G: Rules>(position: &Position<G>, mv: Move<G>) -> Self {
        let role = position.role_at(mv.from()).unwrap_or(G::Role::KING);
        let piece = Piece::<G> { color: position.turn(), role };
        Self((piece.index() * Square::<G>::COUNT + mv.to().index()) as u16)
    }

    pub(crate) const fn count<G: Rules>() -> usize {
        Piece::<G>::COUNT * Square::<G>::COUNT
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// What a quiet move's score depends on, besides the move.
#[derive(Clone, Copy)]
pub(crate) struct Context<G: Rules> {
    /// Fleeing a threat, or walking into one, is a different matter from the same move in peace.
    pub(crate) threatened: Bitboard<G>,
    /// The moves made one, two and four plies ago.
    pub(crate) earlier: [Option<PieceTo>; 3],
}

pub(crate) struct History<G: Rules> {
    /// Butterfly history: by side, threats, from and to.
    quiet: Vec<HistoryEntry>,
    /// Continuation history: by an earlier piece-to and this one. A last row of zeros stands for no earlier move.
    continuation: Vec<HistoryEntry>,
    /// Capture history: by piece-to and victim.
    noisy: Vec<HistoryEntry>,
    game: PhantomData<G>,
}

impl<G: Rules> History<G> {
    const SQUARES: usize = Square::<G>::COUNT;
    const PIECE_TOS: usize = PieceTo::count::<G>();

    pub(crate) fn new() -> Self {
        Self {
            quiet: vec![HistoryEntry::default(); 8 * Self::SQUARES * Self::SQUARES],
            continuation: vec![HistoryEntry::default(); (Self::PIECE_TOS + 1) * Self::PIECE_TOS],
            noisy: vec![HistoryEntry::default(); Self::PIECE_TOS * G::Role::ALL.len()],
            game: PhantomData,
        }
    }

    pub(crate) fn clear(&mut self) {
        for table in [&mut self.quiet, &mut self.continuation, &mut self.noisy] {
            table.fill(HistoryEntry::default());
        }
    }

    /// The score of a position's quiet moves. What they have in common is looked up once.
    #[inline(always)]
    pub(crate) fn quiet(
        &self,
        position: &Position<G>,
        context: &Context<G>,
    ) -> impl Fn(Move<G>) -> i32 {
        let rows = context.earlier.map(|earlier| {
            let row = earlier.map_or(Self::PIECE_TOS, PieceTo::index);
            &self.continuation[row * Self::PIECE_TOS..][..Self::PIECE_TOS]
        });
        let threatened = context.threatened;
        #[inline(always)]
        move |mv| {
            let piece_to = PieceTo::of(position, mv).index();
            self.quiet[Self::quiet_index(position, threatened, mv)].get()
                + rows.iter().map(|row| row[piece_to].get()).sum::<i32>()
        }
    }

    pub(crate) fn reward_quiet(
        &mut self,
        position: &Position<G>,
        context: &Context<G>,
        mv: Move<G>,
        bonus: i32,
    ) {
        let piece_to = PieceTo::of(position, mv);
        self.quiet[Self::quiet_index(position, context.threatened, mv)].add(bonus);
        for earlier in context.earlier.into_iter().flatten() {
            self.continuation[earlier.index() * Self::PIECE_TOS + piece_to.index()].add(bonus);
        }
    }

    #[inline]
    pub(crate) fn noisy(&self, position: &Position<G>, mv: Move<G>) -> i32 {
        self.noisy[Self::noisy_index(position, mv)].get()
    }

    pub(crate) fn reward_noisy(&mut self, position: &Position<G>, mv: Move<G>, bonus: i32) {
        self.noisy[Self::noisy_index(position, mv)].add(bonus);
    }

    #[inline]
    fn quiet_index(position: &Position<G>, threatened: Bitboard<G>, mv: Move<G>) -> usize {
        let at_risk = |square| usize::from(threatened.contains(square));
        let situation = 4 * position.turn().index() + 2 * at_risk(mv.from()) + at_risk(mv.to());
        (situation * Self::SQUARES + mv.from().index()) * Self::SQUARES + mv.to().index()
    }

    /// Kings are never taken, so their slot serves the moves that land on an empty square.
    #[inline]
    fn noisy_index(position: &Position<G>, mv: Move<G>) -> usize {
        let victim = position.role_at(mv.to()).unwrap_or(G::Role::KING);
        PieceTo::of(position, mv).index() * G::Role::ALL.len() + victim.index()
    }
}
