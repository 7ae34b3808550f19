//! The TT probe and the static evaluation, which come before any move is tried.

use super::Worker;
use super::node::{Node, NodeKind, StaticEval};
use crate::Searchable;
use crate::correction::Slots;
use crate::score::{KNOWN_WIN, MAX_EVAL, Value, Window};
use crate::transposition::{self, Entry};

pub(crate) fn within_eval_range(value: Value) -> Value {
    value.clamp(-MAX_EVAL, MAX_EVAL)
}

/// A position's TT entry, and its slots in the correction history.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub(super) entry: Option<Entry>,
    slots: Slots,
}

impl<G: Searchable> Worker<'_, G> {
    /// The corrections are only prefetched, so that they load while the network is at work.
    #[inline(always)]
    pub(super) fn probe_tt(&self) -> Probe {
        let last_moves =
            [1, 2].map(|plies| self.ancestor(plies).played.map(|played| played.piece_to));
        let slots = Slots::of(self.position(), last_moves);
        self.corrections.prefetch(slots);
        let entry = self.tt.probe(transposition::key(self.position()), self.ply);
        Probe { entry, slots }
    }

    #[inline]
    pub(super) fn open_node<K: NodeKind>(
        &mut self,
        window: Window,
        depth: i32,
        is_cut: bool,
        probe: Probe,
    ) -> Node<G> {
        let entry = probe.entry;
        let was_pv = K::PV || entry.is_some_and(|entry| entry.was_pv);
        let static_eval = self.static_eval(probe);
        if let (None, Some(static_eval)) = (entry, static_eval) {
            // The evaluation is worth keeping even if the node is pruned.
            let entry = Entry {
                move_bits: 0,
                score: 0,
                bound: None,
                eval: static_eval.raw,
                depth: 0,
                was_pv,
            };
            self.tt.store(transposition::key(self.position()), self.ply, entry);
        }
        let tt_move = if K::ROOT && (self.root.depth > 1 || self.root.rank > 0) {
            Some(self.root.favourite().mv)
        } else {
            entry.and_then(|entry| self.position().move_from_bits(entry.move_bits))
        };

        let eval = static_eval.map(|static_eval| static_eval.eval);
        let previous_eval = self.ancestor(2).eval.or(self.ancestor(4).eval);
        let improving = eval.is_some() && eval > previous_eval;
        self.current().eval = eval;
        self.stack_at(1).killer = None;
        self.stack_at(2).cutoffs = 0;
        Node {
            window,
            depth,
            is_cut,
            entry,
            tt_move,
            was_pv,
            static_eval,
            improving,
            excluded: None,
        }
    }

    /// `None` in check, where no static judgement holds.
    #[inline(always)]
    pub(super) fn static_eval(&mut self, probe: Probe) -> Option<StaticEval> {
        let Probe { entry, slots } = probe;
        if self.position().in_check() {
            return None;
        }
        let raw = entry.map_or_else(|| self.evaluate(), |entry| entry.eval);
        if raw.abs() >= KNOWN_WIN {
            // Fading or correcting these scores would drown the small steps that lead to mate.
            let estimate = entry.map_or(raw, |entry| entry.refine(raw));
            return Some(StaticEval { raw, eval: raw, estimate, correction: 0, slots });
        }

        // A lead that makes no progress is worth less and less, down to half at the limit of the halfmove clock.
        let halfmoves = self.position().halfmove_clock().min(G::HALFMOVE_LIMIT) as Value;
        let faded = raw - raw * halfmoves / (2 * G::HALFMOVE_LIMIT as Value);
        let correction = self.corrections.total(slots) / self.params().correction_divisor;
        let eval = within_eval_range(faded + correction);
        let estimate = entry.map_or(eval, |entry| entry.refine(eval));
        Some(StaticEval { raw, eval, estimate, correction, slots })
    }

    #[inline]
    pub(super) fn evaluate(&mut self) -> Value {
        let position = &self.positions[self.positions.len() - 1];
        within_eval_range(
            G::known_ending(position).unwrap_or_else(|| self.evaluator.evaluate(position)),
        )
    }

    /// Judges the opponent's last quiet move by how it changed the evaluation.
    #[inline]
    pub(super) fn look_back(&mut self, node: &mut Node<G>) {
        let parent = *self.ancestor(1);
        let (Some(static_eval), Some(before), Some(played)) =
            (node.static_eval, parent.eval, parent.played)
        else {
            return;
        };
        let their_gain = -static_eval.eval - before;
        if !played.is_noisy && node.entry.is_none() {
            self.reward_previous_move(
                self.params().eval_change_bonus * their_gain.clamp(-100, 100),
            );
        }
        // Hindsight: a move that was reduced hard, yet improved their position, deserves a ply back.
        if parent.reduction >= self.params().hindsight_reduction && their_gain > 0 {
            node.depth += 1;
        }
    }
}
