//! A node of the main search, as a list of its steps.

use core_bitboard::Move;
use core_bitboard::cpu::Isa;

use super::extend::Singularity;
use super::static_eval::StaticEval;
use super::{Stopped, Worker};
use crate::score::{self, Value, Window};
use crate::transposition::{self, Entry};
use crate::{Bound, Searchable};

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

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Fail-soft negamax: the score may lie outside the window, and is then a bound.
    #[inline(always)]
    pub(super) fn node<K: NodeKind>(
        &mut self,
        window: Window,
        depth: i32,
        is_cut: bool,
    ) -> Result<Value, Stopped> {
        if !K::ROOT && depth <= 0 {
            return self.quiesce::<K>(window);
        }
        on_tier!(self.isa, self.node_steps::<K>(window, depth, is_cut))
    }

    #[inline(always)]
    fn node_steps<K: NodeKind>(
        &mut self,
        window: Window,
        depth: i32,
        is_cut: bool,
    ) -> Result<Value, Stopped> {
        if let Some(score) = self.enter::<K>(window) {
            return Ok(score);
        }
        let probe = self.probe_tt();
        if let Some(score) = self.tt_cutoff::<K>(probe.entry, window, depth, is_cut) {
            return Ok(score);
        }
        if let Some(score) = self.probe_tablebase::<K>(depth) {
            return Ok(score);
        }
        let mut node = self.open_node::<K>(window, depth, is_cut, probe);
        self.look_back(&mut node);
        if let Some(score) = self.prune_node::<K>(&mut node)? {
            return Ok(score);
        }
        node.depth -= self.internal_iterative_reduction::<K>(&node);
        node.depth += self.check_extension::<K>(&node);
        let tt_move_extension = match self.singularity::<K>(&node)? {
            Singularity::Extend(plies) => plies,
            // It rests on a search of half the depth, so it is not stored.
            Singularity::MultiCut(score) => return Ok(score),
        };
        let best = self.search_moves::<K>(&node, tt_move_extension)?;
        if !K::ROOT || self.root.is_impartial() {
            self.learn_correction(&node, &best);
            self.store_result(&node, &best);
        }
        Ok(best.score)
    }

    #[inline(always)]
    fn store_result(&mut self, node: &Node<G>, best: &Best<G>) {
        // If no move helps here, the move that led here is good: it was near the principal variation.
        let inherits_pv = best.mv.is_none() && node.depth > 3 && self.stack.above(1).was_pv;
        let node = Node { was_pv: node.was_pv || inherits_pv, ..*node };
        self.store_tt(&node, best, best.bound(node.window));
    }

    #[inline(always)]
    pub(super) fn store_tt(&self, node: &Node<G>, best: &Best<G>, bound: Bound) {
        let holds_elsewhere =
            !(score::is_by_rule(best.score) && self.stack.above(0).depends_on_path);
        let entry = Entry {
            move_bits: best.mv.map_or(0, Move::bits),
            score: best.score,
            bound: holds_elsewhere.then_some(bound),
            eval: node.static_eval.map_or(0, |static_eval| static_eval.raw),
            depth: node.depth,
            was_pv: node.was_pv,
        };
        self.tt.store(transposition::key(self.position()), self.stack.ply, entry);
    }
}
