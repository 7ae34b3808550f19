//! Static exchange evaluation (SEE): who comes out ahead if both sides keep capturing on one square.

use crate::cpu::{Cpu, Isa};
use crate::{Bitboard, Color, Move, Piece, Position, Role, Rules, Square, dispatch};

impl<G: Rules> Position<G> {
    /// Static exchange evaluation (SEE): whether a legal move, and the captures that may follow on
    /// its target, gain `at_least` this much. `values` gives each role's worth, by [`Role::index`].
    /// Pins count in xiangqi, where they are common, and are ignored in chess.
    pub fn see_ge(&self, mv: Move<G>, at_least: i32, values: &[i32]) -> bool {
        let value = |piece: Piece<G>, _| values[piece.role.index()];
        dispatch!(Cpu::current(), isa => self.see_ge_on(isa, mv, at_least, value))
    }

    /// [`Position::see_ge`], inside [`dispatch!`], with values that may depend on the square.
    #[inline(always)]
    pub fn see_ge_on(
        &self,
        isa: impl Isa,
        mv: Move<G>,
        at_least: i32,
        value: impl Fn(Piece<G>, Square<G>) -> i32,
    ) -> bool {
        let changes = self.changes(mv);
        if changes.also_placed.is_some() {
            return at_least <= 0;
        }
        let value = |piece| value(piece, mv.to());
        let (moved, placed) = (changes.lifted.0, changes.placed.0);
        let surplus = changes.captured().map_or(0, value) + value(placed) - value(moved) - at_least;
        if surplus < 0 {
            return false;
        }
        if surplus >= value(placed) || placed.role == G::Role::KING {
            return true;
        }
        let captured = changes.also_lifted.map_or(Bitboard::EMPTY, |(_, square)| square.bit());
        let occupied = (self.occupied() - mv.from().bit() - captured) | mv.to().bit();
        let shortfall = value(placed) - surplus;
        isa.enter(
            #[inline(always)]
            || self.holds_square(isa, mv.to(), occupied, shortfall, value),
        )
    }

    /// Plays the recaptures, cheapest piece first. Whoever is to capture is losing the exchange and
    /// would be `swing` ahead after the capture, were it the last.
    #[inline(always)]
    fn holds_square(
        &self,
        isa: impl Isa,
        square: Square<G>,
        mut occupied: Bitboard<G>,
        mut swing: i32,
        value: impl Fn(Piece<G>) -> i32,
    ) -> bool {
        let mut losing = !self.turn();
        // Attackers are found anew each time: as pieces leave, sliders are uncovered, cannons gain
        // and lose screens, and horses' legs are freed.
        while let Some((role, from)) = self.least_attacker(isa, square, losing, occupied) {
            occupied -= from.bit();
            if role == G::Role::KING {
                let others = occupied - square.bit();
                let barred = G::bars_king(isa, &self.board, square, !losing, others);
                return barred == (losing != self.turn());
            }
            let stake = value(Piece { color: losing, role });
            if swing > stake {
                return losing == self.turn();
            }
            swing = stake - swing + 1;
            losing = !losing;
        }
        losing != self.turn()
    }

    /// The least valuable piece of `by` that can capture on `square`.
    #[inline(always)]
    fn least_attacker(
        &self,
        isa: impl Isa,
        square: Square<G>,
        by: Color,
        occupied: Bitboard<G>,
    ) -> Option<(G::Role, Square<G>)> {
        let board = &self.board;
        let mut attackers = G::attackers(isa, board, square, by, occupied) - square.bit();
        while !attackers.is_empty() {
            let role = *G::Role::ALL.iter().find(|&&role| attackers.meets(board.all(role)))?;
            let from = (attackers & board.all(role)).only();
            if !G::pin_suspects(board, by).contains(from) {
                return Some((role, from));
            }
            // The board still shows the first victim on `square`, and that one pins nothing.
            let (king, left) = (board.king(by), occupied - from.bit());
            if !G::bars_king(isa, board, king, !by, left)
                || G::attackers(isa, board, king, !by, left) == square.bit()
            {
                return Some((role, from));
            }
            attackers -= from.bit();
        }
        None
    }
}
