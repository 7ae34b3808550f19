//! Which pieces a single move chases.

use super::attacks::reach;
use super::{Bitboard, Board, Move, Role, Square, Xiangqi, home};
use crate::Position;

/// The enemy pieces that a move newly threatens to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chases {
    /// Those that the threatening piece did not even attack before.
    pub direct: Bitboard,
    /// Those that it did: they lost their protection, say, or the attacker was unpinned.
    pub indirect: Bitboard,
}

impl Position<Xiangqi> {
    /// What a legal move that captures nothing chases under the Asian rules, whatever the position's
    /// own rule set.
    ///
    /// ```
    /// use core_bitboard::{Coordinates, Position, Square, Xiangqi};
    ///
    /// let position: Position<Xiangqi> = "3k5/9/9/1c7/9/9/9/9/9/R3K4 w".parse()?;
    /// let chases = position.chases(position.parse_move("a0b0", Coordinates::Standard)?);
    /// assert_eq!((chases.direct, chases.indirect.len()), (Square::B6.bit(), 0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn chases(&self, mv: Move) -> Chases {
        chases(&self.board, mv.from(), mv.to())
    }
}

/// The chases of the side to move in `before`, by a move that captures nothing.
pub(super) fn chases(before: &Board, from: Square, to: Square) -> Chases {
    // A threat is what the mover could do if it were to move again.
    let after = before.shifted(before.role_at(from), from, to).turned();
    let mut chases = Chases { direct: Bitboard::EMPTY, indirect: Bitboard::EMPTY };
    // Generals and soldiers may chase for ever.
    for attacker in after.ours - after.all(Role::General) - after.all(Role::Soldier) {
        let was_on = if attacker == to { from } else { attacker };
        for victim in after.prey(attacker) {
            if !after.threatens(attacker, victim) {
                continue;
            }
            if !before.prey(was_on).contains(victim) {
                chases.direct |= victim.bit();
            } else if !before.threatens(was_on, victim) {
                chases.indirect |= victim.bit();
            }
        }
    }
    chases
}

impl Board {
    /// What our piece attacks, except the general and soldiers that have not crossed the river.
    pub(super) fn prey(&self, attacker: Square) -> Bitboard {
        let exempt = self.all(Role::General) | self.all(Role::Soldier) & home(!self.turn);
        reach(self.turn, self.role_at(attacker), attacker, self.occupied()) & (self.theirs - exempt)
    }

    /// Whether our attack on `victim` really threatens to win something.
    fn threatens(&self, attacker: Square, victim: Square) -> bool {
        let Some(taken) = self.after_legal_capture(attacker, victim) else {
            return false;
        };
        let (attacker_role, victim_role) = (self.role_at(attacker), self.role_at(victim));
        if class(victim_role) > class(attacker_role) {
            return true;
        }
        let mut defenders = taken.attackers(victim, taken.turn, taken.occupied()).into_iter();
        !self.offers_exchange(attacker, victim)
            && defenders.all(|from| taken.after_legal_capture(from, victim).is_none())
    }

    /// Whether the victim is of the attacker's kind, and could legally take first.
    pub(super) fn offers_exchange(&self, attacker: Square, victim: Square) -> bool {
        let role = self.role_at(victim);
        self.role_at(attacker) == role
            && reach(!self.turn, role, victim, self.occupied()).contains(attacker)
            && self.turned().after_legal_capture(victim, attacker).is_some()
    }

    /// The board after our piece takes one that it attacks, unless that exposes our general.
    pub(super) fn after_legal_capture(&self, from: Square, to: Square) -> Option<Self> {
        let next = self.shifted(self.role_at(from), from, to);
        let exposed =
            next.bars_general(next.king(self.turn), next.turn, next.ours, next.occupied());
        (!exposed).then_some(next)
    }
}

/// Protection is no excuse for chasing a piece of a higher class.
fn class(role: Role) -> u8 {
    match role {
        Role::Chariot => 2,
        Role::Horse | Role::Cannon => 1,
        Role::Soldier | Role::Elephant | Role::Advisor | Role::General => 0,
    }
}
