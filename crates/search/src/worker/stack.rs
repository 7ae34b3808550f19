//! The search stack: the line from the root to the current node, and making moves on it.

use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Move, Position};

use super::{Stopped, Worker};
use crate::history::Context;
use crate::score::{MAX_PLY, Value};
use crate::tables::PieceTo;
use crate::{Searchable, transposition};

/// The entries form a ring, which spares bounds checks. Looking above the root finds empty ones.
const ENTRIES: usize = (MAX_PLY + 8).next_power_of_two();
const KEY_SLOTS: usize = 1024;

/// What a node leaves for the nodes above and below it.
#[derive(Clone, Copy)]
pub(super) struct StackEntry<G: Searchable> {
    /// The corrected static evaluation. `None` in check.
    pub(super) eval: Option<Value>,
    /// The squares that the opponent attacks, once somebody has asked.
    pub(super) threatened: Option<Bitboard<G>>,
    /// The move being searched. `None` for a null move.
    pub(super) played: Option<Move<G>>,
    pub(super) piece_to: PieceTo,
    pub(super) played_quiet: bool,
    /// That move's place in the ordering, from 1.
    pub(super) move_number: i32,
    /// How many plies it was reduced by.
    pub(super) reduction: i32,
    /// The last quiet move that cut off at this ply.
    pub(super) killer: Option<Move<G>>,
    /// How many nodes at this ply have cut off, under the present grandparent.
    pub(super) cutoffs: u32,
    pub(super) was_pv: bool,
    /// Whether a repetition below this node began above it, so that its score depends on the path.
    pub(super) depends_on_path: bool,
}

pub(super) struct Stack<G: Searchable> {
    /// The game, then the line, then room for the line to grow.
    positions: Vec<Position<G>>,
    /// The index of the current position.
    top: usize,
    pub(super) ply: usize,
    entries: [StackEntry<G>; ENTRIES],
    /// How many of the positions up to `top` have each ending of a key. It spares most nodes the
    /// scan for a repetition.
    key_counts: [u16; KEY_SLOTS],
}

impl<G: Searchable> Stack<G> {
    /// `game` ends in the root.
    pub(super) fn new(game: &[Position<G>]) -> Self {
        let mut key_counts = [0; _];
        game.iter().for_each(|position| key_counts[key_slot(position)] += 1);
        let entry = StackEntry {
            eval: None,
            threatened: None,
            played: None,
            piece_to: PieceTo::none::<G>(),
            played_quiet: false,
            move_number: 0,
            reduction: 0,
            killer: None,
            cutoffs: 0,
            was_pv: false,
            depends_on_path: false,
        };
        let (positions, top) = (game.to_vec(), game.len() - 1);
        Self { positions, top, ply: 0, entries: [entry; _], key_counts }
    }

    #[inline(always)]
    pub(super) fn position(&self) -> &Position<G> {
        self.position_above(0)
    }

    #[inline(always)]
    pub(super) fn position_above(&self, plies: usize) -> &Position<G> {
        &self.positions[self.top - plies]
    }

    /// The positions that led to the current one, oldest first.
    #[inline(always)]
    pub(super) fn earlier(&self) -> &[Position<G>] {
        &self.positions[..self.top]
    }

    /// False only if the current position is new.
    #[inline(always)]
    pub(super) fn may_repeat(&self) -> bool {
        self.key_counts[key_slot(self.position())] > 1
    }

    #[inline(always)]
    pub(super) fn current(&mut self) -> &mut StackEntry<G> {
        self.at(0)
    }

    /// The entry this many plies below the current node, or above it if negative.
    #[inline(always)]
    pub(super) fn at(&mut self, plies: isize) -> &mut StackEntry<G> {
        &mut self.entries[self.ply.wrapping_add_signed(plies) % ENTRIES]
    }

    #[inline(always)]
    pub(super) fn above(&self, plies: usize) -> &StackEntry<G> {
        &self.entries[self.ply.wrapping_sub(plies) % ENTRIES]
    }

