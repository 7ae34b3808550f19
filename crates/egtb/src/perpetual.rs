//! The rules on perpetual check and chase, restated for single moves.
//!
//! The rules judge a whole cycle. If every move of one side commits the same [`Offence`], and one
//! move of the other is a blameless reply, then the first side loses the cycle.

use core_bitboard::Color;
use core_bitboard::xiangqi::Role;

use crate::ending::ROLES;
use crate::{Bitboard, Ending, Move, Position};

/// What may not be done with every move, gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Offence {
    Check,
    DirectChase(Victim),
    /// A chase of any kind.
    Chase(Victim),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Victim {
    /// A piece of the role at this place in `ROLES`.
    Role(u8),
    /// The soldier at this place in the order of points, seen from its own side. Soldiers cannot
    /// pass each other in a cycle, so that names one piece throughout, but not in a mirror image.
    Soldier(u8),
}

/// A set of offences, with a bit for each [`Offence::number`].
pub(crate) type Offences = u32;

impl Offence {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let victims = (0..ROLES.len() as u8).map(Victim::Role).chain((0..5).map(Victim::Soldier));
        let chases = victims.clone().map(Self::DirectChase).chain(victims.map(Self::Chase));
        [Self::Check].into_iter().chain(chases)
    }

    /// Those that an ending's table can tell.
    pub(crate) fn in_ending(ending: Ending) -> Offences {
        let names_soldier = |offence: &Self| matches!(offence.victim(), Some(Victim::Soldier(_)));
        let offences = Self::all().filter(|it| ending.tells_soldiers_apart() || !names_soldier(it));
        offences.fold(0, |set, offence| set | offence.bit())
    }

    /// From 1 to 23, as files have it.
    pub(crate) fn number(self) -> u8 {
        match self {
            Self::Check => 1,
            Self::DirectChase(Victim::Role(role)) => 2 + role,
            Self::Chase(Victim::Role(role)) => 8 + role,
            Self::DirectChase(Victim::Soldier(nth)) => 14 + nth,
            Self::Chase(Victim::Soldier(nth)) => 19 + nth,
        }
    }

    pub(crate) fn bit(self) -> Offences {
        1 << self.number()
    }

    /// Those of `offences` that a quiet move commits.
    pub(crate) fn committed(offences: Offences, position: &Position, mv: Move) -> Offences {
        let conduct = Conduct::of(position, mv);
        let committed = Self::all().filter(|offence| {
            offences & offence.bit() != 0 && !offence.victims(position, &conduct).is_empty()
        });
        committed.fold(0, |set, offence| set | offence.bit())
    }

    pub(crate) fn is_committed(self, position: &Position, mv: Move) -> bool {
        !self.victims(position, &Conduct::of(position, mv)).is_empty()
    }

    /// Whether a quiet move makes any cycle through it less grave, for the mover, than this offence.
    pub(crate) fn is_blameless_reply(self, position: &Position, mv: Move) -> bool {
        !position.gives_check(mv)
            && match self {
                Self::Check => true,
                Self::DirectChase(_) => position.chases(mv).direct.is_empty(),
                Self::Chase(_) => Conduct::of(position, mv).chased.is_empty(),
            }
    }

    /// Whether, after the winner's quiet move, the loser can stay `in_trap` only by chasing the
    /// very pieces that it attacks now. It is allowed to chase two advisors, say, by turns.
    pub(crate) fn keeps_victim(
        self,
        position: &Position,
        mv: Move,
        in_trap: impl Fn(&Position) -> bool,
    ) -> bool {
        let pieces = self.targets(position, position.turn());
        if !pieces.has_several() {
            return true;
        }
        let mut attacked = pieces & position.threatened();
        if attacked.contains(mv.from()) {
            attacked ^= mv.from().bit() | mv.to().bit();
        }
        let next = position.after(mv);
        let mut replies = next.legal_moves().into_iter().filter(|&reply| !next.is_capture(reply));
        !attacked.is_empty()
            && replies.all(|reply| {
                !in_trap(&next.after(reply))
                    || attacked.is_subset(self.victims(&next, &Conduct::of(&next, reply)))
            })
    }

    fn victim(self) -> Option<Victim> {
        match self {
            Self::Check => None,
            Self::DirectChase(victim) | Self::Chase(victim) => Some(victim),
        }
    }

    /// The pieces of one side against which it can be committed.
    fn targets(self, position: &Position, color: Color) -> Bitboard {
        match self.victim() {
            None => position.king(color).bit(),
            Some(Victim::Role(role)) => position.pieces(color, ROLES[usize::from(role)]),
            Some(Victim::Soldier(nth)) => {
                let soldiers = position.pieces(color, Role::Soldier).into_iter();
                let seen: Bitboard = soldiers.map(|square| square.seen_by(color)).collect();
                seen.into_iter().nth(nth.into()).map(|at| at.seen_by(color)).into_iter().collect()
            }
        }
    }

    fn victims(self, position: &Position, conduct: &Conduct) -> Bitboard {
        let threatened = match self {
            Self::Check => conduct.checked,
            Self::DirectChase(_) => conduct.directly_chased,
            Self::Chase(_) => conduct.chased,
        };
        if threatened.is_empty() {
            return threatened;
        }
        threatened & self.targets(position, !position.turn())
    }
}

