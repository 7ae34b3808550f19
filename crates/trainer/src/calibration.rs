//! How games really ended after each score, and the win model that says so best.

use std::collections::BTreeMap;
use std::path::PathBuf;

use arena::stats::Points;
use core_bitboard::Rules;
use search::WinModel;

use crate::Error;
use crate::records::{self, Ply, Record};

/// Scores are rounded to multiples of this.
const GRAIN: i32 = 4;
/// Larger scores win whatever the model.
const LARGEST_SCORE: i32 = 1500;
/// Where the bands start, on the scale that is shown.
const BANDS: [i32; 7] = [0, 25, 50, 75, 100, 150, 250];

/// The losses, draws and wins of the side that was ahead, by its score and the number of pieces.
#[derive(Default)]
pub struct Calibration {
    results: BTreeMap<(i32, usize), [u64; 3]>,
    /// The number of games.
    pub games: u64,
}

/// The positions with similar scores.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Band {
    /// Their lowest score, as it is shown.
    pub from: i32,
    /// How many there are.
    pub positions: u64,
    /// The shares of losses, draws and wins that the model gives them.
    pub predicted: [f64; 3],
    /// The shares that they had.
    pub found: [f64; 3],
}

impl Calibration {
    /// Reads files of self-play games.
    pub fn load<G: Rules>(paths: &[PathBuf]) -> Result<Self, Error> {
        let mut calibration = Self::default();
        for path in paths {
            records::read::<G>(path, |record| calibration.add(&record))?;
        }
        if calibration.results.is_empty() { Err(Error::NoData) } else { Ok(calibration) }
    }

    fn add<G: Rules>(&mut self, record: &Record<G>) -> Result<(), String> {
        for ply in record.replay() {
            let Ply { position, score, .. } = ply?;
            let leader = if score < 0 { !position.turn() } else { position.turn() };
            let lead = (i32::from(score).abs() + GRAIN / 2) / GRAIN * GRAIN;
            if lead <= LARGEST_SCORE {
                let counts = self.results.entry((lead, position.occupied().len())).or_default();
                counts[Points::of(leader, record.winner) as usize] += 1;
            }
        }
        self.games += 1;
        Ok(())
    }

    /// The model under which the results are likeliest, found by ever smaller steps from `start`.
    pub fn fit(&self, start: WinModel) -> WinModel {
        let (mut best, mut surprise) = (start, self.surprise(&start));
        for step in [64.0, 16.0, 4.0, 1.0] {
            let mut has_improved = true;
            while std::mem::take(&mut has_improved) {
                for (parameter, change) in
                    (0..4).flat_map(|parameter| [(parameter, step), (parameter, -step)])
                {
                    let mut model = best;
                    let value =
                        &mut [&mut model.midpoint, &mut model.spread][parameter / 2][parameter % 2];
                    *value = (*value + change).clamp(1.0, LARGEST_SCORE.into());
                    if self.surprise(&model) < surprise {
                        (best, surprise, has_improved) = (model, self.surprise(&model), true);
                    }
                }
            }
        }
        best
    }

    /// What a model predicts, beside what happened.
    pub fn bands(&self, model: &WinModel) -> Vec<Band> {
        let mut bands = BANDS.map(|from| Band { from, ..Band::default() });
        for (&(score, pieces), counts) in &self.results {
            let band =
                &mut bands[BANDS.partition_point(|&from| from <= model.scaled(score, pieces)) - 1];
            let total: u64 = counts.iter().sum();
            band.positions += total;
            for (result, share) in shares(model, score, pieces).into_iter().enumerate() {
                band.predicted[result] += share * total as f64;
                band.found[result] += counts[result] as f64;
            }
        }
        let as_shares = |band: Band| {
            let [predicted, found] = [band.predicted, band.found]
                .map(|sums| sums.map(|sum| sum / band.positions as f64));
            Band { predicted, found, ..band }
        };
        bands.into_iter().filter(|band| band.positions > 0).map(as_shares).collect()
    }

    /// The negative log-likelihood of the results.
    fn surprise(&self, model: &WinModel) -> f64 {
        let of_cell = |(&(score, pieces), counts): (&(i32, usize), &[u64; 3])| -> f64 {
            let by_result = shares(model, score, pieces).into_iter().zip(counts);
            by_result.map(|(share, &count)| -share.max(1e-9).ln() * count as f64).sum()
        };
        self.results.iter().map(of_cell).sum()
    }
}

fn shares(model: &WinModel, score: i32, pieces: usize) -> [f64; 3] {
    let (loss, win) = (model.win(-score, pieces), model.win(score, pieces));
    [loss, 1.0 - loss - win, win]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_model_behind_the_results() {
        let truth = WinModel { midpoint: [340.0, 180.0], spread: [70.0, 150.0] };
        let cells =
            (0..800).step_by(40).flat_map(|score| [4, 16, 32].map(|pieces| (score, pieces)));
        let counts = |(score, pieces)| {
            ((score, pieces), shares(&truth, score, pieces).map(|share| (share * 1e6) as u64))
        };
        let calibration = Calibration { results: cells.map(counts).collect(), games: 1 };
        let fitted = calibration.fit(WinModel { midpoint: [100.0; 2], spread: [100.0; 2] });
        let errors =
            [fitted.midpoint, fitted.spread].concat().into_iter().zip([340.0, 180.0, 70.0, 150.0]);
        assert!(
            errors.into_iter().all(|(found, wanted)| (found - wanted).abs() < 3.0),
            "{fitted:?}"
        );
    }
}
