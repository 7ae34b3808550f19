//! What pass counting needs to know about xiangqi. Each board here has been passed: "ours" is the
//! side that replies, and "theirs" the side whose moves are being judged.

use crate::Color;
use crate::games::xiangqi::attacks::{LegalityMasks, reach};
use crate::games::xiangqi::{Bitboard, Board, Role, Square, Xiangqi, home, lookup};
use crate::perft::CalmMoves;

/// By role, the points that their piece cannot leave or enter without perhaps changing a check, a
/// restraint on one of our pieces, or a step of our general.
#[inline(always)]
pub(super) fn king_critical_squares(board: &Board, us: Color) -> [Bitboard; 7] {
    let general = (board.ours & board.all(Role::General) & home(us)).only();
    let occupied = board.occupied() - general.bit();

    // The general's own lines restrain our pieces while one piece too many stands on them.
    let open = lookup::chariot(general, occupied);
    let mut chariot = beyond(general, occupied, open & board.ours);
    let mut cannon = beyond(general, occupied, open | lookup::behind_screens(general, occupied));
    let (mut soldier, mut horse) =
        (lookup::soldier_origins(!us, general), lookup::horse_origins(general, Bitboard::EMPTY));
    let mut any = blocking_points(board, general, occupied, 1);
    for step in (lookup::general(general) & home(us)) - board.ours {
        chariot |= lookup::chariot(step, occupied);
        cannon |= lookup::behind_screens(step, occupied);
        soldier |= lookup::soldier_origins(!us, step);
        horse |= lookup::horse_origins(step, occupied & board.ours);
        any |= blocking_points(board, step, occupied, 0);
    }
    [soldier | any, any, any, horse | any, cannon | any, chariot | any, chariot | any]
}

/// The rays from a point, carried on past the pieces that `seen` has, to the next ones.
#[inline(always)]
fn beyond(from: Square, occupied: Bitboard, seen: Bitboard) -> Bitboard {
    lookup::chariot(from, occupied - seen)
}

/// Where a piece that comes or goes changes what their line pieces and horses do to `target`. A line
/// matters while it is within `slack` pieces of attacking.
#[inline(always)]
fn blocking_points(board: &Board, target: Square, occupied: Bitboard, slack: usize) -> Bitboard {
    let mut points = Bitboard::EMPTY;
    for sniper in lookup::cross(target) & board.line_pieces() & board.theirs {
        let gap = lookup::between(target, sniper);
        let (screens, limit) =
            (gap & occupied, slack + usize::from(board.all(Role::Cannon).contains(sniper)));
        points |= gap.when(screens.len() <= limit) | screens.when(screens.len() == limit + 1);
    }
    for horse in
        lookup::horse_origins(target, Bitboard::EMPTY) & board.all(Role::Horse) & board.theirs
    {
        points |= lookup::horse_leg(horse, target);
    }
    points
}

/// Soldiers and advisors gain or lose nothing: they may land on an empty point and on an enemy alike.
#[inline(always)]
pub(super) fn mobility_change(board: &Board, us: Color, calm: &CalmMoves<Xiangqi>) -> i64 {
    let general = (board.ours & board.all(Role::General) & home(us)).only();
    let common = board.legality_masks(us, general, Bitboard::EMPTY);
    effects(board, us, Role::Chariot, general, &common, calm)
        + effects(board, us, Role::Cannon, general, &common, calm)
        + effects(board, us, Role::Horse, general, &common, calm)
        + effects(board, us, Role::Elephant, general, &common, calm)
}

#[inline(always)]
fn effects(
    board: &Board,
    us: Color,
    role: Role,
    general: Square,
    common: &LegalityMasks,
    calm: &CalmMoves<Xiangqi>,
) -> i64 {
    let mut gain = 0;
    for from in board.ours & board.all(role) {
        let safe = if common.bound.contains(from) {
            board.legality_masks(us, general, from.bit()).safe
        } else {
            common.safe
        };
        let allowed = safe - board.ours;
        gain += calm.effect_on(
            #[inline(always)]
            |occupied| (reach(us, role, from, occupied) & allowed).len(),
            #[inline(always)]
            |occupied| sight(role, from, occupied) - board.ours,
        );
    }
    gain
}

/// The points on which a piece's reach depends.
#[inline(always)]
fn sight(role: Role, from: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Chariot => lookup::chariot(from, occupied),
        Role::Cannon => lookup::chariot(from, occupied) | lookup::behind_screens(from, occupied),
        Role::Horse => lookup::horse_legs(from),
        Role::Elephant => lookup::elephant_eyes(from),
        Role::Soldier | Role::Advisor | Role::General => Bitboard::EMPTY,
    }
}
