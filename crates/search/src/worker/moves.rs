//! The loop over a node's moves: principal variation search.

use arrayvec::ArrayVec;
use core_bitboard::Move;

use super::extend::Singularity;
use super::node::{Best, Node, NodeKind, NonPvNode, PvNode};
use super::{Stopped, Worker};
use crate::history::Context;
use crate::move_picker::MovePicker;
use crate::score::{self, INFINITY, Value, Window};
use crate::{Bound, Searchable};

/// A move about to be searched.
pub(super) struct Candidate<G: Searchable> {
    pub(super) mv: Move<G>,
    /// Its place in the ordering, from 1.
    pub(super) number: i32,
    pub(super) is_noisy: bool,
    pub(super) history: i32,
}

/// The moves that were searched in vain. Later ones matter too little to keep.
pub(super) type Tried<G> = ArrayVec<Move<G>, 32>;

impl<G: Searchable> Worker<'_, G> {
    pub(super) fn search_moves<K: NodeKind>(&mut self, node: &Node<G>) -> Result<Best<G>, Stopped> {
        self.current().threatened = self.position().threatened();
        let tt_move_extension = match self.singularity::<K>(node)? {
            Singularity::Extend(plies) => plies,
            Singularity::MultiCut(score) => return Ok(Best { score, mv: None }),
        };
        let context = self.context(0);
        let may_prune = !K::ROOT && self.has_non_pawn_material();
        let killer = self.current().killer;
        let mut picker = MovePicker::all(node.tt_move, killer);
        let (mut window, mut best) = (node.window, Best { score: -INFINITY, mv: None });
        let (mut tried, mut number) = (Tried::new(), 0);

        loop {
            let prunes = may_prune && !score::is_loss(best.score);
            if prunes {
                picker.limit_quiets(
                    self.quiets_worth_trying(node, window.alpha, number + 1),
                    self.position(),
                );
            }
            let Some(mv) = self.pick(&mut picker, &context) else { break };
            if Some(mv) == node.excluded || K::ROOT && self.root.place_of(mv).is_none() {
                continue;
            }
            number += 1;
            if K::ROOT {
                self.announce(mv, number);
            }
            self.prefetch_child(mv);
            let candidate = self.candidate(mv, number, &context);
            if prunes && self.prunes_by_see_or_history(node, &candidate, picker.is_picking_checks())
            {
                continue;
            }
            let extension = if Some(mv) == node.tt_move { tt_move_extension } else { 0 };
            let depth = node.depth - 1 + extension;
            let score = if K::ROOT {
                let noise = self.root.noise(mv);
                let (window, to_beat) = (noise.real_window(window), noise.real(best.score));
                noise.apparent(self.search_move::<K>(node, window, &candidate, depth, to_beat)?)
            } else {
                self.search_move::<K>(node, window, &candidate, depth, best.score)?
            };
            best.score = best.score.max(score);
            if score <= window.alpha {
                tried.try_push(mv).ok();
                continue;
            }
            best.mv = Some(mv);
            self.adopt::<K>(mv, score, window);
            if score >= window.beta {
                self.current().cutoffs += 1;
                break;
            }
            window.alpha = score;
        }

        if number == 0 {
            let outcome = self.position().outcome_without_moves();
            best.score =
                if node.excluded.is_some() { window.alpha } else { self.score_of(outcome) };
        } else {
            self.learn_history(node, &context, &best, &tried);
            best.score = self.bound_after_pruning(node, best.score);
        }
        Ok(best)
    }

    #[inline]
    fn candidate(&self, mv: Move<G>, number: i32, context: &Context<G>) -> Candidate<G> {
        let position = self.position();
        let is_noisy = position.is_noisy(mv);
        let history = if is_noisy {
            self.history.noisy(position, mv)
        } else {
            self.history.quiet(position, context)(mv)
        };
        Candidate { mv, number, is_noisy, history }
    }

    /// The first move gets the full window. The others need only be shown to be no better, which a
    /// null window does cheaply; one that is better after all is searched again.
    #[inline]
    fn search_move<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        window: Window,
        candidate: &Candidate<G>,
        mut depth: i32,
        best_score: Value,
    ) -> Result<Value, Stopped> {
        let (nodes_before, scout) = (self.nodes, -Window::null(window.alpha + 1));
        self.make(candidate.mv)?;
        let mut score = window.alpha + 1;
        if candidate.number > 1 && node.depth >= 2 {
            let reduced = (depth - self.late_move_reduction::<K>(node, candidate) / 1024)
                .clamp(1, depth.max(1));
            self.stack_at(-1).reduction = depth - reduced;
            score = -self.node::<NonPvNode>(scout, reduced, true)?;
            self.stack_at(-1).reduction = 0;
            if score > window.alpha && reduced < depth {
                depth += self.research_adjustment(score - best_score, depth);
                if reduced < depth {
                    score = -self.node::<NonPvNode>(scout, depth, !node.is_cut)?;
                    self.learn_from_research(depth, score > window.alpha);
                }
            }
        } else if candidate.number > 1 || !K::PV {
            score = -self.node::<NonPvNode>(scout, depth, !node.is_cut)?;
        }
        if K::PV && score > window.alpha {
            score = -self.node::<PvNode>(-window, depth, false)?;
        }
        self.unmake();
        if K::ROOT {
            self.root.charge(candidate.mv, self.nodes - nodes_before);
        }
        Ok(score)
    }

    /// Records a move that has raised alpha.
    #[inline]
    pub(super) fn adopt<K: NodeKind>(&mut self, mv: Move<G>, score: Value, window: Window) {
        if K::PV {
            self.update_pv(mv);
        }
        if K::ROOT {
            let bound = if score >= window.beta { Bound::Lower } else { Bound::Exact };
            self.root.promote(&self.pv[0], score, bound);
        }
    }
}
