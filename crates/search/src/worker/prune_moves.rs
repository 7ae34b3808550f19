//! Forward pruning of single moves, once a node has a score that avoids mate.

use core_bitboard::cpu::Isa;

use super::lmr::log2;
use super::move_picker::MovePicker;
use super::moves::Candidate;
use super::node::Node;
use super::{Worker, ordering, when};
use crate::Searchable;
use crate::score::{self, Value};

/// A move that is not searched, and the most that it was thought able to score.
pub(super) struct Pruned(pub(super) Option<Value>);

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Drops the quiet moves to come, but for checks, if even a fine one would be pruned at this
    /// number. Deciding that before they are generated saves ranking them.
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
        self.prune_quiets_from(node, number, self.params().prospects_optimism, picker)
    }

    #[inline(always)]
    pub(super) fn prune_move(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        picker: &mut MovePicker<G>,
    ) -> Option<Pruned> {
        let (params, &Candidate { mv, number, history, score, .. }) = (self.params(), candidate);
        let affordable = if candidate.is_noisy {
            if picker.is_picking_bad_noisy()
                && let Some(hope) = self.noisy_futility(node, candidate)
                && !self.is_check(picker, mv)
            {
                return Some(Pruned(Some(hope)));
            }
            params.noisy_see_base
                + params.noisy_see_slope * node.depth
                + history / params.noisy_see_history_divisor
        } else if self.is_check(picker, mv) {
            params.check_see_base + params.check_see_slope * node.depth
        } else {
            return self.prune_quiets_from(node, number, score, picker);
        };
        // SEE pruning: the move loses more material than so few plies can make up for.
        (!self.see_ge(mv, -affordable.max(0))).then_some(Pruned(None))
    }

    /// Futility, late move and history pruning in one test, so that one reason for hope can make up
    /// for another. Moves come best first, so the quiet moves that follow go too, but for checks.
    #[inline(always)]
    fn prune_quiets_from(
        &self,
        node: &Node<G>,
        number: i32,
        score: i32,
        picker: &mut MovePicker<G>,
    ) -> Option<Pruned> {
        let (params, Node { depth, window, .. }) = (self.params(), *node);
        let eval = node.static_eval.filter(|_| node.trusts_eval_at(depth)).map(|it| it.eval);
        let lead = eval.map_or(0, |eval| (eval - window.alpha).min(params.prospects_lead_cap));
        // The log-odds that the move raises alpha, above the least that repays a search this deep.
        let prospects = score
            + params.prospects_base
            + params.prospects_slope * depth
            + params.prospects_lead * lead / (depth + 1)
            - params.prospects_lateness * log2(number)
            // Mates are deep and narrow, and the evaluation does not narrow the search here.
            - when(node.is_lopsided(), params.prospects_lopsided * depth)
            + when(node.improving, params.prospects_improving)
            + when(node.is_cut, params.prospects_cut_node)
            + when(node.was_pv, params.prospects_was_pv)
            + when(window.beta - window.alpha > 1, params.prospects_pv)
            - when(self.stack.above(1).played.is_none(), params.prospects_after_null_move);
        if prospects >= 0 {
            return None;
        }
        picker.keep_only_checks();
        let hope = eval.map(|eval| eval + params.futility_slope * depth);
        Some(Pruned(hope.filter(|&hope| hope <= window.alpha && !score::is_decisive(hope))))
    }

    /// Futility pruning: the most that a losing capture could score, if that is too little.
    #[inline(always)]
    fn noisy_futility(&self, node: &Node<G>, candidate: &Candidate<G>) -> Option<Value> {
        let (params, won) = (self.params(), ordering::material_won(self.position(), candidate.mv));
        let hope = node.static_eval?.eval + params.noisy_futility_slope * node.depth + won;
        let is_shallow =
            node.depth <= params.noisy_futility_depth && node.trusts_eval_at(node.depth);
        (is_shallow && hope <= node.window.alpha && !score::is_decisive(hope)).then_some(hope)
    }
}
