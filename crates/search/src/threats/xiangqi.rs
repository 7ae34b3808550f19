//! The threats of a xiangqi position.

use core_bitboard::xiangqi::{Role, geometry};
use core_bitboard::{Attacks, Bitboard, Color, Position, Xiangqi};

use super::Threats;

#[inline(always)]
pub(crate) fn threats(position: &Position<Xiangqi>) -> Threats<Xiangqi> {
    let (us, them, occupied) = (position.turn(), !position.turn(), position.occupied());
    let guards = geometry::elephant_attacks(position.all(Role::Elephant), occupied)
        + geometry::advisor_attacks(position.all(Role::Advisor));
    let (ours, _) = attacks(position, us, guards);
    let (theirs, [by_cheap, by_minors]) = attacks(position, them, guards);
    let minors = position.all(Role::Horse) | position.all(Role::Cannon);
    let (chariots, none) = (position.all(Role::Chariot), Bitboard::EMPTY);

    let undefended = theirs.once - ours.once;
    let by_lesser = minors & by_cheap | chariots & by_minors;
    // Most pieces attack the points that they move to, so it takes a second attack to defend them
    // there. A cannon does not.
    let unbacked = theirs.once - ours.twice;

    // Threats to soldiers and guards say too little to be worth finding.
    let prey = position.side(them) & (minors | chariots);
    let loose = prey - theirs.once;
    let (mut leaps, mut screened, mut lines) = (none, none, none);
    for target in loose | prey & chariots {
        let [open, behind_screens] = geometry::cannon(target, occupied);
        leaps |= geometry::horse_origins(target, occupied);
        screened |= behind_screens;
        lines |= open.when(loose.contains(target));
    }
    let mut for_soldier = none;
    for target in prey {
        for_soldier |= geometry::soldier_origins(us, target);
    }

    Threats {
        attacked: theirs.once,
        en_prise: (undefended | by_lesser) & (position.side(us) - position.all(Role::General)),
        perilous: [
            unbacked,
            unbacked,
            unbacked,
            unbacked | by_cheap,
            undefended | by_cheap,
            unbacked | by_minors,
            none,
        ],
        threatening: [for_soldier, none, none, leaps, screened, lines, none],
    }
}

/// A side's attacks, those of its soldiers and guards, and those of all that is less than a chariot.
/// `guards` has the attacks of both sides' elephants and advisors.
#[inline(always)]
fn attacks(
    position: &Position<Xiangqi>,
    color: Color,
    guards: Attacks<Xiangqi>,
) -> (Attacks<Xiangqi>, [Bitboard<Xiangqi>; 2]) {
    let (own, occupied) = (|role| position.pieces(color, role), position.occupied());
    let mut attacks = Attacks::new(geometry::soldier_attacks(color, own(Role::Soldier)));
    attacks += guards.among(geometry::home(color));
    let by_cheap = attacks.once;
    for from in own(Role::Horse) {
        attacks += Attacks::new(geometry::horse(from, occupied));
    }
    for from in own(Role::Cannon) {
        attacks += Attacks::new(geometry::behind_screens(from, occupied));
    }
    let by_minors = attacks.once;
    for from in own(Role::Chariot) {
        attacks += Attacks::new(geometry::chariot(from, occupied));
    }
    attacks += Attacks::new(geometry::general(position.king(color)));
    (attacks, [by_cheap, by_minors])
}
