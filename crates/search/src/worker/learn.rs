//! What a finished node teaches the histories.

use core_bitboard::Move;
use core_bitboard::cpu::Isa;

use super::Worker;
use super::moves::Tried;
use super::node::{Best, Node};
use crate::score::{self, Value};
use crate::transposition::Entry;
use crate::{Bound, Searchable};

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    /// Rewards the best move at the expense of those tried in vain.
    #[inline(always)]
    pub(super) fn learn_history(&mut self, node: &Node<G>, best: &Best<G>, tried: &Tried<G>) {
        let params = self.params();
        let bonus = (params.bonus_slope * node.depth - params.bonus_offset).min(params.bonus_cap);
        let Some(best_move) = best.mv else {
            // No answer was found to the opponent's move: it was good, above all if one was expected.
            if node.excluded.is_none() {
                let share = if node.is_cut {
                    params.unanswered_bonus_16ths
                } else {
                    params.expected_bonus_16ths
                };
                self.reward_previous_move(bonus * share / 16);
            }
            return;
        };
        let best_is_quiet = !self.position().is_noisy(best_move);
        if best_is_quiet {
            self.stack.current().killer = Some(best_move);
        }
        self.reward(best_move, bonus);
        let mut malus =
            (params.malus_slope * node.depth - params.bonus_offset).min(params.malus_cap);
        for &mv in tried {
            // That a capture was best says nothing against the quiet moves.
            if best_is_quiet || self.position().is_noisy(mv) {
                self.reward(mv, -malus);
                // A late move was searched less deep, so its failure says less.
                malus -= malus * params.malus_decay_64ths / 64;
            }
        }
    }

    /// A quiet move that cuts off from the TT has worked once more. If the opponent's move was
    /// among the first, it was overrated.
    #[inline(always)]
    pub(super) fn learn_from_tt_cutoff(&mut self, entry: Entry, depth: i32) {
        let params = self.params();
        let Some(mv) = self.legal_move(entry.move_bits) else { return };
        if !self.position().is_noisy(mv) {
            self.reward(mv, (params.tt_cutoff_bonus * depth).min(params.bonus_cap));
        }
        if (1..=2).contains(&self.stack.above(1).move_number) {
            self.reward_previous_move(-(params.refuted_malus * depth).min(params.malus_cap));
        }
    }

    /// Judges the move just made, which beat alpha when reduced, by whether it `held` at full depth.
    #[inline(always)]
    pub(super) fn learn_from_research(&mut self, depth: i32, held: bool) {
        let bonus = (self.params().research_bonus * depth).min(self.params().bonus_cap);
        self.reward_previous_move(if held { bonus } else { -bonus });
    }

    #[inline(always)]
    fn reward(&mut self, mv: Move<G>, bonus: i32) {
        if self.position().is_noisy(mv) {
            self.history.reward_noisy(self.stack.position(), mv, bonus);
        } else {
            self.reward_quiet(0, mv, bonus);
        }
    }

    /// Rewards the move that led here, if it was quiet.
    #[inline(always)]
    pub(super) fn reward_previous_move(&mut self, bonus: i32) {
        let parent = self.stack.above(1);
        if let Some(mv) = parent.played.filter(|_| parent.played_quiet) {
            self.reward_quiet(1, mv, bonus);
        }
    }

    /// Rewards a quiet move of the node this many plies above the current one.
    #[inline(always)]
    fn reward_quiet(&mut self, above: usize, mv: Move<G>, bonus: i32) {
        on_tier!(self.isa, {
            let context = self.context(above);
            self.history.reward_quiet(self.stack.position_above(above), &context, mv, bonus);
        });
    }

    /// Notes what the move that led here did to the evaluation, if it was quiet.
    #[inline(always)]
    pub(super) fn learn_gain(&mut self, eval: Value) {
        let parent = self.stack.above(1);
        if let (Some(mv), Some(before), true) = (parent.played, parent.eval, parent.played_quiet) {
            let (position, last) = (self.stack.position_above(1), self.stack.above(2).piece_to);
            self.gains.learn(position, mv, last, -eval - before);
        }
    }

    /// Notes how far the evaluation was from the search's score.
    #[inline(always)]
    pub(super) fn learn_correction(&mut self, node: &Node<G>, best: &Best<G>) {
        let Some(static_eval) = node.static_eval else { return };
        let error = best.score - static_eval.eval;
        let sign_is_known = match best.bound(node.window) {
            Bound::Lower => error > 0,
            Bound::Upper => error < 0,
            Bound::Exact => true,
        };
        // What a capture wins is tactics, and no fault of the evaluation.
        let is_tactical = best.mv.is_some_and(|mv| self.position().is_noisy(mv))
            || score::is_decisive(best.score);
        if sign_is_known && !is_tactical {
            let (params, cap) = (self.params(), self.params().correction_bonus_cap);
            let bonus = error * node.depth * params.correction_bonus_16ths / 16;
            self.corrections.learn(static_eval.slots, bonus.clamp(-cap, cap));
        }
    }
}
