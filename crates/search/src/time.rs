//! How much of the clock one move may take.

use std::time::Duration;

use core_bitboard::Rules;

use crate::{Clock, Limits};

/// In sudden death, plan for this many more moves at the start of a game, and for one fewer with
/// every second move. Games are mostly decided before they are long.
const FIRST_HORIZON: u32 = 36;
/// The horizon shrinks no further than this: with an increment, and without.
const LAST_HORIZONS: (u32, u32) = (16, 26);
/// Keep the overhead of this many moves out of the plan, so that a long game does not drain it.
const OVERHEADS_IN_RESERVE: u32 = 8;
/// Kept on the clock, since a busy machine can hold a thread up for this long. A shorter clock that
/// will be refilled keeps half of itself, and saves part of each increment until it has twice this.
const RESERVE: Duration = Duration::from_millis(150);
/// Longer times are cut to this, so that no arithmetic on them overflows.
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    /// Start no iteration after this, as scaled by [`Budget::is_spent`].
    soft: Option<Duration>,
    /// Abandon the iteration at this time.
    pub(crate) hard: Option<Duration>,
    /// Start no tablebase probe after this.
    pub(crate) probing: Option<Duration>,
}

/// How sure the search is of its move, after an iteration.
pub(crate) struct Confidence {
    /// The share of all nodes that went to the best move.
    pub(crate) effort: f64,
    /// How many iterations in a row have had this best move.
    pub(crate) stable_iterations: u32,
    /// How often the best move has changed within the last iterations.
    pub(crate) changes: f64,
    /// How far the score has fallen since the iteration before.
    pub(crate) drop_since_iteration: i32,
    /// How far it has fallen since our previous move.
    pub(crate) drop_since_move: i32,
}

impl Budget {
    pub(crate) fn new<G: Rules>(limits: &Limits<G>, move_number: u32) -> Self {
        let overhead = limits.overhead.min(LONGEST);
        let mut budget = limits.clock.map_or_else(Self::default, |clock| {
            Self::for_clock(clock, overhead, limits.may_ponder, move_number)
        });
        if let Some(time) = limits.move_time {
            let time = time.saturating_sub(overhead).max(time / 2);
            budget.hard = Some(budget.hard.map_or(time, |hard| hard.min(time)));
        }
        Self { probing: budget.hard.map(|hard| hard * 3 / 4), ..budget }
    }

    fn for_clock(clock: Clock, overhead: Duration, may_ponder: bool, move_number: u32) -> Self {
        let (remaining, increment) = (clock.remaining.min(LONGEST), clock.increment.min(LONGEST));
        let is_refilled = !increment.is_zero() || clock.moves_to_go.is_some();
        let reserve = if is_refilled { RESERVE.min(remaining / 2) } else { RESERVE };
        // Reserves shorten the thinking, but never leave none.
        let spendable = remaining.saturating_sub(reserve + overhead).max(remaining / 32);
        let plannable =
            spendable.saturating_sub(overhead * OVERHEADS_IN_RESERVE).max(spendable / 3);
        let least = if increment.is_zero() { LAST_HORIZONS.1 } else { LAST_HORIZONS.0 };
        let horizon = FIRST_HORIZON.saturating_sub(move_number / 2).max(least);
        let moves = clock.moves_to_go.map_or(horizon, |moves| moves.clamp(1, FIRST_HORIZON) + 1);
        let comfort = remaining.div_duration_f64(2 * RESERVE).min(1.0);

        let share = plannable / moves + increment.mul_f64(0.75 * comfort);
        let share = if may_ponder { share * 5 / 4 } else { share };
        // The moves that are left before the next time control must not go hungry.
        let most = if clock.moves_to_go.is_some() { 4 } else { 12 };
        let hard = (share * most).min(spendable * 3 / 4);
        Self { soft: Some((share * 4 / 5).min(hard / 2)), hard: Some(hard), probing: None }
    }

    pub(crate) fn is_planned(&self) -> bool {
        self.soft.is_some()
    }

    /// Whether to move now. A move that took most nodes, has long been best and keeps its score
    /// needs less time than the plan gave it.
    pub(crate) fn is_spent(&self, elapsed: Duration, confidence: Option<Confidence>) -> bool {
        let scale = confidence.map_or(1.0, |sure| {
            let effort = 2.15 - 1.5 * sure.effort;
            let stability = 1.15 - 0.04 * f64::from(sure.stable_iterations.min(8));
            let turmoil = 1.0 + 0.2 * sure.changes.min(4.0);
            let drop =
                2 * sure.drop_since_iteration.clamp(-15, 50) + sure.drop_since_move.clamp(-30, 80);
            effort * stability * turmoil * (1.0 + f64::from(drop) / 300.0)
        });
        self.soft.is_some_and(|soft| elapsed >= soft.mul_f64(scale))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn budget(remaining: u64, increment: u64, moves_to_go: Option<u32>, overhead: u64) -> Budget {
        let [remaining, increment, overhead] =
            [remaining, increment, overhead].map(Duration::from_millis);
        Budget::for_clock(Clock { remaining, increment, moves_to_go }, overhead, true, 30)
    }

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for remaining in [0, 1, 9, 50, 600, 60_000, u64::MAX] {
            for increment in [0, 30, 60_000, u64::MAX] {
                for moves_to_go in [None, Some(0), Some(1), Some(40), Some(u32::MAX)] {
                    let plan = budget(remaining, increment, moves_to_go, 10);
                    assert!(plan.hard.unwrap() <= Duration::from_millis(remaining).mul_f64(0.75));
                    assert!(plan.soft <= plan.hard);
                }
            }
        }
    }

    #[test]
    fn a_low_clock_is_built_up_again() {
        for remaining in [10, 50, 150] {
            assert!(budget(remaining, 10, None, 10).soft.unwrap() <= Duration::from_millis(5));
        }
    }

    #[test]
    fn a_long_game_without_increment_keeps_the_reserve() {
        let mut clock = Clock {
            remaining: Duration::from_secs(1),
            increment: Duration::ZERO,
            moves_to_go: None,
        };
        for move_number in 1..300 {
            let plan = Budget::for_clock(clock, Duration::from_millis(10), false, move_number);
            clock.remaining -= plan.soft.unwrap();
        }
        assert!(clock.remaining >= RESERVE, "{:?}", clock.remaining);
    }

    #[test]
    fn a_low_clock_still_uses_its_increment() {
        let plan = budget(140, 100, None, 10);
        assert!(
            plan.soft >= Some(Duration::from_millis(20))
                && plan.hard <= Some(Duration::from_millis(50))
        );
    }

    #[test]
    fn a_hard_move_may_take_much_of_the_clock() {
        assert!(budget(10_000, 100, None, 10).hard > Some(Duration::from_secs(5)));
    }

    #[test]
    fn a_large_overhead_leaves_time_to_think() {
        assert!(budget(600, 0, None, 100).soft.unwrap() >= Duration::from_millis(4));
    }
}
