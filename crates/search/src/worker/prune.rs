//! Ways to settle a node, or skip a move, without the full search.

use super::moves::Candidate;
use super::node::{Best, Node, NonPvNode, StaticEval};
use super::{Stopped, Worker};
use crate::Searchable;
use crate::move_picker::{MovePicker, Quiets};
use crate::score::{self, Value, Window};

/// How much shallower than its node a ProbCut search is.
const PROBCUT_REDUCTION: i32 = 4;

impl<G: Searchable> Worker<'_, G> {
    pub(super) fn prune_before_moves(&mut self, node: &Node<G>) -> Result<Option<Value>, Stopped> {
        let Some(static_eval) = node.static_eval.filter(|_| !score::is_decisive(node.window.beta))
        else {
            return Ok(None);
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
        self.probcut(node, &static_eval)
    }

    /// Reverse futility: this far above beta and this near the leaves, no reply is likely to matter.
    fn reverse_futility(&self, node: &Node<G>, static_eval: &StaticEval) -> Option<Value> {
        let params = self.params();
        let margin = params.reverse_futility_margin * node.depth
            - params.reverse_futility_discount
            - params.reverse_futility_improving * i32::from(node.improving);
        let applies =
            node.depth <= self.trusted_depth(node, params.reverse_futility_depth) && !node.was_pv;
        (applies && static_eval.estimate - margin.max(0) >= node.window.beta)
            .then_some(static_eval.estimate)
    }

    /// The depth up to which the evaluation may prune. With one side far ahead, every line that does not grab
    /// material looks futile, a quiet way to mate too.
    #[inline]
    fn trusted_depth(&self, node: &Node<G>, usual: i32) -> i32 {
        let is_lopsided = node.window.alpha.abs() >= self.params().lopsided_score;
        if is_lopsided { self.params().lopsided_depth } else { usual }
    }

    /// Razoring: this far below alpha, only a capture could help.
    fn razoring(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let margin =
            self.params().razoring_margin + self.params().razoring_growth * node.depth * node.depth;
        if static_eval.estimate + margin >= node.window.alpha {
            return Ok(None);
        }
        self.quiesce::<NonPvNode>(node.window).map(Some)
    }

    /// Null move: if we stay above beta even after passing, a real move surely would.
    fn null_move(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let (params, beta) = (self.params(), node.window.beta);
        let applies = node.depth >= params.null_move_depth
            && static_eval.estimate >= beta
            && self.ancestor(1).played.is_some()
            && self.ply >= self.null_move_min_ply
            && self.has_non_pawn_material();
        let Some(passed) = applies.then(|| self.position().after_null_move()).flatten() else {
            return Ok(None);
        };
        let lead = ((static_eval.estimate - beta) / params.null_move_eval_divisor).min(3);
        let depth = node.depth
            - params.null_move_reduction
            - node.depth / params.null_move_depth_divisor
            - lead;

        self.count_node()?;
        self.descend(passed, None);
        let score = -self.node::<NonPvNode>(-node.window, depth, !node.is_cut)?;
        self.ascend();
        if score < beta || !self.verify_null_move(node, depth)? {
            return Ok(None);
        }
        // A win that rests on a pass is not proven.
        Ok(Some(if score::is_decisive(score) { beta } else { score }))
    }

    /// A deep null move cutoff is checked by real moves, in case of zugzwang.
    fn verify_null_move(&mut self, node: &Node<G>, depth: i32) -> Result<bool, Stopped> {
        if node.depth < self.params().null_move_verified_depth || self.null_move_min_ply > 0 {
            return Ok(true);
        }
        self.null_move_min_ply = self.ply + 1 + (depth.max(0) * 3 / 4) as usize;
        let score = self.node::<NonPvNode>(node.window, depth, false)?;
        self.null_move_min_ply = 0;
        Ok(score >= node.window.beta)
    }

    /// ProbCut: a capture that stays far above beta in a shallow search would hold in a deep one.
    fn probcut(
        &mut self,
        node: &Node<G>,
        static_eval: &StaticEval,
    ) -> Result<Option<Value>, Stopped> {
        let margin = self.params().probcut_margin;
        let window = Window::null(node.window.beta + margin);
        let tt_doubts =
            node.entry.is_some_and(|entry| entry.bound.is_some() && entry.score < window.beta);
        if node.depth < self.params().probcut_depth || tt_doubts || score::is_decisive(window.beta)
        {
            return Ok(None);
        }
        let tt_move = node.tt_move.filter(|&mv| self.position().is_noisy(mv));
        let mut picker = MovePicker::winning(tt_move, window.beta - static_eval.eval);
        let context = self.context(0);
        while let Some(mv) = self.pick(&mut picker, &context) {
            self.make(mv)?;
            let mut score = -self.quiesce::<NonPvNode>(-window)?;
            if score >= window.beta {
                score = -self.node::<NonPvNode>(
                    -window,
                    node.depth - PROBCUT_REDUCTION,
                    !node.is_cut,
                )?;
            }
            self.unmake();
            if score >= window.beta {
                let shallow = Node { window, depth: node.depth - PROBCUT_REDUCTION + 1, ..*node };
                self.store_tt(&shallow, &Best { score, mv: Some(mv) });
                return Ok(Some(if score::is_decisive(score) { score } else { score - margin }));
            }
        }
        Ok(None)
    }

    pub(super) fn has_non_pawn_material(&self) -> bool {
        let position = self.position();
        G::non_pawn_pieces(position).meets(position.side(position.turn()))
    }

    /// Which quiet moves deserve a search as the node's move with this number.
    #[inline]
    pub(super) fn quiets_worth_trying(&self, node: &Node<G>, alpha: Value, number: i32) -> Quiets {
        let params = self.params();
        // Late move pruning (LMP): after this many, the ordering has all but ruled out the rest.
        let growth = node.depth * node.depth * params.late_move_growth_16ths / 16;
        if number > (params.late_move_base + growth) / (2 - i32::from(node.improving)) {
            return Quiets::None;
        }
        // Futility: no quiet move makes up this much in so few plies, unless it starts a mate.
        let depth = self.reduced_depth(node, number);
        let hope = params.futility_base + params.futility_margin * depth;
        let is_futile =
            node.static_eval.is_some_and(|static_eval| static_eval.eval + hope <= alpha);
        let is_shallow = depth <= self.trusted_depth(node, params.futility_depth);
        if is_futile && is_shallow { Quiets::Checks } else { Quiets::All }
    }

    /// The upper bound of a node whose moves all failed. Those that were skipped may have kept the
    /// evaluation, so a bound far below it would claim too much.
    #[inline]
    pub(super) fn bound_after_pruning(&self, node: &Node<G>, best: Value) -> Value {
        let hope =
            node.static_eval.map(|static_eval| static_eval.eval + self.params().futility_base);
        let applies = |&hope: &Value| {
            hope <= node.window.alpha && !score::is_decisive(hope) && !score::is_decisive(best)
        };
        hope.filter(applies).map_or(best, |hope| hope.max(best))
    }

    /// SEE pruning and history pruning: the move loses too much, or has failed wherever it was tried.
    #[inline]
    pub(super) fn prunes_by_see_or_history(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        is_check: bool,
    ) -> bool {
        let params = self.params();
        let affordable = if candidate.is_noisy || is_check {
            params.noisy_see_margin * node.depth
        } else if node.depth <= params.history_pruning_depth
            && candidate.history < -params.history_pruning_margin * node.depth
        {
            return true;
        } else {
            let depth = self.reduced_depth(node, candidate.number);
            params.quiet_see_base + params.quiet_see_margin * depth * depth
        };
        !self.position().see_ge(candidate.mv, -affordable, G::VALUES)
    }

    /// About how deep the move with this number would be searched.
    #[inline]
    fn reduced_depth(&self, node: &Node<G>, number: i32) -> i32 {
        (node.depth - self.base_reduction(node.depth, number) / 1024).max(0)
    }
}
