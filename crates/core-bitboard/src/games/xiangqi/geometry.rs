//! Attack lookups, and the parts of the board: the tools of an evaluation.
//!
//! They are for hot code. Elsewhere, [`Piece::attacks`](crate::Piece::attacks) is handier.

pub use super::lookup::{
    advisor, behind_screens, between, blockers, chariot, cross, elephant, general, horse,
    horse_origins, soldier_origins,
};
use super::{
    ADVISOR_POINTS, BOARD, Bitboard, ELEPHANT_POINTS, Square, Xiangqi, attacks, on_every_rank,
};
use crate::rules::Mechanics;
use crate::{Attacks, Bitboard as Set, Color};

/// Files a to d, and files f to i.
pub const FLANKS: [Bitboard; 2] = [on_every_rank(0x00f), on_every_rank(0x1e0)];

/// The points on `color`'s side of the river.
#[inline(always)]
pub fn home(color: Color) -> Bitboard {
    let low_word = Set(u64::MAX as u128);
    color.pick(BOARD & low_word, BOARD - low_word)
}

/// The nine points of `color`'s general.
#[inline(always)]
pub fn palace(color: Color) -> Bitboard {
    const RED: u128 = ((0b111 << 3) * (1 + (1 << 9) + (1 << 18))) << Xiangqi::FIRST_BIT;
    Set(color.pick(RED, RED << (7 * 9)))
}

/// The points that any of `soldiers` attacks.
#[inline(always)]
pub fn soldier_attacks(color: Color, soldiers: Bitboard) -> Bitboard {
    let [ahead, left, right] = attacks::soldier_steps(color, soldiers);
    ahead | left | right
}

/// The attacks of `elephants`, which may be of both sides: each side's lie in its [`home`].
#[inline(always)]
pub fn elephant_attacks(elephants: Bitboard, occupied: Bitboard) -> Attacks<Xiangqi> {
    let leaps = |step| Attacks::new(within_homes(within_homes(elephants, step) - occupied, step));
    (leaps(10) + leaps(8) + leaps(-8) + leaps(-10)).among(ELEPHANT_POINTS)
}

/// The same for `advisors`.
#[inline(always)]
pub fn advisor_attacks(advisors: Bitboard) -> Attacks<Xiangqi> {
    let steps = |step| Attacks::new(within_homes(advisors, step));
    (steps(10) + steps(8) + steps(-8) + steps(-10)).among(ADVISOR_POINTS)
}

/// Adds `step` to every index, and drops what crosses the river. What wraps around an edge misses the
/// guards' few points.
#[inline(always)]
fn within_homes(set: Bitboard, step: i8) -> Bitboard {
    let shifted = |word: u64| u128::from(if step > 0 { word << step } else { word >> -step });
    Set(shifted(set.0 as u64) | shifted((set.0 >> 64) as u64) << 64)
}

/// Where a cannon moves, up to and including its screens, and where it could capture behind them.
#[inline(always)]
pub fn cannon(from: Square, occupied: Bitboard) -> [Bitboard; 2] {
    [chariot(from, occupied), behind_screens(from, occupied)]
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_guards_attack_together_what_they_attack_one_by_one() {
        let mut rng = SmallRng::seed_from_u64(1);
        for _ in 0..500 {
            let occupied = Set(rng.random()) & BOARD;
            let (elephants, advisors) = (occupied & ELEPHANT_POINTS, occupied & ADVISOR_POINTS);
            let expected = Attacks::one_by_one(elephants, |from| elephant(from, occupied));
            assert_eq!(elephant_attacks(elephants, occupied), expected);
            assert_eq!(advisor_attacks(advisors), Attacks::one_by_one(advisors, advisor));
        }
    }
}
