//! The generalised sequential probability ratio test, which stops a match once it has an answer.
//!
//! Each hypothesis is stood for by the likeliest distribution of scores that satisfies it.

use super::{NELO_PER_DEVIATION, Tally};

/// An outcome that has not occurred is counted this often, so that it stays possible.
const UNSEEN: f64 = 1e-3;

/// The unit of a test's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Ordinary Elo.
    Logistic,
    /// Normalised Elo, with which a test's length does not depend on the draw rate.
    Normalised,
    /// BayesElo, which is defined for single games only.
    Bayesian,
}

impl Scale {
    /// As `-sprt model=` has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Logistic => "logistic",
            Self::Normalised => "normalized",
            Self::Bayesian => "bayesian",
        }
    }
}

/// The answer of a test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Hypothesis {
    /// The difference is `elo0` rather than `elo1`.
    H0,
    /// The difference is `elo1` rather than `elo0`.
    H1,
}

/// A test of whether the first engine is `elo0` or `elo1` stronger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    /// The difference under H0.
    pub elo0: f64,
    /// The difference under H1.
    pub elo1: f64,
    /// The chance of accepting H1 when H0 is true.
    pub alpha: f64,
    /// The chance of accepting H0 when H1 is true.
    pub beta: f64,
    /// The unit of `elo0` and `elo1`.
    pub scale: Scale,
}

impl Sprt {
    /// The log-likelihood ratios at which H0 and H1 are accepted.
    pub fn bounds(&self) -> (f64, f64) {
        ((self.beta / (1.0 - self.alpha)).ln(), ((1.0 - self.beta) / self.alpha).ln())
    }

    /// The log-likelihood ratio of H1 to H0: that of the pairs plus that of the single games. Half a
    /// pair is left out, as it is more often the game with the better colour.
    pub fn llr(&self, tally: &Tally) -> f64 {
        if self.scale == Scale::Bayesian || tally.pairs == [0; 5] && tally.singles == [0; 3] {
            return self.llr_of(&tally.games);
        }
        self.llr_of(&tally.pairs) + self.llr_of(&tally.singles)
    }

    /// `counts` has the trials by their half points.
    fn llr_of(&self, counts: &[u64]) -> f64 {
        let lacks_draw_elo = self.scale == Scale::Bayesian && counts[0].min(counts[2]) == 0;
        if lacks_draw_elo || counts.iter().all(|&count| count == 0) {
            return 0.0;
        }
        let counts: Vec<f64> = counts.iter().map(|&count| (count as f64).max(UNSEEN)).collect();
        let (size, top) = (counts.iter().sum::<f64>(), (counts.len() - 1) as f64);
        let sample = Sample {
            scores: (0..counts.len()).map(|points| points as f64 / top).collect(),
            shares: counts.iter().map(|count| count / size).collect(),
            games_each: top / 2.0,
        };
        let [h0, h1] = [self.elo0, self.elo1].map(|elo| self.likeliest(&sample, elo));
        (0..counts.len()).map(|outcome| counts[outcome] * (h1[outcome] / h0[outcome]).ln()).sum()
    }

    /// The hypothesis that the results accept, if they suffice.
    pub fn decide(&self, tally: &Tally) -> Option<Hypothesis> {
        let (llr, (lower, upper)) = (self.llr(tally), self.bounds());
        if llr <= lower { Some(Hypothesis::H0) } else { (llr >= upper).then_some(Hypothesis::H1) }
    }

    fn likeliest(&self, sample: &Sample, elo: f64) -> Vec<f64> {
        let expect = |elo: f64| 1.0 / (1.0 + 10f64.powf(-elo / 400.0));
        if self.scale == Scale::Bayesian {
            let odds = |outcome: usize| 1.0 / sample.shares[outcome] - 1.0;
            let draw_elo = 200.0 * (odds(0) * odds(2)).log10();
            let mean = (1.0 + expect(elo - draw_elo) - expect(-elo - draw_elo)) / 2.0;
            return likeliest_with_zero_mean(sample, |score| score - mean);
        }
        if self.scale == Scale::Logistic {
            let mean = expect(elo);
            return likeliest_with_zero_mean(sample, |score| score - mean);
        }
        // This constraint involves the deviation too, so it is linearised until it settles.
        let deviations = elo / NELO_PER_DEVIATION * sample.games_each.sqrt();
        let uniform = vec![1.0 / sample.scores.len() as f64; sample.scores.len()];
        (0..10).fold(uniform, |shares, _| {
            let (mean, deviation) = mean_and_deviation(&sample.scores, &shares);
            likeliest_with_zero_mean(sample, |score| {
                score
                    - 0.5
                    - deviations * deviation * (1.0 + ((score - mean) / deviation).powi(2)) / 2.0
            })
        })
    }
}

/// Independent trials, each a game or a pair, as a distribution of scores from 0 to 1.
struct Sample {
    scores: Vec<f64>,
    shares: Vec<f64>,
    games_each: f64,
}

fn mean_and_deviation(scores: &[f64], shares: &[f64]) -> (f64, f64) {
    let expect = |of: &dyn Fn(f64) -> f64| {
        scores.iter().zip(shares).map(|(&score, share)| of(score) * share).sum::<f64>()
    };
    let mean = expect(&|score| score);
    (mean, expect(&|score| (score - mean).powi(2)).sqrt())
}

/// The distribution under which the sample is likeliest, among those where `excess` averages zero.
/// It is `share / (1 + x * excess)`, for the one `x` that keeps every share positive.
fn likeliest_with_zero_mean(sample: &Sample, excess: impl Fn(f64) -> f64) -> Vec<f64> {
    let excesses: Vec<f64> = sample.scores.iter().copied().map(excess).collect();
    let tilted = |x: f64| {
        sample.shares.iter().zip(&excesses).map(move |(share, excess)| share / (1.0 + x * excess))
    };
    let mut low = -1.0 / excesses.iter().copied().fold(f64::EPSILON, f64::max);
    let mut high = -1.0 / excesses.iter().copied().fold(-f64::EPSILON, f64::min);
    for _ in 0..60 {
        let middle = low.midpoint(high);
        let mean: f64 = tilted(middle).zip(&excesses).map(|(share, excess)| share * excess).sum();
        (low, high) = if mean > 0.0 { (middle, high) } else { (low, middle) };
    }
    tilted(low.midpoint(high)).collect()
}
