//! Tries a move rule by rule, to name the one that it breaks.

use super::{Move, Role, Square, Xiangqi, home, lookup};
use crate::violation::{Breach, unless_blocked};
use crate::{Offence, Position};

pub(super) fn attempt(
    position: &Position<Xiangqi>,
    role: Role,
    from: Square,
    to: Square,
) -> Result<Move, Breach<Xiangqi>> {
    let (us, occupied) = (position.turn(), position.occupied());
    let advances = to.seen_by(us).rank() > from.seen_by(us).rank();
    let may_stand = role.can_reach(to.file(), to.seen_by(us).rank());
    let screens = lookup::between(from, to) & occupied;
    let require = |holds: bool, offence: Offence| holds.then_some(()).ok_or((offence, to));
    match (role, from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank())) {
        (Role::Soldier, 0, 1) => require(advances, Offence::Backwards),
        (Role::Soldier, 1, 0) => require(!home(us).contains(from), Offence::SidewaysBeforeRiver),
        (Role::Elephant, 2, 2) => {
            let eye = Square::from_index(from.index().midpoint(to.index()));
            require(may_stand, Offence::ElephantRiver)?;
            unless_blocked(from, eye.bit() & occupied, Offence::ElephantEye)
        }
        (Role::Advisor, 1, 1) | (Role::General, 0, 1) | (Role::General, 1, 0) => {
            require(may_stand, Offence::Palace)
        }
        (Role::Horse, 1, 2) | (Role::Horse, 2, 1) => {
            unless_blocked(from, lookup::horse_leg(from, to) & occupied, Offence::HorseLeg)
        }
        (Role::Chariot, 0, 1..) | (Role::Chariot, 1.., 0) => {
            unless_blocked(from, screens, Offence::Blocked)
        }
        (Role::Cannon, 0, 1..) | (Role::Cannon, 1.., 0) if !occupied.contains(to) => {
            unless_blocked(from, screens, Offence::JumpWithoutCapture)
        }
        (Role::Cannon, 0, 1..) | (Role::Cannon, 1.., 0) => {
            require(!position.side(us).contains(to), Offence::OwnPiece)?;
            require(!screens.is_empty(), Offence::NoScreen)?;
            require(!screens.has_several(), Offence::TwoScreens)
        }
        _ => Err((Offence::WrongWay, to)),
    }?;
    Ok(Move::new(from, to, 0))
}
