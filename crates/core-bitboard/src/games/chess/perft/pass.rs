//! What pass counting needs to know about chess. Each board here has been passed: "ours" is the side
//! that replies, and "theirs" the side whose moves are being judged.

use crate::Color;
use crate::cpu::Isa;
use crate::games::chess::attacks::pawn_attacks;
use crate::games::chess::movegen::Generator;
use crate::games::chess::{Bitboard, Board, Chess, Role, Square, castling, forward, lookup, rank};
use crate::move_set::Counter;
use crate::perft::CalmMoves;

/// By role, the squares that their piece cannot leave or enter without perhaps changing a check, a
/// pin, a move of our king, or the right to take en passant.
#[inline(always)]
pub(super) fn king_critical_squares(isa: impl Isa, board: &Board, us: Color) -> [Bitboard; 6] {
    let king = (board.ours & board.all(Role::King)).only();
    let occupied = board.occupied() - king.bit();
    let mut destinations = lookup::king(king) - board.ours;
    let mut any = Bitboard::EMPTY;
    for rook in board.rights.castling() & rank(us, 1) {
        if !lookup::between(king, rook).meets(board.ours) {
            destinations |= castling::path(king, castling::landings(king, rook).king);
            any = rank(us, 1);
        }
    }

    // A slider behind one piece of ours pins it, so for the king itself we look through those.
    let screens =
        (lookup::rook(isa, king, occupied) | lookup::bishop(isa, king, occupied)) & board.ours;
    let mut straight = lookup::rook(isa, king, occupied - screens);
    let mut diagonal = lookup::bishop(isa, king, occupied - screens);
    let (mut knight, mut their_king) = (lookup::knight(king), Bitboard::EMPTY);
    any |= sniper_lines(board, king, occupied, 2);
    for square in destinations {
        straight |= lookup::rook(isa, square, occupied);
        diagonal |= lookup::bishop(isa, square, occupied);
        knight |= lookup::knight(square);
        their_king |= lookup::king(square);
        any |= sniper_lines(board, square, occupied, 1);
    }

    let en_passant =
        pawn_attacks(us, board.ours & board.all(Role::Pawn) & rank(us, 5)).shift(-forward(us));
    let pawn = pawn_attacks(us, destinations | king.bit()) | en_passant;
    [
        pawn | any,
        knight | any,
        diagonal | any,
        straight | any,
        straight | diagonal | any,
        their_king | any,
    ]
}

/// The squares between `target` and each of their sliders that at most `blockers` pieces hold off.
#[inline(always)]
fn sniper_lines(board: &Board, target: Square, occupied: Bitboard, blockers: usize) -> Bitboard {
    let aligned = lookup::rook_rays(target) & board.straight_sliders()
        | lookup::bishop_rays(target) & board.diagonal_sliders();
    let mut lines = Bitboard::EMPTY;
    for sniper in aligned & board.theirs {
        let gap = lookup::between(target, sniper);
        // Our own pieces stay put, and enough of them close the line whatever else moves.
        lines |= gap.when(
            (gap & occupied).len() <= blockers && (gap & occupied & board.ours).len() < blockers,
        );
    }
    lines
}

/// Knights gain or lose nothing: they may land on an empty square and on an enemy alike.
#[inline(always)]
pub(super) fn mobility_change(
    isa: impl Isa,
    board: &Board,
    us: Color,
    calm: &CalmMoves<Chess>,
) -> i64 {
    let generator = Generator::new(isa, board, us, &Counter(0));
    let (straight_pins, diagonal_pins) =
        (generator.masks.straight_pins, generator.masks.diagonal_pins);

    let (pawns, up) = (board.ours & board.all(Role::Pawn), forward(us));
    let pawn_sight =
        pawn_attacks(us, pawns) | pawns.shift(up) | (pawns & rank(us, 2)).shift(2 * up);
    let mut gain = calm.effect_on(
        #[inline(always)]
        |occupied| {
            let (board, mut counter) =
                (Board { theirs: occupied - board.ours, ..*board }, Counter(0));
            Generator { board: &board, ..generator }.pawns(&mut counter);
            counter.0 as usize
        },
        #[inline(always)]
        |_| pawn_sight - board.ours,
    );

    for from in (board.ours & board.straight_sliders()) - diagonal_pins {
        let allowed = if straight_pins.contains(from) { straight_pins } else { Bitboard::ANYWHERE }
            - board.ours;
        let watched = lookup::rook_blockers(from) - board.ours;
        gain += calm.effect_on(
            #[inline(always)]
            |occupied| (lookup::rook(isa, from, occupied) & allowed).len(),
            #[inline(always)]
            |occupied| lookup::rook(isa, from, occupied) & watched,
        );
    }
    for from in (board.ours & board.diagonal_sliders()) - straight_pins {
        let allowed = if diagonal_pins.contains(from) { diagonal_pins } else { Bitboard::ANYWHERE }
            - board.ours;
        let watched = lookup::bishop_blockers(from) - board.ours;
        gain += calm.effect_on(
            #[inline(always)]
            |occupied| (lookup::bishop(isa, from, occupied) & allowed).len(),
            #[inline(always)]
            |occupied| lookup::bishop(isa, from, occupied) & watched,
        );
    }
    gain
}
