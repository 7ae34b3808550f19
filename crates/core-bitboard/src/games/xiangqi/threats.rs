//! What the side to move could force: the small searches by which mainland rules tell a real threat
//! from an empty one.

use super::{Bitboard, Board, Move, Role, Square, home, movegen};
use crate::move_set::Lister;
use crate::{MoveList, Selection};

/// The checks that each side may give on the way to winning material (抽).
const CHECKS_FOR_MATERIAL: u8 = 2;
/// A mate that takes more positions than this to prove counts as no threat.
const MOST_POSITIONS: u32 = 20_000;

/// What a side may do in a skirmish. Captures that have nothing to do with it are left out, or a
/// threat elsewhere on the board would cancel this one.
#[derive(Clone, Copy)]
struct Licence {
    checks: u8,
    /// Its last move was a check, so it may now take anything.
    has_checked: bool,
    /// Pieces that it gets no credit for.
    spared: Bitboard,
    /// Whether a mate counts as a gain for it.
    may_mate: bool,
}

impl Licence {
    const FRESH: Self = Self {
        checks: CHECKS_FOR_MATERIAL,
        has_checked: false,
        spared: Bitboard::EMPTY,
        may_mate: true,
    };
}

impl Board {
    /// Whether this capture is legal and comes out ahead, after recaptures and checks.
    pub(super) fn capture_wins_material(&self, attacker: Square, victim: Square) -> bool {
        self.after_legal_capture(attacker, victim).is_some_and(|next| {
            let ours = Licence { checks: 0, ..Licence::FRESH };
            let theirs =
                Licence { spared: self.turned().hanging() - attacker.bit(), ..Licence::FRESH };
            !next.gains(self.worth(victim), Some(victim), [theirs, ours])
        })
    }

    /// Their pieces that we could win at once, by an exchange on their point.
    fn hanging(&self) -> Bitboard {
        let exchange = Licence { checks: 0, ..Licence::FRESH };
        let wins = |mv: &Move| {
            self.theirs.contains(mv.to())
                && !self.after(*mv).gains(self.worth(mv.to()), Some(mv.to()), [exchange; 2])
        };
        self.moves().into_iter().filter(wins).map(Move::to).collect()
    }

    /// The targets of the quiet checks that win a piece which is not hanging anyway.
    pub(super) fn checks_that_win_material(&self) -> Bitboard {
        let (checks, spared) = (CHECKS_FOR_MATERIAL - 1, self.hanging());
        let ours = Licence { checks, has_checked: true, spared, may_mate: false };
        let theirs = Licence { checks: 0, ..Licence::FRESH };
        let wins = |mv: &Move| {
            let next = self.after(*mv);
            !self.theirs.contains(mv.to())
                && next.in_check()
                && !next.gains(0, None, [theirs, ours])
        };
        self.moves().into_iter().filter(wins).map(Move::to).collect()
    }

    /// Whether the side to move gains `at_least` this much. `licences` has its own first.
    fn gains(&self, at_least: i32, contested: Option<Square>, licences: [Licence; 2]) -> bool {
        let (in_check, [ours, theirs]) = (self.in_check(), licences);
        if !in_check && at_least <= 0 {
            return true;
        }
        let moves = self.moves();
        if moves.is_empty() {
            return !theirs.may_mate && at_least <= 0;
        }
        moves.into_iter().any(|mv| {
            let captures = self.theirs.contains(mv.to());
            let may_capture = captures && (ours.has_checked || contested == Some(mv.to()));
            if !(in_check || may_capture || ours.checks > 0) {
                return false;
            }
            let next = self.after(mv);
            let has_checked = next.in_check() && ours.checks > 0;
            // Cross-checks could go on for ever.
            let is_endless = in_check && !captures && next.in_check() && !has_checked;
            if is_endless {
                return at_least <= 0;
            }
            let ours = Licence { checks: ours.checks - u8::from(has_checked), has_checked, ..ours };
            let gain =
                if captures && !ours.spared.contains(mv.to()) { self.worth(mv.to()) } else { 0 };
            (in_check || may_capture || has_checked)
                && !next.gains(gain - at_least + 1, captures.then_some(mv.to()), [theirs, ours])
        })
    }

    /// Whether the side to move mates with at most this many moves, all of them checks.
    pub(super) fn mates_by_checks(&self, checks: u8) -> bool {
        let mut positions = MOST_POSITIONS;
        (1..=checks).any(|checks| self.mates_within(checks, &mut positions))
    }

    fn mates_within(&self, checks: u8, positions: &mut u32) -> bool {
        if checks == 0 || *positions == 0 {
            return false;
        }
        *positions -= 1;
        self.moves().into_iter().map(|mv| self.after(mv)).filter(Self::in_check).any(|next| {
            next.moves()
                .into_iter()
                .all(|reply| next.after(reply).mates_within(checks - 1, positions))
        })
    }

    /// The rules' own scale: a chariot is two horses or cannons, and the small pieces are alike.
    /// A soldier counts only once it has crossed the river.
    fn worth(&self, victim: Square) -> i32 {
        match self.role_at(victim) {
            Role::Chariot => 18,
            Role::Horse | Role::Cannon => 9,
            Role::Soldier if home(!self.turn).contains(victim) => 0,
            _ => 2,
        }
    }

    fn moves(&self) -> MoveList<super::Xiangqi> {
        let mut list = MoveList::new();
        movegen::generate(
            self,
            self.turn,
            &mut Lister { list: &mut list, selection: Selection::All },
        );
        list
    }

    fn after(&self, mv: Move) -> Self {
        self.shifted(self.role_at(mv.from()), mv.from(), mv.to())
    }

    fn in_check(&self) -> bool {
        self.bars_general(self.king(self.turn), !self.turn, self.theirs, self.occupied())
    }
}
