//! Late move reductions (LMR): the later a move comes in the ordering, the less deep its first look.

use super::Worker;
use super::moves::Candidate;
use super::node::{Node, NodeKind};
use crate::Searchable;
use crate::score::Value;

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

impl<G: Searchable> Worker<'_, G> {
    /// In 1/1024 of a ply.
    #[inline]
    pub(super) fn base_reduction(&self, depth: i32, number: i32) -> i32 {
        let log = |of: i32| i32::from(LOG2[of.clamp(1, 63) as usize]);
        self.params().reduction_base
            + ((log(depth) * log(number) * self.params().reduction_growth) >> 16)
    }

    /// In 1/1024 of a ply, for a move that has just been made.
    #[inline]
    pub(super) fn late_move_reduction<K: NodeKind>(
        &self,
        node: &Node<G>,
        candidate: &Candidate<G>,
    ) -> i32 {
        let (params, parent) = (self.params(), &self.positions[self.positions.len() - 2]);
        let when = |condition: bool, amount: i32| i32::from(condition) * amount;
        let tt_move_is_noisy = node.tt_move.is_some_and(|mv| parent.is_noisy(mv));
        let uncertainty = node.static_eval.map_or(0, |static_eval| static_eval.correction.abs());

        self.base_reduction(node.depth, candidate.number)
            + when(node.is_cut, params.reduction_cut_node)
            + when(!node.improving, params.reduction_not_improving)
            + when(self.ancestor(0).cutoffs > 3, params.reduction_many_cutoffs)
            + when(tt_move_is_noisy && !candidate.is_noisy, params.reduction_noisy_tt_move)
            - when(candidate.is_noisy, params.reduction_noisy)
            - when(self.position().in_check(), params.reduction_check)
            - when(K::PV, params.reduction_pv)
            - when(node.was_pv, params.reduction_was_pv)
            - candidate.history / params.reduction_history_divisor
            - uncertainty * params.reduction_per_correction
    }

    /// A reduced move that beat the best by a lot is searched again deeper; by a hair, shallower.
    #[inline]
    pub(super) fn research_adjustment(&self, lead: Value, depth: i32) -> i32 {
        i32::from(lead > self.params().deeper_margin) - i32::from(lead < depth)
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
