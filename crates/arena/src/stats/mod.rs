//! What the results of a match say about strength.

mod sprt;

use std::f64::consts::{LN_10, SQRT_2};

use core_bitboard::Color;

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
    }

    /// Notes that two games already counted had the same opening and opposite colours.
    pub fn add_pair(&mut self, first: Points, second: Points) {
        self.pairs[first as usize + second as usize] += 1;
    }

    /// The number of games.
    pub fn total(&self) -> u64 {
        self.games.iter().sum()
    }

    /// One for each win and a half for each draw.
    pub fn points(&self) -> f64 {
        self.games[2] as f64 + self.games[1] as f64 / 2.0
    }

    /// The estimate from the pairs, or from single games if most games have no partner.
    pub fn estimate(&self) -> Option<Estimate> {
        let sample = self.sample()?;
        let (mean, deviation) = mean_and_deviation(&sample.scores, &sample.shares);
        let error = deviation / sample.size.sqrt();
        let per_game = NELO_PER_DEVIATION / sample.games_each.sqrt();
        // With no spread, a level score is no evidence either way, rather than 0/0.
        let deviations = if mean == 0.5 { 0.0 } else { (mean - 0.5) / deviation };
        let interval = elo(mean + Z_95 * error) - elo(mean - Z_95 * error);
        Some(Estimate {
            elo: elo(mean),
            elo_error: if interval.is_nan() { f64::INFINITY } else { interval / 2.0 },
            normalised_elo: deviations * per_game,
            normalised_elo_error: Z_95 / sample.size.sqrt() * per_game,
            los: (1.0 + libm::erf(deviations * sample.size.sqrt() / SQRT_2)) / 2.0,
        })
    }

    fn sample(&self) -> Option<Sample> {
        let is_paired = 4 * self.pairs.iter().sum::<u64>() > self.total();
        let counts: &[u64] = if is_paired { &self.pairs } else { &self.games };
        let (size, top) = (counts.iter().sum::<u64>() as f64, (counts.len() - 1) as f64);
        (size > 0.0).then(|| Sample {
            scores: (0..counts.len()).map(|points| points as f64 / top).collect(),
            shares: counts.iter().map(|&count| count as f64 / size).collect(),
            size,
            games_each: top / 2.0,
        })
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        let counts = self.games.iter_mut().chain(&mut self.pairs);
        counts
            .zip(other.games.into_iter().chain(other.pairs))
            .for_each(|(count, more)| *count += more);
    }
}

/// Independent trials, each a game or a pair, as a distribution of scores from 0 to 1.
struct Sample {
    scores: Vec<f64>,
    shares: Vec<f64>,
    size: f64,
    games_each: f64,
}

fn mean_and_deviation(scores: &[f64], shares: &[f64]) -> (f64, f64) {
    let expect = |of: &dyn Fn(f64) -> f64| {
        scores.iter().zip(shares).map(|(&score, share)| of(score) * share).sum::<f64>()
    };
    let mean = expect(&|score| score);
    (mean, expect(&|score| (score - mean).powi(2)).sqrt())
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.0, 1.0);
    400.0 * (score / (1.0 - score)).log10()
}
