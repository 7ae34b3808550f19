//! A node of the main search, as a list of its steps.

use core_bitboard::{Move, Outcome, Reason};

use super::{Stopped, Worker};
use crate::correction::Slots;
use crate::score::{DRAW, MATE, MAX_PLY, RULE_WIN, Value, Window};
use crate::transposition::{self, Entry};
use crate::{Bound, Searchable};

/// TT scores are not trusted this near the limit of the halfmove clock.
const HALFMOVES_OF_DOUBT: u32 = 10;

pub(super) trait NodeKind {
    /// Whether the node may be on the principal variation, and so needs its exact score.
    const PV: bool;
    const ROOT: bool = false;
}

pub(super) struct RootNode;
pub(super) struct PvNode;
/// Has a null window, and only asks on which side of it the score lies.
pub(super) struct NonPvNode;

impl NodeKind for RootNode {
    const PV: bool = true;
    const ROOT: bool = true;
}

impl NodeKind for PvNode {
    const PV: bool = true;
}

impl NodeKind for NonPvNode {
    const PV: bool = false;
}

/// The facts that the steps of a node share.
#[derive(Clone, Copy)]
pub(super) struct Node<G: Searchable> {
    pub(super) window: Window,
    pub(super) depth: i32,
    /// Whether the node is expected to cut off.
    pub(super) is_cut: bool,
    pub(super) entry: Option<Entry>,
    pub(super) tt_move: Option<Move<G>>,
    /// Whether the node is, or once was, on the principal variation.
    pub(super) was_pv: bool,
    /// `None` in check.
    pub(super) static_eval: Option<StaticEval>,
    /// Whether the evaluation is above that of our previous turn.
    pub(super) improving: bool,
    /// The move left out, in the search that tests whether it is singular.
    pub(super) excluded: Option<Move<G>>,
}

/// The static evaluation, in its stages.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    /// The network's own score.
    pub(super) raw: Value,
    /// With the correction history's verdict, and faded towards the limit of the halfmove clock.
    pub(super) eval: Value,
    /// The TT's score where that says more, and `eval` otherwise.
    pub(super) estimate: Value,
    pub(super) correction: Value,
    pub(super) slots: Slots,
}

/// The result of a node's moves.
pub(super) struct Best<G: Searchable> {
    pub(super) score: Value,
    /// `None` if no move got above alpha.
    pub(super) mv: Option<Move<G>>,
}

impl<G: Searchable> Best<G> {
    pub(super) fn bound(&self, window: Window) -> Bound {
        match self.mv {
            _ if self.score >= window.beta => Bound::Lower,
            Some(_) => Bound::Exact,
            None => Bound::Upper,
        }
    }
}

impl<G: Searchable> Worker<'_, G> {
    /// Fail-soft negamax: the score may lie outside the window, and is then a bound.
    pub(super) fn node<K: NodeKind>(
        &mut self,
        window: Window,
        depth: i32,
        is_cut: bool,
    ) -> Result<Value, Stopped> {
        if depth <= 0 {
            return self.quiesce::<K>(window);
        }
        if let Some(score) = self.enter::<K>(window) {
            return Ok(score);
        }
        let probe = self.probe_tt();
        if let Some(score) = self.tt_cutoff::<K>(probe.entry, window, depth) {
            if score >= window.beta {
                self.learn_from_tt_cutoff(probe.entry, depth);
            }
            return Ok(score);
        }
        if !K::ROOT
            && let Some(score) = self.probe_tablebase(depth)
        {
            return Ok(score);
        }
        let mut node = self.open_node::<K>(window, depth, is_cut, probe);
        self.look_back(&mut node);
        if !K::PV
            && let Some(score) = self.prune_before_moves(&node)?
        {
            return Ok(score);
        }
        node.depth -= self.internal_iterative_reduction::<K>(&node);
        node.depth += self.check_extension::<K>(&node);
        let best = self.search_moves::<K>(&node)?;
        if !K::ROOT || self.root.is_impartial() {
            self.learn_correction(&node, &best);
            self.store_tt(&node, &best);
        }
        Ok(best.score)
    }

    /// Starts a node, and gives its score if the rules or the length of the line settle it.
    #[inline]
    pub(super) fn enter<K: NodeKind>(&mut self, window: Window) -> Option<Value> {
        if K::PV {
            self.pv[self.ply].clear();
            self.root.deepest_ply = self.root.deepest_ply.max(self.ply);
        }
        if K::ROOT {
            return None;
        }
        // This depends on the path, so it comes before the TT probe and is never stored.
        let (position, earlier) = self.positions.split_last()?;
        if let Some(outcome) = position.verdict(earlier, self.ply) {
            return Some(self.score_of(outcome));
        }
        if self.ply >= MAX_PLY {
            return Some(self.evaluate());
        }
        self.mate_distance_cutoff(window)
    }

    /// Nothing here can beat a mate that is already known nearer the root.
    fn mate_distance_cutoff(&self, window: Window) -> Option<Value> {
        let (worst, best) = (self.ply as Value - MATE, MATE - self.ply as Value - 1);
        if worst >= window.beta { Some(worst) } else { (best <= window.alpha).then_some(best) }
    }

    pub(super) fn score_of(&self, outcome: Outcome<G>) -> Value {
        let is_mate = matches!(outcome.reason, Reason::Checkmate | Reason::Stalemate);
        let win = if is_mate { MATE } else { RULE_WIN } - self.ply as Value;
        outcome
            .winner
            .map_or(DRAW, |winner| if winner == self.position().turn() { win } else { -win })
    }

    /// A search at least as deep has answered this question before.
    #[inline]
    pub(super) fn tt_cutoff<K: NodeKind>(
        &self,
        entry: Option<Entry>,
        window: Window,
        depth: i32,
    ) -> Option<Value> {
        let is_reliable = self.position().halfmove_clock()
            < self.position().halfmove_limit().saturating_sub(HALFMOVES_OF_DOUBT);
        let entry = entry.filter(|entry| !K::PV && is_reliable && entry.depth >= depth)?;
        entry.settles(window).then_some(entry.score)
    }

    #[inline]
    fn probe_tablebase(&mut self, depth: i32) -> Option<Value> {
        let probing = self.probing.filter(|probing| probing.covers(self.position(), depth))?;
        if !self.job.has_time_to_probe() {
            return None;
        }
        let known = probing.tablebase.probe(self.position())?;
        // The disk may have been slow, so the next node looks at the clock.
        self.next_check = self.nodes;
        let score = known.score(self.position(), self.ply)?;
        self.control.add_tablebase_hits(1);
        Some(score)
    }

    /// Internal iterative reduction: without a TT move the ordering is poor, so look less deep
    /// now, and leave a move for the next visit.
    fn internal_iterative_reduction<K: NodeKind>(&self, node: &Node<G>) -> i32 {
        let matters = K::PV || node.is_cut;
        i32::from(
            matters
                && node.tt_move.is_none()
                && node.depth >= self.params().internal_reduction_depth,
        )
    }

    pub(super) fn store_tt(&self, node: &Node<G>, best: &Best<G>) {
        let entry = Entry {
            move_bits: best.mv.map_or(0, Move::bits),
            score: best.score,
            bound: Some(best.bound(node.window)),
            eval: node.static_eval.map_or(0, |static_eval| static_eval.raw),
            depth: node.depth,
            was_pv: node.was_pv,
        };
        self.tt.store(transposition::key(self.position()), self.ply, entry);
    }
}
