//! Quiescence search: beyond the last ply, follow captures and evasions until the position is quiet.

use core_bitboard::cpu::Isa;
use core_bitboard::{Move, Role};

use super::move_picker::MovePicker;
use super::node::{Best, Node, NodeKind};
use super::prune_moves::Pruned;
use super::{Stopped, Worker, ordering};
use crate::score::{self, INFINITY, Value, Window};
use crate::{Bound, Searchable};

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn quiesce<K: NodeKind>(&mut self, window: Window) -> Result<Value, Stopped> {
        on_tier!(self.isa, self.quiescence_steps::<K>(window))
    }

    #[inline(always)]
    fn quiescence_steps<K: NodeKind>(&mut self, window: Window) -> Result<Value, Stopped> {
        if let Some(score) = self.enter::<K>(window) {
            return Ok(score);
        }
        let probe = self.probe_tt();
        if let Some(entry) = self.tt_answer::<K>(probe.entry, window) {
            return Ok(entry.score);
        }
        if self.is_stalemated_ending() {
            return Ok(self.score_of(self.position().outcome_without_moves()));
        }
        let static_eval = self.note_static_eval(probe);
        let node = Node {
            window,
            depth: 0,
            is_cut: false,
            entry: probe.entry,
            tt_move: None,
            was_pv: probe.entry.is_some_and(|entry| entry.was_pv),
            static_eval,
            improving: false,
            excluded: None,
        };
        // Standing pat: out of check, the side to move need not capture.
        let stand_pat = static_eval.map_or(-INFINITY, |static_eval| static_eval.estimate);
        let mut best = Best { score: stand_pat, mv: None };
        if stand_pat < window.beta {
            best = self.search_noisy_moves::<K>(&node, stand_pat)?;
        }
        best.score = window.temper(best.score, 1);
        if stand_pat < window.beta || probe.entry.is_none() {
            // Never exact, since an exact score would replace the entry of a deep search.
            let bound = if best.score >= window.beta { Bound::Lower } else { Bound::Upper };
            self.store_tt(&node, &best, bound);
        }
        Ok(best.score)
    }

    /// Stalemate is likely enough to look for only where the king is nearly alone.
    #[inline(always)]
    fn is_stalemated_ending(&self) -> bool {
        let position = self.position();
        let others = position.side(position.turn()) - position.all(G::Role::KING);
        !others.has_several() && position.count_moves() == 0
    }

    #[inline(always)]
    fn search_noisy_moves<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        stand_pat: Value,
    ) -> Result<Best<G>, Stopped> {
        let in_check = self.position().in_check();
        let tt_move = self.legal_move(node.entry.map_or(0, |entry| entry.move_bits));
        let tt_move = tt_move.filter(|&mv| in_check || self.position().is_noisy(mv));
        let at_least = (!in_check).then_some(-self.params().quiescence_see_margin);
        let mut picker = MovePicker::new(tt_move, at_least);
        let mut window = Window { alpha: node.window.alpha.max(stand_pat), ..node.window };
        let (mut best, mut number) = (Best { score: stand_pat, mv: None }, 0);

        while let Some(mv) = self.next_move(&mut picker) {
            number += 1;
            if !in_check
                && let Some(Pruned(hope)) = self.prune_capture(mv, number, stand_pat, window.alpha)
                && !self.is_check(&mut picker, mv)
            {
                best.score = best.score.max(hope.unwrap_or(-INFINITY));
                continue;
            }
            self.make(mv)?;
            let score = -self.quiesce::<K>(-window)?;
            self.unmake();

            best.score = best.score.max(score);
            if score > window.alpha {
                best.mv = Some(mv);
                self.adopt::<K>(mv, score, window);
                if score >= window.beta {
                    break;
                }
                window.alpha = score;
            }
            // Once mate is avoided, a few evasions are enough: more would let checks run on without end.
            if !score::is_loss(best.score) && number >= self.params().quiescence_evasions {
                picker.skip_quiets();
            }
        }
        if best.score == -INFINITY {
            best.score = self.score_of(self.position().outcome_without_moves());
        }
        Ok(best)
    }

    /// Delta pruning: the victim, or what is left of it after the exchange, cannot reach alpha.
    /// Late captures go too.
    #[inline(always)]
    fn prune_capture(
        &self,
        mv: Move<G>,
        number: i32,
        stand_pat: Value,
        alpha: Value,
    ) -> Option<Pruned> {
        if score::is_decisive(alpha) || mv.promotion().is_some() || self.is_recapture(mv) {
            return None;
        }
        let params = self.params();
        let base = stand_pat + params.quiescence_futility_margin;
        let hope = base + ordering::material_won(self.position(), mv) * params.material_16ths / 16;
        if number > params.quiescence_moves {
            Some(Pruned(None))
        } else if hope <= alpha {
            Some(Pruned(Some(hope)))
        } else {
            let needed = (alpha - base) * 16 / params.material_16ths;
            (base <= alpha && !self.see_ge(mv, needed.max(1))).then_some(Pruned(Some(base)))
        }
    }
}
