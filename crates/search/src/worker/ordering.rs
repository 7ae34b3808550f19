//! The scores by which moves are ordered. A quiet move's is in proportion to the log-odds that it
//! cuts off, so that pruning and reductions can use it too.

use core_bitboard::cpu::Isa;
use core_bitboard::{Checks, Move, Position, Role};

use super::{Worker, when};
use crate::Searchable;
use crate::history::PieceTo;
use crate::threats::Threats;

/// How much a victim's worth outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 24;

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn noisy_score(&self, mv: Move<G>) -> i32 {
        VICTIM_WEIGHT * material_won(self.position(), mv) + self.history.noisy(self.position(), mv)
    }

    /// Starts to load what the quiet moves' scores will need, which is rarely in the nearer caches.
    #[inline(always)]
    pub(super) fn prefetch_quiet_scores(&self) {
        let (turn, earlier) = (self.position().turn(), self.earlier_moves(0));
        self.history.prefetch(turn, earlier);
        self.gains.prefetch(turn, earlier[0]);
    }

    /// Scores the quiet moves of the current node.
    #[inline(always)]
    pub(super) fn quiet_scorer(&mut self, checks: Checks<G>) -> impl Fn(Move<G>) -> i32 {
        let threats = G::threats(self.isa, self.position());
        self.stack.current().threatened = Some(threats.attacked);
        let (context, params, position) = (self.context(0), self.params(), self.position());
        let (history, gains) = (self.history.quiet(position, &context), &*self.gains);
        let killer = self.stack.above(0).killer;
        // While a piece is en prise, most moves lose it.
        let neglect = params.neglect_malus * at_stake(position, &threats);
        #[inline(always)]
        move |mv| {
            let role = position.role_at(mv.from()).unwrap_or(G::Role::KING).index();
            let is_perilous = threats.perilous[role].contains(mv.to());
            let threatens = threats.threatening[role].contains(mv.to()) & !is_perilous;
            let safety = when(threats.en_prise.contains(mv.from()), params.escape_bonus)
                - when(is_perilous, params.peril_malus);
            let [gain, reply_gain] = gains.of(position, mv, context.earlier[0]);
            history.of(mv, PieceTo::of(position, mv))
                + gain * params.gain_weight
                + reply_gain * params.reply_gain_weight
                + G::VALUES[role] * safety
                + when(threatens, params.threat_bonus)
                + when(checks.include(position, mv), params.check_bonus)
                + when(Some(mv) == killer, params.killer_bonus)
                - neglect
        }
    }
}

/// The worth of the mover's best piece that is en prise.
#[inline(always)]
fn at_stake<G: Searchable>(position: &Position<G>, threats: &Threats<G>) -> i32 {
    let mut worth = 0;
    for &role in G::Role::ALL {
        worth =
            worth.max(when(threats.en_prise.meets(position.all(role)), G::VALUES[role.index()]));
    }
    worth
}

/// What a move wins outright.
#[inline(always)]
pub(super) fn material_won<G: Searchable>(position: &Position<G>, mv: Move<G>) -> i32 {
    position.changes(mv).captured().map_or(0, |piece| G::value(piece, mv.to()))
        + mv.promotion().map_or(0, |role| G::VALUES[role.index()])
}
