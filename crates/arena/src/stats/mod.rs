//! What the results of a match say about strength.

mod laplacian;
mod ratings;
mod sprt;

use std::f64::consts::{LN_10, SQRT_2};

use core_bitboard::Color;

pub use ratings::{Rating, RatingList};
pub use sprt::{Hypothesis, Scale, Sprt};

/// The half-width of a 95% interval, in standard deviations.
const Z_95: f64 = 1.959_963_984_540_054;
/// Normalised Elo for a score one standard deviation above a half.
const NELO_PER_DEVIATION: f64 = 800.0 / LN_10;

/// How a game ended for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Points {
    Loss,
    Draw,
    Win,
}

impl Points {
    /// What a game with this winner, or with none, gave `player`.
    pub fn of(player: Color, winner: Option<Color>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == player { Self::Win } else { Self::Loss })
    }
}

impl std::ops::Not for Points {
    type Output = Self;

    /// The same game, for the opponent.
    fn not(self) -> Self {
        [Self::Win, Self::Draw, Self::Loss][self as usize]
    }
}

/// One player's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// Losses, draws and wins.
    pub games: [u64; 3],
    /// Complete pairs of games from one opening, by the half points won in them.
    pub pairs: [u64; 5],
    /// The losses, draws and wins that are in no complete pair.
    pub unpaired: [u64; 3],
    /// Those of them that were never to have a partner. The rest are halves of pairs.
    pub singles: [u64; 3],
}

/// A difference in strength.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// Logistic Elo. Infinite if one side won every game.
    pub elo: f64,
    /// Half the width of the 95% interval. Infinite if that reaches a score of 0 or 1.
    pub elo_error: f64,
    /// Normalised Elo, which does not shrink with the draw rate.
    pub normalised_elo: f64,
    /// Half the width of its 95% interval.
    pub normalised_elo_error: f64,
    /// The likelihood of superiority, from 0 to 1.
    pub los: f64,
}

impl Tally {
    /// Counts a game. If it completes a pair, call [`Tally::add_pair`] too.
    pub fn add_game(&mut self, points: Points) {
        self.games[points as usize] += 1;
        self.unpaired[points as usize] += 1;
    }

    /// Notes that a game already counted has no partner to wait for.
    pub fn add_single(&mut self, points: Points) {
        self.singles[points as usize] += 1;
    }

    /// Notes that two games already counted had the same opening and opposite colours.
    pub fn add_pair(&mut self, first: Points, second: Points) {
        self.pairs[first as usize + second as usize] += 1;
        self.unpaired[first as usize] -= 1;
        self.unpaired[second as usize] -= 1;
    }

    /// The same, without the halves of pairs whose other game is still to come.
    pub fn settled(&self) -> Self {
        let games = [0, 1, 2].map(|it| self.games[it] - self.unpaired[it] + self.singles[it]);
        Self { games, unpaired: self.singles, ..*self }
    }

    /// The number of games.
    pub fn total(&self) -> u64 {
        self.games.iter().sum()
    }

    /// One for each win and a half for each draw.
    pub fn points(&self) -> f64 {
        self.games[2] as f64 + self.games[1] as f64 / 2.0
    }

    /// The estimate from all games. Its error takes each pair as one trial.
    pub fn estimate(&self) -> Option<Estimate> {
        let games = Some(self.total() as f64).filter(|&games| games > 0.0)?;
        let mean = self.points() / games;
        let deviation = (self.squared_residuals(mean) / games).sqrt();
        let error = deviation / games.sqrt();
        // With no spread, a level score is no evidence either way, rather than 0/0.
        let deviations = if mean == 0.5 { 0.0 } else { (mean - 0.5) / deviation };
        let interval = elo(mean + Z_95 * error) - elo(mean - Z_95 * error);
        Some(Estimate {
            elo: elo(mean),
            elo_error: if interval.is_nan() { f64::INFINITY } else { interval / 2.0 },
            normalised_elo: deviations * NELO_PER_DEVIATION,
            normalised_elo_error: Z_95 / games.sqrt() * NELO_PER_DEVIATION,
            los: (1.0 + libm::erf(deviations * games.sqrt() / SQRT_2)) / 2.0,
        })
    }

    /// The sum, over pairs and unpaired games, of the squared gap between their points and those
    /// that a score of `mean` a game gives.
    fn squared_residuals(&self, mean: f64) -> f64 {
        let sum = |counts: &[u64], expected: f64| -> f64 {
            let gap = |half_points: usize| half_points as f64 / 2.0 - expected;
            counts.iter().enumerate().map(|(it, &count)| count as f64 * gap(it).powi(2)).sum()
        };
        sum(&self.pairs, 2.0 * mean) + sum(&self.unpaired, mean)
    }
}

impl std::ops::Not for Tally {
    type Output = Self;

    /// The same results, for the opponent.
    fn not(mut self) -> Self {
        self.pairs.reverse();
        self.games.reverse();
        self.unpaired.reverse();
        self.singles.reverse();
        self
    }
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}