/// Whom a quiet move threatens.
struct Conduct {
    checked: Bitboard,
    directly_chased: Bitboard,
    chased: Bitboard,
}

impl Conduct {
    fn of(position: &Position, mv: Move) -> Self {
        let (checks, chases) = (position.gives_check(mv), position.chases(mv));
        // The rules overlook an indirect chase beside a check, and may beside a direct chase.
        let only_indirect = !checks && chases.direct.is_empty();
        Self {
            checked: if checks { position.king(!position.turn()).bit() } else { Bitboard::EMPTY },
            directly_chased: chases.direct,
            chased: if only_indirect { chases.indirect } else { chases.direct },
        }
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::Coordinates;

    use super::*;

    fn read(position: &Position, text: &str) -> Move {
        position.parse_move(text, Coordinates::Standard).unwrap()
    }

    #[test]
    fn chasing_two_horses_by_turns_is_no_trap() {
        let start = Position::from_fen("4k4/9/9/9/9/1r7/9/9/9/1N1K3N1 w").unwrap();
        let (chase, flight) = (Offence::DirectChase(Victim::Role(1)), read(&start, "b0a2"));
        let fled = start.after(flight);
        for (reply, is_same_victim) in [("b4a4", true), ("b4h4", false)] {
            let reply = read(&fled, reply);
            assert!(chase.is_committed(&fled, reply));
            let in_trap = |later: &Position| *later == fled.after(reply);
            assert_eq!(chase.keeps_victim(&start, flight, in_trap), is_same_victim);
        }
    }

    #[test]
    fn a_fork_chases_each_of_two_soldiers() {
        let offences = [0, 1].map(|nth| Offence::DirectChase(Victim::Soldier(nth)));
        let start = Position::from_fen("4k4/9/9/9/9/2p1p4/9/9/1N3N3/3K5 w").unwrap();
        let committed = |text| offences.map(|it| it.is_committed(&start, read(&start, text)));
        assert_eq!(committed("b1d2"), [true, true]);
        assert_eq!(committed("b1a3"), [true, false]);
        assert_eq!(committed("f1g3"), [false, true]);
    }

    #[test]
    fn a_chase_excuses_a_chase_but_no_check() {
        let start = Position::from_fen("4k4/9/9/1n7/9/9/9/9/R8/3K5 w").unwrap();
        let chariot = Victim::Role(0);
        let offences = [Offence::Check, Offence::DirectChase(chariot), Offence::Chase(chariot)];
        let blameless = |text| offences.map(|it| it.is_blameless_reply(&start, read(&start, text)));
        assert_eq!(blameless("a1a2"), [true; 3]);
        assert_eq!(blameless("a1b1"), [true, false, false]);
        assert_eq!(blameless("a1e1"), [false; 3]);
    }
}
