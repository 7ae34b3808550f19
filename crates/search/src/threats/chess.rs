//! The threats of a chess position.

use core_bitboard::chess::{Role, geometry};
use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Chess, Color, Position};

use super::{Attacks, Threats};

#[inline(always)]
pub(crate) fn threats(isa: impl Isa, position: &Position<Chess>) -> Threats<Chess> {
    let (us, them, occupied) = (position.turn(), !position.turn(), position.occupied());
    let (ours, _) = attacks(isa, position, us);
    let (theirs, [by_pawns, by_minors, by_rooks]) = attacks(isa, position, them);
    let [pawns, knights, bishops, rooks, queens, kings] =
        [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King]
            .map(|role| position.all(role));
    let none = Bitboard::EMPTY;

    let undefended = theirs.once - ours.once;
    let by_lesser = (knights | bishops) & by_pawns | rooks & by_minors | queens & by_rooks;
    // A piece attacks the squares that it moves to, so it takes a second attack to defend it there.
    let unbacked = theirs.once - ours.twice;
    let for_minor = unbacked | by_pawns;

    let prey = position.side(them) - kings;
    let loose = prey - theirs.once;
    let (mut leaps, mut diagonals, mut lines, mut for_queen) = (none, none, none, none);
    for target in loose | prey & (rooks | queens) {
        let diagonal = geometry::bishop(isa, target, occupied);
        let straight = geometry::rook(isa, target, occupied);
        leaps |= geometry::knight(target);
        diagonals |= diagonal;
        lines |= straight.when((loose | queens).contains(target));
        for_queen |= (diagonal | straight).when(loose.contains(target));
    }
    let for_pawn = geometry::pawn_attacks(them, (prey - pawns) | loose);

    Threats {
        attacked: theirs.once,
        en_prise: (undefended | by_lesser) & (position.side(us) - kings),
        perilous: [
            undefended,
            for_minor,
            for_minor,
            unbacked | by_minors,
            unbacked | by_rooks,
            none,
            none,
        ],
        threatening: [for_pawn, leaps, diagonals, lines, for_queen, none, none],
    }
}

/// A side's attacks, and those of its pieces up to the pawns, the minors and the rooks.
#[inline(always)]
fn attacks(
    isa: impl Isa,
    position: &Position<Chess>,
    color: Color,
) -> (Attacks<Chess>, [Bitboard<Chess>; 3]) {
    let (own, occupied) = (|role| position.pieces(color, role), position.occupied());
    let by_pawns = geometry::pawn_attacks(color, own(Role::Pawn));
    let mut attacks = Attacks::new(by_pawns);
    for from in own(Role::Knight) {
        attacks.add(geometry::knight(from));
    }
    for from in own(Role::Bishop) {
        attacks.add(geometry::bishop(isa, from, occupied));
    }
    let by_minors = attacks.once;
    for from in own(Role::Rook) {
        attacks.add(geometry::rook(isa, from, occupied));
    }
    let by_rooks = attacks.once;
    for from in own(Role::Queen) {
        attacks.add(geometry::bishop(isa, from, occupied) | geometry::rook(isa, from, occupied));
    }
    attacks.add(geometry::king(position.king(color)));
    (attacks, [by_pawns, by_minors, by_rooks])
}
