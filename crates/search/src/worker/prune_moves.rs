//! Forward pruning of single moves, once a node has a score that avoids mate.

use core_bitboard::cpu::Isa;

use super::Worker;
use super::move_picker::{self, MovePicker};
use super::moves::Candidate;
use super::node::Node;
use crate::Searchable;
use crate::score::{self, Value};

/// A move that is not searched, and the most that it was thought able to score.
pub(super) struct Pruned(pub(super) Option<Value>);

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Drops the quiet moves to come, but for checks, if the one with this number is too late or
    /// futile whatever its history. Deciding that before they are generated saves ranking them.
    #[inline(always)]
    pub(super) fn prune_quiets(
        &self,
        node: &Node<G>,
        number: i32,
        picker: &mut MovePicker<G>,
    ) -> Option<Pruned> {
        if !picker.wants_all_quiets() {
            return None;
        }
        // Late move pruning (LMP): after this many, the ordering has all but ruled out the rest.
        let params = self.params();
        let growth = node.depth * node.depth * params.late_move_growth_16ths / 16;
        let is_late = number > (params.late_move_base + growth) >> u32::from(!node.improving);
        let depth = self.pruning_depth(node, number, 0) + 1;
        let pruned = if is_late { Pruned(None) } else { Pruned(Some(self.futility(node, depth)?)) };
        picker.keep_only_checks(self.position());
        Some(pruned)
    }

    #[inline(always)]
    pub(super) fn prune_move(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        picker: &mut MovePicker<G>,
    ) -> Option<Pruned> {
        let (params, &Candidate { mv, number, is_noisy, history, .. }) = (self.params(), candidate);
        let affordable = if is_noisy {
            if picker.is_picking_bad_noisy()
                && let Some(hope) = self.noisy_futility(node, candidate)
                && !self.is_check(picker, mv)
            {
                return Some(Pruned(Some(hope)));
            }
            params.noisy_see_slope * node.depth + history / params.noisy_see_history_divisor
        } else if self.is_check(picker, mv) {
            params.noisy_see_slope * node.depth
        } else {
            let depth = self.pruning_depth(node, number, history);
            if let Some(hope) = self.futility(node, depth) {
                picker.keep_only_checks(self.position());
                return Some(Pruned(Some(hope)));
            }
            // History pruning: the move has failed wherever it was tried.
            if node.depth <= params.history_pruning_depth
                && history < -params.history_pruning_margin * node.depth
            {
                return Some(Pruned(None));
            }
            if self.stack.above(0).threatened.is_some_and(|squares| !squares.contains(mv.to())) {
                return None;
            }
            params.quiet_see_base + params.quiet_see_growth * depth * depth
        };
        // SEE pruning: the move loses more material than so few plies can make up for.
        (!self.see_ge(mv, -affordable.max(0))).then_some(Pruned(None))
    }

    /// Futility pruning: the most that a quiet move could score at this depth, if that is too little.
    #[inline(always)]
    fn futility(&self, node: &Node<G>, depth: i32) -> Option<Value> {
        let params = self.params();
        let hope = node.static_eval?.eval + params.futility_base + params.futility_slope * depth;
        let is_shallow = depth <= params.futility_depth && node.trusts_eval_at(depth);
        (is_shallow && hope <= node.window.alpha && !score::is_decisive(hope)).then_some(hope)
    }

    /// The same for a capture that loses material.
    #[inline(always)]
    fn noisy_futility(&self, node: &Node<G>, candidate: &Candidate<G>) -> Option<Value> {
        let (params, gain) = (self.params(), move_picker::gain(self.position(), candidate.mv));
        let hope = node.static_eval?.eval + params.noisy_futility_slope * node.depth + gain;
        let is_shallow =
            node.depth <= params.noisy_futility_depth && node.trusts_eval_at(node.depth);
        (is_shallow && hope <= node.window.alpha && !score::is_decisive(hope)).then_some(hope)
    }

    /// About how deep a quiet move would be searched.
    #[inline(always)]
    fn pruning_depth(&self, node: &Node<G>, number: i32, history: i32) -> i32 {
        let reduction = self.base_reduction(node.depth, number);
        (node.depth - (reduction - history / self.params().pruning_history_divisor) / 1024).max(0)
    }
}
