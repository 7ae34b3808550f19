//! The scores by which moves are ordered. A quiet move's is in proportion to the log-odds that it
//! cuts off, so that pruning and reductions can use it too.

use core_bitboard::cpu::Isa;
use core_bitboard::{Checks, Move, Position, Role};
use nnue::Perspective;

use super::{Worker, when};
use crate::Searchable;
use crate::policy::{LogSumExp, PolicyTerms, Sum};
use crate::tables::PieceTo;
use crate::threats::Threats;

/// How much a victim's worth outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 24;
/// What the policy says of a move that it neither likes nor dislikes: one chance in twenty.
const USUAL_LOG_PROBABILITY: i32 = -138;

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn noisy_score(&self, mv: Move<G>) -> i32 {
        VICTIM_WEIGHT * material_won(self.position(), mv) + self.history.noisy(self.position(), mv)
    }

    /// Tells the score of each quiet move of the current node, and whether it checks. The score
    /// holds the policy's logit, which is also added to `total`.
    #[inline(always)]
    pub(super) fn quiet_scorer<'s>(
        &'s self,
        threats: &'s Threats<G>,
        checks: &'s Checks<G>,
        sum: &'s Sum,
        total: &'s mut LogSumExp,
    ) -> impl FnMut(Move<G>) -> (i32, bool) {
        let (params, position, earlier) = (self.params(), self.position(), self.earlier_moves(0));
        let history = self.history.quiet(position.turn(), &threats.attacked, earlier);
        let gains = self.gains.after(position.turn(), earlier[0]);
        let (policy, killer) = (self.policy_sums.policy, self.stack.above(0).killer);
        let perspective = Perspective::of(position, position.turn());
        #[inline(always)]
        move |mv| {
            let is_check = checks.include(position, mv);
            let terms = PolicyTerms::new(position, perspective, threats, mv, is_check);
            let logit = policy.logit(sum, terms);
            total.add(logit);
            let piece_to = PieceTo::of(position, mv);
            let [gain, reply_gain] = gains(mv, piece_to);
            let score = history.of(mv, piece_to)
                + (logit - USUAL_LOG_PROBABILITY) * params.policy_weight
                + gain * params.gain_weight
                + reply_gain * params.reply_gain_weight
                + when(Some(mv) == killer, params.killer_bonus);
            (score, is_check)
        }
    }
}

/// What a move wins outright.
#[inline(always)]
pub(super) fn material_won<G: Searchable>(position: &Position<G>, mv: Move<G>) -> i32 {
    position.changes(mv).captured().map_or(0, |piece| G::value(piece, mv.to()))
        + mv.promotion().map_or(0, |role| G::VALUES[role.index()])
}
