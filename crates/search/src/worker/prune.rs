//! Forward pruning of a whole node, before its moves are searched.

use core_bitboard::cpu::Isa;

use super::move_picker::MovePicker;
use super::node::{Best, Node, NodeKind, NonPvNode};
use super::static_eval::StaticEval;
use super::{Stopped, Worker, when};
use crate::score::{self, Value, Window};
use crate::{Bound, Searchable};

/// How much shallower than its node a ProbCut search is.
const PROBCUT_REDUCTION: i32 = 4;
/// From this depth on, a null move cutoff is verified.
const NULL_MOVE_VERIFIED_DEPTH: i32 = 14;
/// Reverse futility's term for the number of pieces is zero here, so that it can be tuned apart
/// from the other terms.
const USUAL_PIECES: i32 = 20;
/// With one side this far ahead, every line that does not grab material looks futile, a quiet way
/// to mate too. So the evaluation then reduces nothing, and prunes only up to this depth.
const LOPSIDED: (Value, i32) = (1000, 2);

impl<G: Searchable> Node<G> {
    #[inline(always)]
    pub(super) fn is_lopsided(&self) -> bool {
        self.window.alpha.abs() >= LOPSIDED.0
    }

    #[inline(always)]
    pub(super) fn trusts_eval_at(&self, depth: i32) -> bool {
        !self.is_lopsided() || depth <= LOPSIDED.1
    }
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn prune_node<K: NodeKind>(
        &mut self,
        node: &mut Node<G>,
    ) -> Result<Option<Value>, Stopped> {
        if K::PV || score::is_decisive(node.window.beta) {
            return Ok(None);
        }
        let Some(static_eval) = node.static_eval else {
            return Ok(self.tt_probcut(node));
        };
        if let Some(score) = self.reverse_futility(node, &static_eval) {
            return Ok(Some(score));
        }
        if let Some(score) = self.razoring(node, &static_eval)? {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, &static_eval)? {
            return Ok(Some(score));
        }
        node.improving |= static_eval.eval >= node.window.beta + self.params().improving_margin;
        if let Some(score) = self.probcut(node, &static_eval)? {
            return Ok(Some(score));
        }
        Ok(self.tt_probcut(node))
    }

    /// Reverse futility pruning (RFP): this far above beta, no reply is likely to matter.
    #[inline(always)]
    fn reverse_futility(&self, node: &Node<G>, static_eval: &StaticEval) -> Option<Value> {
        let (params, Node { depth, window, .. }) = (self.params(), *node);
        let pieces = self.position().occupied().len() as i32;
        let margin = params.reverse_futility_base
            + (params.reverse_futility_margin + params.reverse_futility_growth * depth) * depth
            + params.reverse_futility_imbalance * window.beta.abs() / 256
            - when(node.improving, params.reverse_futility_improving)
            - when(node.tt_move.is_some(), params.reverse_futility_tt_move)
            - when(self.is_attacking(), params.reverse_futility_attack)
            - params.reverse_futility_pieces * (pieces - USUAL_PIECES) * (depth + 1) / 16
            // The later their move came in its ordering, the less likely it hides a point.
            - params.reverse_futility_lateness * self.lateness(1) / 256;
        let applies = !node.was_pv && node.trusts_eval_at(depth);
        (applies && static_eval.estimate - margin.max(0) >= window.beta)
            .then(|| static_eval.estimate.midpoint(window.beta))
    }

    /// Whether the opponent has just answered a check.
    #[inline(always)]
    fn is_attacking(&self) -> bool {
        self.stack.above(1).eval.is_none()
    }

    /// Razoring: this far below alpha, only a capture could help. After a sacrifice with check, a
    /// quiet check may too, and quiescence would not see it.
    #[inline(always)]
    fn razoring(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let params = self.params();
        let margin = params.razoring_margin + params.razoring_growth * node.depth * node.depth;
        let is_hopeless = static_eval.estimate + margin < node.window.alpha;
        if !is_hopeless || self.is_attacking() || !node.trusts_eval_at(node.depth) {
            return Ok(None);
        }
        self.quiesce::<NonPvNode>(node.window).map(Some)
    }