    /// The current position, and the place for the next.
    #[inline(always)]
    fn grow(&mut self) -> (&Position<G>, &mut Position<G>) {
        if self.positions.len() == self.top + 1 {
            self.positions.extend_from_within(self.top..);
        }
        let (line, room) = self.positions.split_at_mut(self.top + 1);
        (&line[self.top], &mut room[0])
    }

    /// Steps down to the position that [`Stack::grow`] made room for.
    #[inline(always)]
    fn descend(&mut self, played: Option<Move<G>>, piece_to: PieceTo, is_quiet: bool) {
        let entry = self.current();
        (entry.played, entry.piece_to, entry.played_quiet) = (played, piece_to, is_quiet);
        entry.reduction = 0;
        (self.top, self.ply) = (self.top + 1, self.ply + 1);
        self.key_counts[key_slot(self.position())] += 1;
        let entry = self.current();
        (entry.threatened, entry.depends_on_path, entry.move_number) = (None, false, 0);
    }

    pub(super) fn make_null(&mut self, next: Position<G>) {
        *self.grow().1 = next;
        self.descend(None, PieceTo::none::<G>(), false);
    }

    #[inline(always)]
    pub(super) fn ascend(&mut self) {
        self.key_counts[key_slot(self.position())] -= 1;
        (self.top, self.ply) = (self.top - 1, self.ply - 1);
    }
}

#[inline(always)]
fn key_slot<G: Searchable>(position: &Position<G>) -> usize {
    position.key() as usize % KEY_SLOTS
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn position(&self) -> &Position<G> {
        self.stack.position()
    }

    /// The context of the quiet moves of the node this many plies above the current one.
    #[inline(always)]
    pub(super) fn context(&mut self, above: usize) -> Context<G> {
        let threatened = match self.stack.above(above).threatened {
            Some(known) => known,
            None => {
                let (isa, position) = (self.isa, self.stack.position_above(above));
                let found = on_tier!(isa, position.threatened_on(isa));
                *self.stack.at(-(above as isize)).threatened.insert(found)
            }
        };
        Context { threatened, earlier: self.earlier_moves(above) }
    }

    /// The moves that the continuation history goes by, at the node this many plies above.
    #[inline(always)]
    pub(super) fn earlier_moves(&self, above: usize) -> [PieceTo; 3] {
        let earlier = |plies| self.stack.above(above + plies).piece_to;
        [earlier(1), earlier(2), earlier(4)]
    }

    /// The legal move that has these bits, which may come from any position. It is likely to be
    /// searched, so its TT entry starts to load.
    #[inline(always)]
    pub(super) fn legal_move(&self, bits: u16) -> Option<Move<G>> {
        if bits == 0 {
            return None;
        }
        let (isa, position) = (self.isa, self.position());
        let mv = on_tier!(isa, position.move_from_bits_on(isa, bits))?;
        self.prefetch_child(mv);
        Some(mv)
    }

    /// Static exchange evaluation (SEE).
    #[inline(always)]
    pub(super) fn see_ge(&self, mv: Move<G>, at_least: i32) -> bool {
        self.position().see_ge_on(self.isa, mv, at_least, G::value)
    }

    /// Starts loading the TT entry of the position after a move.
    #[inline(always)]
    pub(super) fn prefetch_child(&self, mv: Move<G>) {
        self.tt.prefetch(self.position().likely_key_after(mv));
    }

    #[inline(always)]
    pub(super) fn make(&mut self, mv: Move<G>) -> Result<(), Stopped> {
        self.count_node()?;
        on_tier!(self.isa, {
            let (position, next) = self.stack.grow();
            let changes = position.make_on(self.isa, mv, next);
            self.tt.prefetch(transposition::key(next));
            let piece_to = PieceTo::of(position, mv);
            self.evaluator.push(changes);
            let is_quiet = changes.captured().is_none() && mv.promotion().is_none();
            self.stack.descend(Some(mv), piece_to, is_quiet);
        });
        Ok(())
    }

    #[inline(always)]
    pub(super) fn unmake(&mut self) {
        self.evaluator.pop();
        self.stack.ascend();
    }
}
