//! The options that weaken or vary the play.

use core_bitboard::{Position, Rules};
use search::{Limits, Skill};

/// The chess ratings of some levels. `docs/levels.md` says how they were measured.
pub(crate) const RATINGS: [(f64, i64); 6] =
    [(-4.0, 600), (0.0, 1000), (4.0, 1450), (6.0, 1750), (8.0, 2150), (12.0, 2500)];
pub(crate) const DEFAULT_ELO: i64 = 1350;

/// UCCI's degrees of `randomness`, and the whim that each stands for.
pub(crate) const RANDOMNESS: [&str; 6] = ["none", "tiny", "small", "medium", "large", "huge"];
const WHIMS: [u32; 6] = [0, 3, 8, 16, 32, 64];

#[derive(Clone, Debug)]
pub(crate) struct Strength {
    pub(crate) level: u32,
    /// Whether `elo` counts instead of `level`.
    pub(crate) by_elo: bool,
    pub(crate) elo: i64,
    /// An index into `RANDOMNESS`.
    pub(crate) randomness: usize,
}

impl Default for Strength {
    fn default() -> Self {
        Self { level: Skill::FULL, by_elo: false, elo: DEFAULT_ELO, randomness: 0 }
    }
}

impl Strength {
    pub(crate) fn restrain<G: Rules>(&self, limits: &mut Limits<G>, position: &Position<G>) {
        (limits.whim, limits.seed) = (WHIMS[self.randomness], rand::random());
        let level = if self.by_elo { level_rated(self.elo) } else { self.level.into() };
        Skill::level(level).restrain(limits, position);
    }
}

fn level_rated(elo: i64) -> f64 {
    let above = RATINGS.partition_point(|&(_, rating)| rating < elo).clamp(1, RATINGS.len() - 1);
    let ((low, low_elo), (high, high_elo)) = (RATINGS[above - 1], RATINGS[above]);
    low + (high - low) * (elo - low_elo) as f64 / (high_elo - low_elo) as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_map_onto_the_ladder() {
        for (level, elo) in RATINGS {
            assert_eq!(level_rated(elo), level);
        }
        assert_eq!(level_rated(RATINGS[1].1.midpoint(RATINGS[2].1)), 2.0);
    }
}