    /// Null move pruning (NMP): if we stay above beta even after passing, a real move surely would.
    #[inline(always)]
    fn null_move(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let (params, beta) = (self.params(), node.window.beta);
        let margin = params.null_move_margin
            - params.null_move_margin_slope * node.depth
            - when(node.improving, params.null_move_improving);
        let applies = node.is_cut
            && node.depth >= params.null_move_depth
            && static_eval.estimate >= beta
            && static_eval.eval >= beta + margin
            && self.stack.above(1).played.is_some()
            && self.stack.ply >= self.null_move_min_ply
            && self.has_non_pawn_material();
        let Some(passed) = applies.then(|| self.position().after_null_move()).flatten() else {
            return Ok(None);
        };
        self.tt.prefetch(passed.key());
        let lead = ((static_eval.estimate - beta) * 1024 / params.null_move_eval_divisor).min(3072);
        let reduction = params.null_move_reduction + params.null_move_reduction_slope * node.depth;
        let depth = node.depth - (reduction + lead) / 1024;

        self.count_node()?;
        self.stack.current().move_number = 0;
        self.stack.make_null(passed);
        let score = -self.node::<NonPvNode>(-node.window, depth, false)?;
        self.stack.ascend();
        if score < beta || !self.verify_null_move(node, depth)? {
            return Ok(None);
        }
        // A win that rests on a null move is not proven.
        Ok(Some(if score::is_decisive(score) { beta } else { score }))
    }

    /// A deep null move cutoff is checked by real moves, in case of zugzwang.
    fn verify_null_move(&mut self, node: &Node<G>, depth: i32) -> Result<bool, Stopped> {
        if node.depth < NULL_MOVE_VERIFIED_DEPTH || self.null_move_min_ply > 0 {
            return Ok(true);
        }
        self.null_move_min_ply = self.stack.ply + 1 + (depth.max(0) * 3 / 4) as usize;
        let score = self.node::<NonPvNode>(node.window, depth, false)?;
        self.null_move_min_ply = 0;
        Ok(score >= node.window.beta)
    }

    /// ProbCut: a capture that stays far above beta in a shallow search would hold in a deep one.
    #[inline(always)]
    fn probcut(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let params = self.params();
        let margin = params.probcut_margin - when(node.improving, params.probcut_improving);
        let window = Window::null(node.window.beta + margin);
        let tt_doubts =
            node.entry.is_some_and(|entry| entry.bound.is_some() && entry.score < window.beta);
        if node.depth < params.probcut_depth || tt_doubts || score::is_decisive(window.beta) {
            return Ok(None);
        }
        let tt_move = node.tt_move.filter(|&mv| self.position().is_noisy(mv));
        let needed = (window.beta - static_eval.eval) * 16 / params.material_16ths;
        let (mut picker, depth) =
            (MovePicker::winning(tt_move, needed), node.depth - PROBCUT_REDUCTION);
        while let Some(mv) = self.next_move(&mut picker) {
            self.make(mv)?;
            let mut score = -self.quiesce::<NonPvNode>(-window)?;
            if score >= window.beta && depth > 0 {
                score = -self.node::<NonPvNode>(-window, depth, !node.is_cut)?;
            }
            self.unmake();
            if score >= window.beta {
                let shallow = Node { depth: depth.max(0) + 1, ..*node };
                self.store_tt(&shallow, &Best { score, mv: Some(mv) }, Bound::Lower);
                return Ok(Some(if score::is_decisive(score) { score } else { score - margin }));
            }
        }
        Ok(None)
    }

    /// The same idea, where the TT already holds such a shallow result.
    #[inline(always)]
    fn tt_probcut(&self, node: &Node<G>) -> Option<Value> {
        let target = node.window.beta + self.params().tt_probcut_margin;
        let entry =
            node.entry.filter(|entry| entry.depth >= (node.depth - PROBCUT_REDUCTION).max(1))?;
        (entry.is_at_least(target) && !score::is_decisive(entry.score)).then_some(target)
    }

    #[inline(always)]
    pub(super) fn has_non_pawn_material(&self) -> bool {
        let position = self.position();
        G::non_pawn_pieces(position).meets(position.side(position.turn()))
    }
}
