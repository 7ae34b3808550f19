//! Extensions: a check near the leaves, or a move that alone holds, deserves a deeper look.

use super::node::{Node, NodeKind, NonPvNode};
use super::{Stopped, Worker};
use crate::Searchable;
use crate::score::{self, Value, Window};

pub(super) enum Singularity {
    /// Search the TT move this much deeper, or shallower if negative.
    Extend(i32),
    /// Another move beats beta too, so the node needs no more searching.
    MultiCut(Value),
}

impl<G: Searchable> Worker<'_, G> {
    /// Near the leaves, a check would otherwise push the threat behind it out of sight.
    #[inline]
    pub(super) fn check_extension<K: NodeKind>(&self, node: &Node<G>) -> i32 {
        let is_shallow = node.depth <= self.params().check_extension_depth;
        i32::from(node.static_eval.is_none() && is_shallow && self.may_extend::<K>())
    }

    /// Without this bound, a line of extensions need never end.
    #[inline]
    fn may_extend<K: NodeKind>(&self) -> bool {
        !K::ROOT && self.ply < 2 * self.root.depth as usize
    }

    /// Singular extensions: searches the node shallowly without its TT move, against a score just below that move's.
    pub(super) fn singularity<K: NodeKind>(
        &mut self,
        node: &Node<G>,
    ) -> Result<Singularity, Stopped> {
        let params = self.params();
        let applies = self.may_extend::<K>()
            && node.depth >= params.singular_depth
            && node.excluded.is_none();
        let entry = node.entry.filter(|entry| {
            applies
                && entry.depth >= node.depth - 3
                && entry.is_at_least(entry.score)
                && !score::is_decisive(entry.score)
        });
        let (Some(entry), Some(mv)) = (entry, node.tt_move) else {
            return Ok(Singularity::Extend(0));
        };

        let target = entry.score - node.depth * params.singular_margin_per_16_plies / 16;
        let others = Node {
            window: Window::null(target),
            depth: (node.depth - 1) / 2,
            excluded: Some(mv),
            ..*node
        };
        let score = self.search_moves::<NonPvNode>(&others)?.score;

        let (params, beta) = (self.params(), node.window.beta);
        Ok(if score < target {
            let double = !K::PV && score < target - params.double_extension_margin;
            let triple = double
                && score < target - params.triple_extension_margin
                && !self.position().is_noisy(mv);
            Singularity::Extend(1 + i32::from(double) + i32::from(triple))
        } else if !K::PV && score >= beta && !score::is_decisive(score) {
            Singularity::MultiCut(score)
        } else if entry.score >= beta || node.is_cut {
            // The move has rivals, and the node is likely to cut off whichever is played.
            Singularity::Extend(-2)
        } else {
            Singularity::Extend(0)
        })
    }
}
