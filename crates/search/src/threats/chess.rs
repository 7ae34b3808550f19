//! The threats of a chess position.

use core_bitboard::chess::Role;
use core_bitboard::chess::geometry::{self, Fill};
use core_bitboard::cpu::Isa;
use core_bitboard::{Attacks, Bitboard, Chess, Color, Position};

use super::Threats;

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
    let (for_minors, for_rooks) = (loose | prey & (rooks | queens), loose | prey & queens);
    let leaps = Fill::leaps(isa, for_minors).all().once;
    let slides = Fill::slides(isa, for_minors, for_rooks, occupied);
    let (diagonals, lines) = (slides.diagonal().once, slides.straight().once);
    let for_queen = Fill::slides(isa, loose, loose, occupied).all().once;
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
    let lesser = Fill::slides(isa, own(Role::Bishop), own(Role::Rook), occupied);
    let queens = Fill::slides(isa, own(Role::Queen), own(Role::Queen), occupied);
    let by_minors =
        Attacks::new(by_pawns) + Fill::leaps(isa, own(Role::Knight)).all() + lesser.diagonal();
    let by_rooks = by_minors + lesser.straight();
    let by_all = by_rooks + queens.all() + Attacks::new(geometry::king(position.king(color)));
    (by_all, [by_pawns, by_minors.once, by_rooks.once])
}
