//! What a table says of a position.

use std::cmp::Ordering;
use std::fmt;

use crate::perpetual::Offence;
use crate::{Move, Position};

/// The result of best play, for the side to move. The better of two values is the greater.
///
/// A side wins by checkmate, by stalemate, or because the other's only defence is a perpetual
/// check or chase that the Asian rules forbid. Values take no account of the no-capture limit or
/// of earlier positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// The other side wins.
    Loss(Distance),
    /// Neither side can force a win.
    Draw,
    /// The side to move wins.
    Win(Distance),
}

/// How far off a win is. Every mate is nearer than every win by rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance {
    /// Best play never raises it, until a capture.
    ///
    /// - 0: mate is forced.
    /// - An even number: a *trap*, in which each of the loser's moves either commits `offence` or
    ///   lowers the stage.
    /// - An odd number: the winner forces a lower stage, or a capture that keeps the win.
    pub(crate) stage: u16,
    /// To the goal of the stage: odd for the winner, and even for the loser. In a trap, the goal is
    /// the winner's next move that makes a repetition the loser's fault.
    pub(crate) plies: u16,
    pub(crate) offence: Option<Offence>,
}

impl Distance {
    pub(crate) fn mate(plies: u16) -> Self {
        Self::approach(0, plies)
    }

    /// A distance outside the traps.
    pub(crate) fn approach(stage: u16, plies: u16) -> Self {
        Self { stage, plies, offence: None }
    }

    /// The plies to checkmate or stalemate, if the winner is quickest and the loser slowest.
    /// `None` for a win by rule: the loser could put off mate for ever by checks or chases.
    pub fn plies_to_mate(self) -> Option<u16> {
        (self.stage == 0).then_some(self.plies)
    }

    /// The value of a position at this distance.
    pub(crate) fn value(self) -> Value {
        if self.plies % 2 == 1 { Value::Win(self) } else { Value::Loss(self) }
    }
}

impl Value {
    pub(crate) fn distance(self) -> Option<Distance> {
        match self {
            Self::Win(distance) | Self::Loss(distance) => Some(distance),
            Self::Draw => None,
        }
    }

    /// The value of a capture that leads to a position of this value.
    pub(crate) fn before_capture(self) -> Self {
        match self.distance() {
            None => Self::Draw,
            Some(Distance { stage: 0, plies, .. }) => Distance::mate(plies + 1).value(),
            Some(Distance { plies, .. }) => Distance::approach(1, 1 + plies % 2).value(),
        }
    }

    /// The value of a move that leads to a position of this value. A position is worth its best
    /// move, and that defines every entry. `probe` is asked only about the same ending.
    pub(crate) fn before_move(
        self,
        position: &Position,
        mv: Move,
        probe: impl Fn(&Position) -> Option<Self>,
    ) -> Self {
        let Some(next) = self.distance().filter(|_| !position.is_capture(mv)) else {
            return self.before_capture();
        };
        let further = Distance { plies: next.plies + 1, ..next };
        let Some(offence) = next.offence else { return further.value() };

        let in_trap = |later: &Position| {
            probe(later).and_then(Self::distance).is_some_and(|later| later.stage == next.stage)
        };
        let distance = match self {
            Self::Win(_) if offence.is_committed(position, mv) => further,
            Self::Win(_) => Distance::approach(next.stage + 1, 2),
            _ if !offence.keeps_victim(position, mv, in_trap) => {
                Distance::approach(next.stage + 1, 1)
            }
            _ if offence.is_blameless_reply(position, mv) => Distance { plies: 1, ..next },
            _ => further,
        };
        distance.value()
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(ours), Self::Win(theirs)) => theirs.cmp(ours),
            (Self::Loss(ours), Self::Loss(theirs)) => ours.cmp(theirs),
            (Self::Draw, Self::Draw) => Ordering::Equal,
            (Self::Win(_), _) | (_, Self::Loss(_)) => Ordering::Greater,
            (Self::Loss(_), _) | (_, Self::Win(_)) => Ordering::Less,
        }
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (result, Distance { stage, plies, .. }) = match *self {
            Self::Draw => return f.write_str("a draw"),
            Self::Win(distance) => ("a win", distance),
            Self::Loss(distance) => ("a loss", distance),
        };
        match stage {
            0 => write!(f, "{result} in {plies} plies"),
            _ => write!(f, "{result} by rule (stage {stage}, {plies} plies)"),
        }
    }
}
