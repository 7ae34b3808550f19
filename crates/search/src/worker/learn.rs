//! What a finished node teaches the histories.

use core_bitboard::Move;

use super::Worker;
use super::moves::Tried;
use super::node::{Best, Node};
use crate::history::Context;
use crate::transposition::Entry;
use crate::{Bound, Searchable, score};

impl<G: Searchable> Worker<'_, G> {
    /// Rewards the best move at the expense of those tried in vain.
    pub(super) fn learn_history(
        &mut self,
        node: &Node<G>,
        context: &Context<G>,
        best: &Best<G>,
        tried: &Tried<G>,
    ) {
        let params = self.params();
        let bonus =
            (params.history_slope * node.depth - params.history_offset).min(params.history_cap);
        let Some(best_move) = best.mv else {
            // No answer was found to the opponent's move, where one was expected: it was good.
            if node.is_cut && node.excluded.is_none() {
                self.reward_previous_move(bonus * params.unanswered_bonus_16ths / 16);
            }
            return;
        };
        let best_is_quiet = !self.position().is_noisy(best_move);
        if best_is_quiet {
            self.current().killer = Some(best_move);
        }
        self.reward(context, best_move, bonus);
        let mut malus = bonus;
        for &mv in tried {
            // That a capture was best says nothing against the quiet moves.
            if best_is_quiet || self.position().is_noisy(mv) {
                self.reward(context, mv, -malus);
                // A late move was searched less deep, so its failure says less.
                malus -= malus * self.params().malus_decay_64ths / 64;
            }
        }
    }

    /// A quiet move that cuts off from the TT has worked once more.
    pub(super) fn learn_from_tt_cutoff(&mut self, entry: Option<Entry>, depth: i32) {
        let (position, params) = (self.position(), self.params());
        let tt_move = entry.and_then(|entry| position.move_from_bits(entry.move_bits));
        if let Some(mv) = tt_move.filter(|&mv| !position.is_noisy(mv)) {
            let bonus = (params.tt_cutoff_bonus * depth).min(params.history_cap);
            let context = Context { threatened: position.threatened(), ..self.context(0) };
            self.reward(&context, mv, bonus);
        }
    }

    /// Judges the move just made, which beat alpha when reduced, by whether it `held` at full depth.
    pub(super) fn learn_from_research(&mut self, depth: i32, held: bool) {
        let bonus = (self.params().research_bonus * depth).min(self.params().history_cap);
        self.reward_previous_move(if held { bonus } else { -bonus });
    }

    #[inline]
    fn reward(&mut self, context: &Context<G>, mv: Move<G>, bonus: i32) {
        let position = &self.positions[self.positions.len() - 1];
        if position.is_noisy(mv) {
            self.history.reward_noisy(position, mv, bonus);
        } else {
            self.history.reward_quiet(position, context, mv, bonus);
        }
    }

    /// Rewards the move that led here, if it was quiet.
    pub(super) fn reward_previous_move(&mut self, bonus: i32) {
        if let Some(played) = self.ancestor(1).played.filter(|played| !played.is_noisy) {
            let context = self.context(1);
            self.history.reward_quiet(
                &self.positions[self.positions.len() - 2],
                &context,
                played.mv,
                bonus,
            );
        }
    }

    /// Notes how far the evaluation was from the search's score.
    pub(super) fn learn_correction(&mut self, node: &Node<G>, best: &Best<G>) {
        let Some(static_eval) = node.static_eval else {
            return;
        };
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
            self.corrections.learn(static_eval.slots, error * node.depth);
        }
    }
}
