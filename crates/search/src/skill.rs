//! Playing below full strength, with the two faults that people have: a short sight, and a
//! judgement that is a little off on every move.

use std::ops::RangeInclusive;

use core_bitboard::{Position, Role, Rules};
use rand::{Rng, RngExt};

use crate::Limits;
use crate::score::{self, MAX_EVAL, Value, Window};

/// What level 0 may search, and the factor for each level above.
const NODES: (f64, f64) = (30.0, 1.45);
/// Level 0's [`Limits::temperature`], and the factor for each level above.
const TEMPERATURE: (f64, f64) = (170.0, 0.85);
/// Level 0 still beats beginners, so the scale goes on below it.
const WEAKEST: f64 = -4.0;
/// Enough to mate a bare king. Nobody enjoys an opponent who cannot finish.
const NODES_TO_FINISH: u64 = 5000;

/// The chess ratings of some levels. `docs/levels.md` says how they were measured.
const RATINGS: [(f64, f64); 6] =
    [(WEAKEST, 600.0), (0.0, 1000.0), (4.0, 1600.0), (6.0, 1950.0), (8.0, 2250.0), (11.0, 2500.0)];

/// A level of play, up to [`Skill::FULL`].
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Skill(f64);

impl Skill {
    /// The level that holds nothing back.
    pub const FULL: u32 = 20;

    /// The chess ratings that have been measured.
    pub const ELO: RangeInclusive<i64> = RATINGS[0].1 as i64..=RATINGS[RATINGS.len() - 1].1 as i64;

    /// The level that has this rating in chess.
    pub fn from_elo(elo: impl Into<f64>) -> Self {
        let elo = elo.into();
        let above =
            RATINGS.partition_point(|&(_, rating)| rating < elo).clamp(1, RATINGS.len() - 1);
        let ((low, low_elo), (high, high_elo)) = (RATINGS[above - 1], RATINGS[above]);
        Self::level(low + (high - low) * (elo - low_elo) / (high_elo - low_elo))
    }

    /// A level, which may lie between two whole ones, or as far as -4 for beginners.
    pub fn level(level: impl Into<f64>) -> Self {
        Self(level.into().max(WEAKEST))
    }

    /// Tightens the limits of a search of this position.
    pub fn restrain<G: Rules>(self, limits: &mut Limits<G>, position: &Position<G>) {
        if self.0 >= f64::from(Self::FULL) {
            return;
        }
        let [mut nodes, temperature] =
            [NODES, TEMPERATURE].map(|(first, factor)| (first * factor.powf(self.0)) as u64);
        if (position.side(!position.turn()) - position.all(G::Role::KING)).is_empty() {
            (nodes, limits.temperature) = (nodes.max(NODES_TO_FINISH), 0);
        } else {
            limits.temperature = limits.temperature.max(temperature as u32);
        }
        limits.nodes = Some(limits.nodes.map_or(nodes, |given| given.min(nodes)));
    }
}

/// Noise on a root move: how much better it looks than it is, throughout one search. It cannot hide a mate.
#[derive(Clone, Copy, Default)]
pub(crate) struct Noise(Value);

impl Noise {
    /// With Gumbel noise, each `size` that a move is worse by makes it e times less likely to win.
    pub(crate) fn draw(size: u32, rng: &mut impl Rng) -> Self {
        let noise = -(-rng.random_range(1e-9..1.0_f64).ln()).ln();
        Self((f64::from(size.min(1000)) * noise.min(7.0)) as Value)
    }

    pub(crate) fn apparent(self, score: Value) -> Value {
        if score::is_decisive(score) { score } else { (score + self.0).clamp(-MAX_EVAL, MAX_EVAL) }
    }

    pub(crate) fn real(self, score: Value) -> Value {
        Self(-self.0).apparent(score)
    }

    pub(crate) fn real_window(self, window: Window) -> Window {
        let alpha = self.real(window.alpha);
        Window { alpha, beta: self.real(window.beta).max(alpha + 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_map_onto_the_levels() {
        for (level, elo) in RATINGS {
            assert_eq!(Skill::from_elo(elo), Skill(level));
        }
        assert_eq!(Skill::from_elo(1300), Skill(2.0));
        assert_eq!(Skill::from_elo(0), Skill(WEAKEST));
    }
}
