//! Extensions: a check near the leaves, a recapture, or a move that alone holds.

use core_bitboard::Move;
use core_bitboard::cpu::Isa;

use super::node::{Node, NodeKind, NonPvNode};
use super::{Stopped, Worker};
use crate::score::{self, Value, Window};
use crate::transposition::Entry;
use crate::{Bound, Searchable};

pub(super) enum Singularity {
    /// Search the TT move this much deeper, or shallower if negative.
    Extend(i32),
    /// Another move beats beta too, so the node needs no more searching.
    MultiCut(Value),
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Near the leaves, a check would otherwise push the threat behind it out of sight.
    #[inline(always)]
    pub(super) fn check_extension<K: NodeKind>(&self, node: &Node<G>) -> i32 {
        let is_shallow = node.depth <= self.params().check_extension_depth;
        i32::from(node.static_eval.is_none() && is_shallow && self.may_extend::<K>())
    }

    /// Without this bound, a line of extensions need never end.
    #[inline(always)]
    pub(super) fn may_extend<K: NodeKind>(&self) -> bool {
        !K::ROOT && self.stack.ply < 2 * self.root.depth as usize
    }

    #[inline(always)]
    pub(super) fn is_recapture(&self, mv: Move<G>) -> bool {
        let parent = self.stack.above(1);
        !parent.played_quiet && parent.played.is_some_and(|last| last.to() == mv.to())
    }

    /// Low-depth singular extension (LDSE), for nodes too shallow for the real test: the TT move cut
    /// off although the evaluation says that no move should.
    #[inline(always)]
    fn seems_singular(&self, node: &Node<G>, entry: Entry) -> bool {
        let (params, alpha) = (self.params(), node.window.alpha);
        node.is_cut
            && node.depth < params.singular_depth
            && entry.bound == Some(Bound::Lower)
            && node.static_eval.is_some_and(|it| it.eval + params.low_depth_singular_margin < alpha)
    }

    /// Singular extensions: searches the node shallowly without its TT move, against a score just
    /// below that move's.
    #[inline(always)]
    pub(super) fn singularity<K: NodeKind>(
        &mut self,
        node: &Node<G>,
    ) -> Result<Singularity, Stopped> {
        let (params, beta) = (self.params(), node.window.beta);
        let (Some(entry), Some(mv), true) = (node.entry, node.tt_move, self.may_extend::<K>())
        else {
            return Ok(Singularity::Extend(0));
        };
        let applies = node.depth >= params.singular_depth
            && entry.depth >= node.depth - 3
            && entry.is_at_least(entry.score)
            && !score::is_decisive(entry.score);
        if !applies {
            return Ok(Singularity::Extend(i32::from(
                K::PV && self.is_recapture(mv) || self.seems_singular(node, entry),
            )));
        }

        // Off the principal variation, a node that was once on it is dear enough as it is.
        let margin = params.singular_margin_16ths
            + params.singular_was_pv_16ths * i32::from(node.was_pv && !K::PV);
        let target = entry.score - node.depth * margin / 16;
        let depth = node.depth / 2 - 1;
        let others = Node { window: Window::null(target), depth, excluded: Some(mv), ..*node };
        let score = self.search_moves::<NonPvNode>(&others, 0)?.score;

        Ok(if score < target {
            let lead = target - score - params.pv_extension_margin * i32::from(K::PV);
            let double = lead > params.double_extension_margin;
            let triple = lead > params.triple_extension_margin && !self.position().is_noisy(mv);
            Singularity::Extend(1 + i32::from(double) + i32::from(triple))
        } else if !K::PV && score >= beta && !score::is_decisive(score) {
            Singularity::MultiCut(node.window.temper(score, 2))
        } else {
            // Negative extension: the move has rivals, and it matters least if a cutoff is likely.
            Singularity::Extend(if entry.score >= beta || node.is_cut { -2 } else { -1 })
        })
    }
}
