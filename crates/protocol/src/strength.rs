//! The options that weaken or vary the play.

use core_bitboard::{Position, Rules};
use search::{Limits, Skill};

pub(crate) const DEFAULT_ELO: i64 = 1350;

/// UCCI's degrees of `randomness`, and the temperature that each stands for.
pub(crate) const RANDOMNESS: [&str; 6] = ["none", "tiny", "small", "medium", "large", "huge"];
const TEMPERATURES: [u32; 6] = [0, 3, 8, 16, 32, 64];

#[derive(Clone, Debug)]
pub(crate) struct Strength {
    pub(crate) level: i64,
    /// Whether `elo` counts instead of `level`.
    pub(crate) by_elo: bool,
    pub(crate) elo: i64,
    /// An index into `RANDOMNESS`.
    pub(crate) randomness: usize,
}

impl Default for Strength {
    fn default() -> Self {
        Self { level: Skill::FULL.into(), by_elo: false, elo: DEFAULT_ELO, randomness: 0 }
    }
}

impl Strength {
    pub(crate) fn restrain<G: Rules>(&self, limits: &mut Limits<G>, position: &Position<G>) {
        (limits.temperature, limits.seed) = (TEMPERATURES[self.randomness], rand::random());
        let skill = if self.by_elo {
            Skill::from_elo(self.elo as f64)
        } else {
            Skill::level(self.level as f64)
        };
        skill.restrain(limits, position);
    }
}
