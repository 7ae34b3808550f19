//! Static exchange evaluation (SEE): who comes out ahead if both sides keep capturing on one square.

use crate::cpu::{Cpu, Isa};
use crate::{Bitboard, Move, Position, Role, Rules, dispatch};

impl<G: Rules> Position<G> {
    /// Static exchange evaluation (SEE): whether a legal move, and the captures that may follow on
    /// its target, gain `at_least` this much. `values` gives each role's worth, by [`Role::index`].
    /// Pins are ignored.
    #[inline]
    pub fn see_ge(&self, mv: Move<G>, at_least: i32, values: &[i32]) -> bool {
        let changes = self.changes(mv);
        if changes.also_placed.is_some() {
            return at_least <= 0;
        }
        let value = |role: G::Role| values[role.index()];
        let (moved, placed) = (changes.lifted.0.role, changes.placed.0.role);
        let victim = changes.captured().map_or(0, |piece| value(piece.role));
        let surplus = victim + value(placed) - value(moved) - at_least;
        if surplus < 0 {
            return false;
        }
        if surplus >= value(placed) || placed == G::Role::KING {
            return true;
        }
        let captured = changes.also_lifted.map_or(Bitboard::EMPTY, |(_, square)| square.bit());
        let occupied = (self.occupied() - mv.from().bit() - captured) | mv.to().bit();
        let shortfall = value(placed) - surplus;
        dispatch!(Cpu::current(), isa => self.holds_square(isa, mv, occupied, shortfall, values))
    }

    /// Plays the recaptures, cheapest piece first. Whoever is to capture is losing the exchange and
    /// would be `swing` ahead after the capture, were it the last.
    #[inline(always)]
    fn holds_square(
        &self,
        isa: impl Isa,
        mv: Move<G>,
        mut occupied: Bitboard<G>,
        mut swing: i32,
        values: &[i32],
    ) -> bool {
        let (board, square) = (&self.board, mv.to());
        let mut losing = !self.turn();
        loop {
            // Found anew each time: as pieces leave, sliders are uncovered, cannons gain and lose
            // screens, and horses' legs are freed.
            let attackers = G::attackers(isa, board, square, losing, occupied) - square.bit();
            let Some(&role) = G::Role::ALL.iter().find(|&&role| attackers.meets(board.all(role)))
            else {
                return losing != self.turn();
            };
            occupied -= (attackers & board.all(role)).only().bit();
            if role == G::Role::KING {
                let barred = G::bars_king(isa, board, square, !losing, occupied - square.bit());
                return barred == (losing != self.turn());
            }
            if swing > values[role.index()] {
                return losing == self.turn();
            }
            swing = values[role.index()] - swing + 1;
            losing = !losing;
        }
    }
}
