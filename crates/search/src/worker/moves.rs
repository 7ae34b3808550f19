//! The loop over a node's moves: principal variation search (PVS).

use arrayvec::ArrayVec;
use core_bitboard::Move;
use core_bitboard::cpu::Isa;

use super::move_picker::MovePicker;
use super::node::{Best, Node, NodeKind, NonPvNode, PvNode};
use super::prune_moves::Pruned;
use super::{Stopped, Worker};
use crate::score::{self, INFINITY, Value, Window};
use crate::tables::PieceTo;
use crate::{Bound, Searchable};

/// A move about to be searched.
pub(super) struct Candidate<G: Searchable> {
    pub(super) mv: Move<G>,
    /// Its place in the ordering, from 1.
    pub(super) number: i32,
    pub(super) is_noisy: bool,
    pub(super) history: i32,
    /// A quiet move's score in the ordering.
    pub(super) score: i32,
}

/// The moves that were searched in vain. Later ones matter too little to keep.
pub(super) type Tried<G> = ArrayVec<Move<G>, 32>;

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn search_moves<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        tt_move_extension: i32,
    ) -> Result<Best<G>, Stopped> {
        on_tier!(self.isa, self.move_loop::<K>(node, tt_move_extension))
    }

    #[inline(always)]
    fn move_loop<K: NodeKind>(
        &mut self,
        start: &Node<G>,
        tt_move_extension: i32,
    ) -> Result<Best<G>, Stopped> {
        let may_prune = !K::ROOT && self.has_non_pawn_material();
        let mut picker = MovePicker::all(start.tt_move);
        // Its alpha rises, and its depth may fall, as good moves are found.
        let mut node = *start;
        let (mut best, mut tried, mut number) =
            (Best { score: -INFINITY, mv: None }, Tried::new(), 0);

        loop {
            let prunes = may_prune && !score::is_loss(best.score);
            if prunes
                && let Some(Pruned(Some(hope))) = self.prune_quiets(&node, number + 1, &mut picker)
            {
                best.score = best.score.max(hope);
            }
            let Some(mv) = self.next_move(&mut picker) else { break };
            if Some(mv) == node.excluded || K::ROOT && self.root.place_of(mv).is_none() {
                continue;
            }
            number += 1;
            let candidate = self.candidate(mv, number, picker.score);
            if prunes && let Some(Pruned(hope)) = self.prune_move(&node, &candidate, &mut picker) {
                best.score = best.score.max(hope.unwrap_or(-INFINITY));
                continue;
            }
            let depth =
                node.depth - 1 + if Some(mv) == node.tt_move { tt_move_extension } else { 0 };
            let score = if K::ROOT {
                self.search_root_move::<K>(&node, &candidate, depth, best.score)?
            } else {
                self.search_move::<K>(&node, &candidate, depth, best.score)?
            };
            best.score = best.score.max(score);
            if score <= node.window.alpha {
                tried.try_push(mv).ok();
                continue;
            }
            best.mv = Some(mv);
            self.adopt::<K>(mv, score, node.window);
            if score >= node.window.beta {
                self.stack.current().cutoffs += 1;
                break;
            }
            node.window.alpha = score;
            node.depth -= self.raised_alpha_reduction::<K>(&node);
        }

        if number == 0 {
            let outcome = self.position().outcome_without_moves();
            best.score =
                if node.excluded.is_some() { node.window.alpha } else { self.score_of(outcome) };
        } else {
            self.learn_history(start, &best, &tried);
            if !K::ROOT {
                best.score = node.window.temper(best.score, start.depth);
            }
        }
        Ok(best)
    }

    #[inline(always)]
    fn candidate(&mut self, mv: Move<G>, number: i32, score: i32) -> Candidate<G> {
        let is_noisy = self.position().is_noisy(mv);
        // The first move is neither pruned nor reduced, so it needs no history.
        let history = if number == 1 {
            0
        } else if is_noisy {
            self.history.noisy(self.position(), mv)
        } else {
            let (context, position) = (self.context(0), self.position());
            self.history
                .quiet(position.turn(), &context.threatened, context.earlier)
                .of(mv, PieceTo::of(position, mv))
        };
        Candidate { mv, number, is_noisy, history, score }
    }

    /// At the root, scores include the move's noise.
    #[inline(always)]
    fn search_root_move<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        depth: i32,
        best_score: Value,
    ) -> Result<Value, Stopped> {
        self.announce(candidate.mv, candidate.number);
        let (noise, nodes_before) = (self.root.noise(candidate.mv), self.nodes);
        let node = Node { window: noise.real_window(node.window), ..*node };
        let score = self.search_move::<K>(&node, candidate, depth, noise.real(best_score))?;
        self.root.charge(candidate.mv, self.nodes - nodes_before);
        Ok(noise.apparent(score))
    }

    /// The first move gets the full window. The others need only be shown to be no better, which a
    /// null window does cheaply; one that is better after all is searched again.
    #[inline(always)]
    fn search_move<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        candidate: &Candidate<G>,
        mut depth: i32,
        best_score: Value,
    ) -> Result<Value, Stopped> {
        let (window, null_window) = (node.window, -Window::null(node.window.alpha + 1));
        self.stack.current().move_number = candidate.number;
        self.make(candidate.mv)?;
        let mut score = window.alpha + 1;
        if candidate.number > 1 && node.depth >= 2 {
            let reduced = self.reduced_depth::<K>(node, candidate, depth);
            self.stack.at(-1).reduction = depth - reduced;
            score = -self.node::<NonPvNode>(null_window, reduced, true)?;
            self.stack.at(-1).reduction = 0;
            if score > window.alpha && reduced < depth {
                depth += self.research_adjustment(score - best_score, depth);
                if reduced < depth {
                    score = -self.node::<NonPvNode>(null_window, depth, !node.is_cut)?;
                    self.learn_from_research(depth, score > window.alpha);
                }
            }
        } else if candidate.number > 1 || !K::PV {
            depth -= self.first_move_reduction(node, depth);
            score = -self.node::<NonPvNode>(null_window, depth, !node.is_cut)?;
        }
        if K::PV && score > window.alpha {
            score = -self.node::<PvNode>(-window, depth, false)?;
        }
        self.unmake();
        Ok(score)
    }

    /// Records a move that has raised alpha.
    #[inline(always)]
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
