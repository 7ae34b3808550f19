//! The scores by which moves are ordered. A quiet move's is in proportion to the log-odds that it
//! cuts off, so that pruning and reductions can use it too.

use core_bitboard::cpu::Isa;
use core_bitboard::{Checks, Move, Position, Role};

use super::{Worker, when};
use crate::Searchable;
use crate::tables::PieceTo;
use crate::threats::Threats;

/// How much a victim's worth outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 24;

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn noisy_score(&self, mv: Move<G>) -> i32 {
        VICTIM_WEIGHT * material_won(self.position(), mv) + self.history.noisy(self.position(), mv)
    }

    /// Tells the score of each quiet move of the current node, and whether it checks.
    #[inline(always)]
    pub(super) fn quiet_scorer<'s>(
        &'s self,
        threats: &'s Threats<G>,
        checks: &'s Checks<G>,
    ) -> impl Fn(Move<G>) -> (i32, bool) {
        let (params, position, earlier) = (self.params(), self.position(), self.earlier_moves(0));
        let history = self.history.quiet(position.turn(), &threats.attacked, earlier);
        let gains = self.gains.after(position.turn(), earlier[0]);
        let killer = self.stack.above(0).killer;
        // While a piece is en prise, most moves lose it.
        let neglect = params.neglect_malus * at_stake(position, threats);
        #[inline(always)]
        move |mv| {
            let role = position.moved_role_index(mv);
            let is_perilous = threats.perilous[role].contains(mv.to());
            let threatens = threats.threatening[role].contains(mv.to()) & !is_perilous;
            let safety = when(threats.en_prise.contains(mv.from()), params.escape_bonus)
                - when(is_perilous, params.peril_malus);
            let piece_to = PieceTo::of(position, mv);
            let [gain, reply_gain] = gains(mv, piece_to);
            let score = history.of(mv, piece_to)
                + gain * params.gain_weight
                + reply_gain * params.reply_gain_weight
                + G::VALUES[role] * safety
                + when(threatens, params.threat_bonus)
                + when(Some(mv) == killer, params.killer_bonus)
                - neglect;
            let is_check = checks.include(position, mv);
            (score + when(is_check, params.check_bonus), is_check)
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
