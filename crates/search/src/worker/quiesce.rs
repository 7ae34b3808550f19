//! Quiescence: beyond the last ply, follow captures and evasions until the position is calm.

use core_bitboard::Role;

use super::node::{Best, Node, NodeKind};
use super::static_eval::Probe;
use super::{Stopped, Worker};
use crate::Searchable;
use crate::move_picker::{self, MovePicker, Quiets};
use crate::score::{self, INFINITY, Value, Window};

impl<G: Searchable> Worker<'_, G> {
    pub(super) fn quiesce<K: NodeKind>(&mut self, window: Window) -> Result<Value, Stopped> {
        if let Some(score) = self.enter::<K>(window) {
            return Ok(score);
        }
        let probe @ Probe { entry, .. } = self.probe_tt();
        if let Some(score) = self.tt_cutoff::<K>(entry, window, 0) {
            return Ok(score);
        }
        if self.is_stalemated_ending() {
            return Ok(self.score_of(self.position().outcome_without_moves()));
        }
        let static_eval = self.static_eval(probe);
        self.current().eval = static_eval.map(|static_eval| static_eval.eval);
        let node = Node {
            window,
            depth: 0,
            is_cut: false,
            entry,
            tt_move: None,
            was_pv: entry.is_some_and(|entry| entry.was_pv),
            static_eval,
            improving: false,
            excluded: None,
        };
        // StaticEval pat: out of check, the side to move need not capture.
        let stand_pat = static_eval.map_or(-INFINITY, |static_eval| static_eval.estimate);
        if stand_pat >= window.beta {
            if entry.is_none() {
                self.store_tt(&node, &Best { score: stand_pat, mv: None });
            }
            return Ok(stand_pat);
        }
        let best = self.search_noisy_moves::<K>(&node, stand_pat)?;
        self.store_tt(&node, &best);
        Ok(best.score)
    }

    /// Stalemate is likely enough to look for only where the king is nearly alone.
    #[inline]
    fn is_stalemated_ending(&self) -> bool {
        let position = self.position();
        let followers = position.side(position.turn()) - position.all(G::Role::KING);
        followers.into_iter().nth(1).is_none() && position.count_moves() == 0
    }

    fn search_noisy_moves<K: NodeKind>(
        &mut self,
        node: &Node<G>,
        stand_pat: Value,
    ) -> Result<Best<G>, Stopped> {
        let position = self.position();
        let in_check = position.in_check();
        let tt_move = node.entry.and_then(|entry| position.move_from_bits(entry.move_bits));
        let mut picker = if in_check {
            MovePicker::all(tt_move, None)
        } else {
            let affordable = self.params().quiescence_see_margin;
            MovePicker::winning(tt_move.filter(|&mv| position.is_noisy(mv)), -affordable)
        };
        if in_check {
            self.current().threatened = self.position().threatened();
        }
        let context = self.context(0);
        let mut window = Window { alpha: node.window.alpha.max(stand_pat), ..node.window };
        let mut best = Best { score: stand_pat, mv: None };

        while let Some(mv) = self.pick(&mut picker, &context) {
            self.prefetch_child(mv);
            // Futility: even winning the victim for nothing would leave us short, unless it mates.
            let gain =
                move_picker::gain(self.position(), mv) * self.params().quiescence_gain_16ths / 16;
            let hope = stand_pat + gain + self.params().quiescence_futility_margin;
            let is_futile = !in_check && hope <= window.alpha && !score::is_decisive(window.alpha);
            if is_futile && !self.position().likely_checks()(mv) {
                best.score = best.score.max(hope);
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
            // One evasion that avoids mate is enough: more would let checks run on without end.
            if !score::is_loss(best.score) {
                picker.limit_quiets(Quiets::None, self.position());
            }
        }
        if best.score == -INFINITY {
            best.score = self.score_of(self.position().outcome_without_moves());
        }
        Ok(best)
    }
}
