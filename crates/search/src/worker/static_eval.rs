//! The TT probe and the static evaluation, which come before any move is tried.

use core_bitboard::cpu::Isa;

use super::node::{Node, NodeKind};
use super::{Worker, when};
use crate::Searchable;
use crate::correction::Slots;
use crate::score::{DRAW, KNOWN_WIN, MAX_EVAL, Value, Window};
use crate::transposition::{self, Entry};

/// Material scaling spares what lies beyond this, since a large lead wins the more surely for a trade.
const SMALL_LEAD: Value = 250;

pub(crate) fn within_eval_range(value: Value) -> Value {
    value.clamp(-MAX_EVAL, MAX_EVAL)
}

/// The static evaluation, in its stages.
#[derive(Clone, Copy)]
pub(super) struct StaticEval {
    /// The network's own score.
    pub(super) raw: Value,
    /// With the correction history's verdict, and faded by the halfmove clock and by captures.
    pub(super) eval: Value,
    /// The TT's score where that says more, and `eval` otherwise.
    pub(super) estimate: Value,
    pub(super) correction: Value,
    pub(super) slots: Slots,
}

/// A position's TT entry, and its slots in the correction history.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub(super) entry: Option<Entry>,
    slots: Slots,
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// The corrections are only prefetched, so that they load while the network is at work.
    #[inline(always)]
    pub(super) fn probe_tt(&self) -> Probe {
        let last_moves = [self.stack.above(1).piece_to, self.stack.above(2).piece_to];
        let slots = Slots::of(self.position(), last_moves);
        self.corrections.prefetch(slots);
        let entry = self.tt.probe(transposition::key(self.position()), self.stack.ply);
        Probe { entry, slots }
    }

    #[inline(always)]
    pub(super) fn open_node<K: NodeKind>(
        &mut self,
        window: Window,
        depth: i32,
        is_cut: bool,
        probe: Probe,
    ) -> Node<G> {
        let entry = probe.entry;
        let was_pv = K::PV || entry.is_some_and(|entry| entry.was_pv);
        let static_eval = self.note_static_eval(probe);
        if let (None, Some(StaticEval { raw: eval, .. })) = (entry, static_eval) {
            // The evaluation is worth keeping even if the node is pruned.
            let entry = Entry { move_bits: 0, score: 0, bound: None, eval, depth: 0, was_pv };
            self.tt.store(transposition::key(self.position()), self.stack.ply, entry);
        }
        let tt_move = if K::ROOT && (self.root.depth > 1 || self.root.rank > 0) {
            Some(self.root.favourite().mv)
        } else {
            self.legal_move(entry.map_or(0, |entry| entry.move_bits))
        };

        let eval = static_eval.map(|static_eval| static_eval.eval);
        let previous_eval = self.stack.above(2).eval.or(self.stack.above(4).eval);
        let improving = eval.is_some() && eval > previous_eval;
        self.stack.current().was_pv = was_pv;
        self.stack.at(1).killer = None;
        self.stack.at(2).cutoffs = 0;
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

    /// Leaves the evaluation on the stack, and learns what the last move did to it.
    #[inline(always)]
    pub(super) fn note_static_eval(&mut self, probe: Probe) -> Option<StaticEval> {
        let static_eval = self.static_eval(probe);
        self.stack.current().eval = static_eval.map(|static_eval| static_eval.eval);
        self.learn_gain(static_eval?.eval);
        static_eval
    }

    /// `None` in check, where no static judgement holds.
    #[inline(always)]
    fn static_eval(&mut self, probe: Probe) -> Option<StaticEval> {
        let Probe { entry, slots } = probe;
        if self.position().in_check() {
            return None;
        }
        let raw = match entry {
            Some(entry) => entry.eval,
            None => self.evaluate(),
        };
        let (eval, correction) = if raw.abs() >= KNOWN_WIN || raw == DRAW {
            // A dead draw needs no correction, and one would drown a known win's small steps to mate.
            (raw, 0)
        } else {
            let correction = self.corrections.total(slots) / self.params().correction_divisor;
            (within_eval_range(self.faded(raw) + correction), correction)
        };
        let estimate = entry.map_or(eval, |entry| entry.refine(eval));
        Some(StaticEval { raw, eval, estimate, correction, slots })
    }

    /// A lead that makes no progress is worth less and less, down to half. With good play a small
    /// one also shrinks as pieces come off (material scaling), which the network's fast games hide.
    /// Pieces count from the root, so that scores keep the network's scale in every phase.
    #[inline(always)]
    fn faded(&self, raw: Value) -> Value {
        let halfmoves = self.position().halfmove_clock().min(G::HALFMOVE_LIMIT) as Value;
        let captures = self.root.pieces - self.position().occupied().len() as i32;
        let share = when(!self.job.limits.unscaled, captures * self.params().capture_fade_1024ths);
        raw - raw * halfmoves / (2 * G::HALFMOVE_LIMIT as Value)
            - raw.clamp(-SMALL_LEAD, SMALL_LEAD) * share.min(512) / 1024
    }

    #[inline(always)]
    pub(super) fn evaluate(&mut self) -> Value {
        let (isa, position, evaluator) = (self.isa, self.stack.position(), &mut *self.evaluator);
        on_tier!(
            isa,
            within_eval_range(match G::known_ending(position) {
                Some(score) => score,
                None => {
                    let score = evaluator.evaluate_on(isa, position);
                    if G::is_drawish(position) { score / G::DRAWISH_DIVISOR } else { score }
                }
            })
        )
    }

    /// Judges the opponent's last move by how it changed the evaluation.
    #[inline(always)]
    pub(super) fn look_back(&mut self, node: &mut Node<G>) {
        let (parent, params) = (*self.stack.above(1), self.params());
        let (Some(static_eval), Some(before), Some(_)) =
            (node.static_eval, parent.eval, parent.played)
        else {
            return;
        };
        let their_gain = -static_eval.eval - before;
        if parent.played_quiet {
            self.reward_previous_move(params.eval_change_bonus * their_gain.clamp(-100, 100));
        }
        // Hindsight: a reduced move that left them near their alpha, or improved their position,
        // gets a ply back. One that did the opposite loses another.
        let their_lead = when(!node.is_lopsided(), node.window.beta - static_eval.eval);
        let weight = params.hindsight_lead_16ths;
        let merit = (their_lead * weight + their_gain * (16 - weight)) / 16;
        if parent.reduction >= params.hindsight_reduction && merit > -params.hindsight_tolerance {
            node.depth += 1;
        } else if parent.reduction > 0 && merit < -params.hindsight_margin && node.depth >= 2 {
            node.depth -= i32::from(!node.was_pv);
        }
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, Position, dispatch};

    use super::*;
    use crate::Limits;
    use crate::worker::testing::{job, thread_data};

    /// What a search takes off a score, this many captures after its root.
    fn loss(raw: Value, captures: i32, unscaled: bool) -> Value {
        let mut data = thread_data::<Chess>();
        let job = job(Position::default(), Limits { unscaled, ..Limits::default() });
        dispatch!(Cpu::current(), isa => {
            let mut worker = Worker::new(isa, &mut data, &job);
            worker.root.pieces += captures;
            raw - worker.faded(raw)
        })
    }

    #[test]
    fn captures_shrink_a_small_lead_unless_the_search_is_unscaled() {
        let scaled = |raw, captures| loss(raw, captures, false);
        assert_eq!((scaled(100, 0), loss(100, 4, true)), (0, 0));
        assert!(0 < scaled(100, 2) && scaled(100, 2) < scaled(100, 4));
        assert_eq!((scaled(100, 30), scaled(-100, 30)), (50, -50));
        assert_eq!(scaled(2000, 4), scaled(SMALL_LEAD, 4));
    }
}
