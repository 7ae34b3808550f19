//! Ways to settle a node, or skip a move, without the full search.

use super::moves::Candidate;
use super::node::{Best, Node, ScoutNode, Standing};
use super::{Stopped, Worker};
use crate::Searchable;
use crate::picker::{Picker, Quiets};
use crate::score::{self, Value, Window};

/// How much shallower than its node a ProbCut search is.
const PROBCUT_REDUCTION: i32 = 4;

impl<G: Searchable> Worker<'_, G> {
    pub(super) fn prune_before_moves(&mut self, node: &Node<G>) -> Result<Option<Value>, Stopped> {
        let Some(standing) = node.standing.filter(|_| !score::is_decisive(node.window.beta)) else {
            return Ok(None);
        };
        if let Some(score) = self.reverse_futility(node, &standing) {
            return Ok(Some(score));
        }
        if let Some(score) = self.razoring(node, &standing)? {
            return Ok(Some(score));
        }
        if let Some(score) = self.null_move(node, &standing)? {
            return Ok(Some(score));
        }
        self.probcut(node, &standing)
    }

    /// Reverse futility: this far above beta and this near the leaves, no reply is likely to matter.
    fn reverse_futility(&self, node: &Node<G>, standing: &Standing) -> Option<Value> {
        let params = self.params();
        let margin = params.reverse_futility_margin * node.depth
            - params.reverse_futility_discount
            - params.reverse_futility_improving * i32::from(node.improving);
        let applies =
            node.depth <= self.trusted_depth(node, params.reverse_futility_depth) && !node.was_pv;
        (applies && standing.estimate - margin.max(0) >= node.window.beta)
            .then_some(standing.estimate)
    }

    /// The depth up to which the evaluation may prune. In a rout, every line that does not grab
    /// material looks futile, a quiet way to mate too.
    #[inline]
    fn trusted_depth(&self, node: &Node<G>, usual: i32) -> i32 {
        let is_rout = node.window.alpha.abs() >= self.params().rout_score;
        if is_rout { self.params().rout_depth } else { usual }
    }

    /// Razoring: this far below alpha, only a capture could help.
    fn razoring(&mut self, node: &Node<G>, standing: &Standing) -> Result<Option<Value>, Stopped> {
        let margin =
            self.params().razoring_margin + self.params().razoring_growth * node.depth * node.depth;
        if standing.estimate + margin >= node.window.alpha {
            return Ok(None);
        }
        self.quiesce::<ScoutNode>(node.window).map(Some)
    }

    /// Null move: if we stay above beta even after passing, a real move surely would.
    fn null_move(&mut self, node: &Node<G>, standing: &Standing) -> Result<Option<Value>, Stopped> {
        let (params, beta) = (self.params(), node.window.beta);
        let applies = node.depth >= params.null_move_depth
            && standing.estimate >= beta
            && self.ancestor(1).played.is_some()
            && self.ply >= self.first_ply_for_pass
            && self.has_officer();
        let Some(passed) = applies.then(|| self.position().after_pass()).flatten() else {
            return Ok(None);
        };
        let lead = ((standing.estimate - beta) / params.null_move_eval_divisor).min(3);
        let depth = node.depth
            - params.null_move_reduction
            - node.depth / params.null_move_depth_divisor
            - lead;

        self.count_node()?;
        self.descend(passed, None);
        let score = -self.node::<ScoutNode>(-node.window, depth, !node.is_cut)?;
        self.ascend();
        if score < beta || !self.survives_without_passing(node, depth)? {
            return Ok(None);
        }
        // A win that rests on a pass is not proven.
        Ok(Some(if score::is_decisive(score) { beta } else { score }))
    }

    /// A deep null move cutoff is checked by real moves, in case of zugzwang.
    fn survives_without_passing(&mut self, node: &Node<G>, depth: i32) -> Result<bool, Stopped> {
        if node.depth < self.params().null_move_verified_depth || self.first_ply_for_pass > 0 {
            return Ok(true);
        }
        self.first_ply_for_pass = self.ply + 1 + (depth.max(0) * 3 / 4) as usize;
        let score = self.node::<ScoutNode>(node.window, depth, false)?;
        self.first_ply_for_pass = 0;
        Ok(score >= node.window.beta)
    }

    /// ProbCut: a capture that stays far above beta in a shallow search would hold in a deep one.
    fn probcut(&mut self, node: &Node<G>, standing: &Standing) -> Result<Option<Value>, Stopped> {
        let margin = self.params().probcut_margin;
        let window = Window::null(node.window.beta + margin);
        let table_doubts =
            node.entry.is_some_and(|entry| entry.bound.is_some() && entry.score < window.beta);
        if node.depth < self.params().probcut_depth
            || table_doubts
            || score::is_decisive(window.beta)
        {
            return Ok(None);
        }
        let table_move = node.table_move.filter(|&mv| self.position().is_noisy(mv));
        let mut picker = Picker::winning(table_move, window.beta - standing.eval);
        let context = self.context(0);
        while let Some(mv) = self.pick(&mut picker, &context) {
            self.make(mv)?;
            let mut score = -self.quiesce::<ScoutNode>(-window)?;
            if score >= window.beta {
                score = -self.node::<ScoutNode>(
                    -window,
                    node.depth - PROBCUT_REDUCTION,
                    !node.is_cut,
                )?;
            }
            self.unmake();
            if score >= window.beta {
                let shallow = Node { window, depth: node.depth - PROBCUT_REDUCTION + 1, ..*node };
                self.remember(&shallow, &Best { score, mv: Some(mv) });
                return Ok(Some(if score::is_decisive(score) { score } else { score - margin }));
            }
        }
        Ok(None)
    }

    pub(super) fn has_officer(&self) -> bool {
        let position = self.position();
        G::officers(position).meets(position.side(position.turn()))
    }

    /// Which quiet moves deserve a search as the node's move with this number.
    #[inline]
    pub(super) fn quiets_worth_trying(&self, node: &Node<G>, alpha: Value, number: i32) -> Quiets {
        let params = self.params();
        // Late moves: after this many, the ordering has all but ruled out the rest.
        let growth = node.depth * node.depth * params.late_move_growth_16ths / 16;
        if number > (params.late_move_base + growth) / (2 - i32::from(node.improving)) {
            return Quiets::None;
        }
        // Futility: no quiet move makes up this much in so few plies, unless it starts a mate.
        let depth = self.reduced_depth(node, number);
        let hope = params.futility_base + params.futility_margin * depth;
        let is_futile = node.standing.is_some_and(|standing| standing.eval + hope <= alpha);
        let is_shallow = depth <= self.trusted_depth(node, params.futility_depth);
        if is_futile && is_shallow { Quiets::Checks } else { Quiets::All }
    }

    /// The upper bound of a node whose moves all failed. Those that were skipped may have kept the
    /// evaluation, so a bound far below it would claim too much.
    #[inline]
    pub(super) fn bound_after_pruning(&self, node: &Node<G>, best: Value) -> Value {
        let hope = node.standing.map(|standing| standing.eval + self.params().futility_base);
        let applies = |&hope: &Value| {
            hope <= node.window.alpha && !score::is_decisive(hope) && !score::is_decisive(best)
        };
        hope.filter(applies).map_or(best, |hope| hope.max(best))
    }

    /// Whether a move loses too much material, or has failed wherever it was tried.
    #[inline]
    pub(super) fn is_hopeless(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        is_check: bool,
    ) -> bool {
        let params = self.params();
        let affordable = if candidate.is_noisy || is_check {
            params.noisy_exchange_margin * node.depth
        } else if node.depth <= params.history_pruning_depth
            && candidate.history < -params.history_pruning_margin * node.depth
        {
            return true;
        } else {
            let depth = self.reduced_depth(node, candidate.number);
            params.quiet_exchange_base + params.quiet_exchange_margin * depth * depth
        };
        !self.position().exchange_gains(candidate.mv, -affordable, G::VALUES)
    }

    /// About how deep the move with this number would be searched.
    #[inline]
    fn reduced_depth(&self, node: &Node<G>, number: i32) -> i32 {
        (node.depth - self.base_reduction(node.depth, number) / 1024).max(0)
    }
}
