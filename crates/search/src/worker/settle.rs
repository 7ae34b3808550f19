//! Scores that need no search: by the rules, from the transposition table, or from a tablebase.

use core_bitboard::cpu::Isa;
use core_bitboard::{Outcome, Reason};

use super::Worker;
use super::node::NodeKind;
use crate::score::{DRAW, MATE, MAX_PLY, RULE_WIN, Value, Window};
use crate::transposition::{self, Entry};
use crate::{Bound, Searchable};

/// TT scores are not trusted this near the limit of the halfmove clock.
const HALFMOVES_OF_DOUBT: u32 = 10;
/// A tablebase's result is stored as if searched this much deeper, to spare further probes.
const TABLEBASE_DEPTH_BONUS: i32 = 6;

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Starts a node, and gives its score if the rules or the length of the line settle it. That
    /// depends on the path, so it comes before the TT probe.
    #[inline(always)]
    pub(super) fn enter<K: NodeKind>(&mut self, window: Window) -> Option<Value> {
        let ply = self.stack.ply;
        if K::PV {
            self.pv[ply].clear();
            self.root.deepest_ply = self.root.deepest_ply.max(ply);
        }
        if K::ROOT {
            return None;
        }
        if self.stack.may_repeat()
            && let Some(score) = self.repetition()
        {
            return Some(score);
        }
        if let Some(outcome) = self.position().draw_by_rule() {
            return Some(self.score_of(outcome));
        }
        if ply >= MAX_PLY {
            return Some(self.evaluate());
        }
        self.upcoming_repetition(window).or_else(|| mate_distance_cutoff(window, ply))
    }

    fn repetition(&mut self) -> Option<Value> {
        let ply = self.stack.ply;
        let (outcome, plies) = self.position().repetition(self.stack.earlier(), ply)?;
        for above in (1..plies).take(ply) {
            self.stack.at(-(above as isize)).depends_on_path = true;
        }
        Some(self.score_of(outcome))
    }

    /// A side that can return to a position of this line has at least a draw.
    #[inline(always)]
    fn upcoming_repetition(&self, window: Window) -> Option<Value> {
        let (position, earlier) = (self.position(), self.stack.earlier());
        let applies = G::REPETITION_DRAWS && window.beta <= DRAW && position.halfmove_clock() >= 3;
        let line = &earlier[earlier.len() + 1 - self.stack.ply..];
        (applies && position.can_repeat(line)).then_some(DRAW)
    }

    pub(super) fn score_of(&self, outcome: Outcome<G>) -> Value {
        let is_mate = matches!(outcome.reason, Reason::Checkmate | Reason::Stalemate);
        let win = if is_mate { MATE } else { RULE_WIN } - self.stack.ply as Value;
        let mover = self.position().turn();
        outcome.winner.map_or(DRAW, |winner| if winner == mover { win } else { -win })
    }

    /// The entry, if its score answers a null window and the halfmove clock casts no doubt on it.
    #[inline(always)]
    pub(super) fn tt_answer<K: NodeKind>(
        &self,
        entry: Option<Entry>,
        window: Window,
    ) -> Option<Entry> {
        let is_reliable = self.position().halfmove_clock()
            < self.position().halfmove_limit().saturating_sub(HALFMOVES_OF_DOUBT);
        entry.filter(|entry| !K::PV && is_reliable && entry.settles(window))
    }

    /// A search at least as deep has answered this question before. A shallow answer that goes
    /// against the node's expected type is suspect, and cheap to check.
    #[inline(always)]
    pub(super) fn tt_cutoff<K: NodeKind>(
        &mut self,
        entry: Option<Entry>,
        window: Window,
        depth: i32,
        is_cut: bool,
    ) -> Option<Value> {
        let entry = self.tt_answer::<K>(entry, window)?;
        let fails_high = entry.score >= window.beta;
        let is_plausible = fails_high == is_cut || depth > self.params().tt_agreement_depth;
        if entry.depth < depth || !is_plausible {
            return None;
        }
        if fails_high {
            self.learn_from_tt_cutoff(entry, depth);
        }
        Some(entry.score)
    }

    #[inline(always)]
    pub(super) fn probe_tablebase<K: NodeKind>(&mut self, depth: i32) -> Option<Value> {
        let probing = self.probing.filter(|probing| probing.covers(self.position(), depth))?;
        if K::ROOT || !self.job.has_time_to_probe() {
            return None;
        }
        let known = probing.tablebase.probe(self.position())?;
        // The disk may have been slow, so the next node looks at the clock.
        self.next_check = self.nodes;
        let score = known.score(self.position(), self.stack.ply)?;
        self.job.control.add_tablebase_hits(1);
        let entry = Entry {
            move_bits: 0,
            score,
            bound: Some(Bound::Exact),
            eval: self.evaluate(),
            depth: depth + TABLEBASE_DEPTH_BONUS,
            was_pv: K::PV,
        };
        self.tt.store(transposition::key(self.position()), self.stack.ply, entry);
        Some(entry.score)
    }
}

/// Mate distance pruning: nothing here can beat a mate that is already known nearer the root.
#[inline(always)]
fn mate_distance_cutoff(window: Window, ply: usize) -> Option<Value> {
    let (worst, best) = (ply as Value - MATE, MATE - ply as Value - 1);
    if worst >= window.beta { Some(worst) } else { (best <= window.alpha).then_some(best) }
}
