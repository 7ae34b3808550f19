//! Late move reductions (LMR): the later a move comes in the ordering, the less deep its first look.

use core_bitboard::cpu::Isa;

use super::moves::Candidate;
use super::node::{Node, NodeKind};
use super::{Worker, when};
use crate::Searchable;
use crate::score::{self, Value};

/// The `log2` of a typical move's number, at which it adds nothing to the next node's reductions.
const USUAL_LATENESS: i32 = 200;

/// Base-2 logarithms in 1/256, by integer arithmetic so that every machine has the same.
static LOG2: [u16; 64] = {
    let mut logs = [0; _];
    let mut number: u64 = 1;
    while number < 64 {
        // Each squaring doubles the logarithm, which moves its next bit in front of the point.
        let (mut log, mut bit) = (number.ilog2() << 8, 1 << 7);
        let mut mantissa = number << (30 - number.ilog2());
        while bit > 0 {
            mantissa = (mantissa * mantissa) >> 30;
            if mantissa >= 2 << 30 {
                (mantissa, log) = (mantissa / 2, log | bit);
            }
            bit /= 2;
        }
        logs[number as usize] = log as u16;
        number += 1;
    }
    logs
};

/// In 1/256.
#[inline(always)]
pub(super) fn log2(of: i32) -> i32 {
    i32::from(LOG2[of.clamp(1, 63) as usize])
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// The `log2` of the number that the move made this many plies ago had in its ordering.
    #[inline(always)]
    pub(super) fn lateness(&self, plies: usize) -> i32 {
        log2(self.stack.above(plies).move_number)
    }

    /// In 1/1024 of a ply.
    #[inline(always)]
    pub(super) fn base_reduction(&self, depth: i32, number: i32) -> i32 {
        let params = self.params();
        params.reduction_base + ((log2(depth) * log2(number) * params.reduction_growth) >> 16)
    }

    /// The depth of the first look at a move that has just been made, and is due `depth`. It may be
    /// none at all: most late moves are refuted by the evaluation or by a capture.
    #[inline(always)]
    pub(super) fn reduced_depth<K: NodeKind>(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        depth: i32,
    ) -> i32 {
        let (params, parent) = (self.params(), self.stack.position_above(1));
        let tt_move_is_noisy = node.tt_move.is_some_and(|mv| parent.is_noisy(mv));
        let old_pv = node.entry.filter(|entry| node.was_pv && entry.bound.is_some());
        let was_good = old_pv.is_some_and(|entry| entry.score > node.window.alpha);
        let was_deep = old_pv.is_some_and(|entry| entry.depth >= node.depth);
        let uncertainty = node.static_eval.map_or(0, |static_eval| static_eval.correction.abs());
        let deficit = node
            .static_eval
            .filter(|_| !node.is_lopsided())
            .map_or(0, |static_eval| (node.window.alpha - static_eval.estimate).clamp(-100, 200));
        let is_unvisited = node.entry.is_none_or(|entry| entry.bound.is_none());
        // After a move that came late in the opponent's ordering, an early reply should do.
        let lateness = self.lateness(2) - USUAL_LATENESS;
        // The rest of a quiet move's score, mostly the policy, tells less of a deep search.
        let policy =
            (candidate.score - candidate.history).clamp(-params.reduction_policy_floor, 40_000);

        let reduction = self.base_reduction(node.depth, candidate.number)
            + when(node.is_cut, params.reduction_cut_node)
            + when(node.is_cut && node.tt_move.is_none(), params.reduction_cut_no_tt_move)
            + when(is_unvisited, params.reduction_unvisited)
            + params.reduction_lateness * lateness / 384
            + when(!node.improving, params.reduction_not_improving)
            + when(self.stack.above(0).cutoffs > 2, params.reduction_many_cutoffs)
            + when(tt_move_is_noisy && !candidate.is_noisy, params.reduction_noisy_tt_move)
            - when(candidate.is_noisy, params.reduction_noisy)
            - when(self.position().in_check(), params.reduction_check)
            - when(K::PV, params.reduction_pv)
            - when(node.was_pv, params.reduction_was_pv)
            - when(was_good, params.reduction_was_pv_good)
            - when(was_deep, params.reduction_was_pv_deep)
            - candidate.history / params.reduction_history_divisor
            - when(!candidate.is_noisy, policy * params.reduction_policy / 1024)
            + deficit * params.reduction_per_deficit_16ths / 16
            - uncertainty * params.reduction_per_correction;
        (depth - reduction / 1024).clamp(0, depth.max(1))
    }

    /// A reduced move that beat the best by a lot is searched again deeper; by a hair, shallower.
    #[inline(always)]
    pub(super) fn research_adjustment(&self, lead: Value, depth: i32) -> i32 {
        i32::from(lead > self.params().deeper_margin + 2 * depth) - i32::from(lead < depth)
    }

    /// Internal iterative reduction (IIR): without a TT move, or with one from a much shallower
    /// search, the ordering is poor. So look less deep now, and leave a move for the next visit.
    #[inline(always)]
    pub(super) fn internal_iterative_reduction<K: NodeKind>(&self, node: &Node<G>) -> i32 {
        let matters = (K::PV || node.is_cut) && node.depth >= self.params().iir_depth;
        let is_stale = !K::ROOT && node.entry.is_some_and(|entry| entry.depth + 4 <= node.depth);
        i32::from(matters && (node.tt_move.is_none() || is_stale))
    }

    /// Where a cutoff is expected and no TT move offers it, the first move is only a guess too.
    #[inline(always)]
    pub(super) fn first_move_reduction(&self, node: &Node<G>, depth: i32) -> i32 {
        i32::from(node.is_cut && node.tt_move.is_none() && depth >= 2)
    }

    /// Once a move has raised alpha, the others are less likely to.
    #[inline(always)]
    pub(super) fn raised_alpha_reduction<K: NodeKind>(&self, node: &Node<G>) -> i32 {
        let applies =
            !K::ROOT && (3..14).contains(&node.depth) && !score::is_decisive(node.window.alpha);
        i32::from(applies) * self.params().raised_alpha_reduction
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithms_are_right() {
        for number in 1..64 {
            assert_eq!(super::LOG2[number], ((number as f64).log2() * 256.0) as u16, "{number}");
        }
    }
}
