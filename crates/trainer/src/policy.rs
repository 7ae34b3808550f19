//! Training a policy to expect the quiet moves that self-play chose: one pass of AdaGrad.

use std::path::PathBuf;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Move, dispatch};
use files::Kind;
use nnue::Perspective;
use search::{
    POLICY_ONE, POLICY_ROW, Policy, PolicyError, PolicyInputs, PolicyTerms, Searchable,
    TACTICS_SCALE,
};

use crate::Error;
use crate::records::{self, Ply, Record};

/// The learning rate at the start. It falls to zero at the end.
const RATE: f32 = 0.15;
const GAMES_PER_STEP: usize = 32;
/// AdaGrad's sums of squares start from this, so that a rare weight's first steps are small.
const FIRST_SQUARES: f32 = 10.0;
/// The weight of the z-loss, which draws the softmax's denominator towards 1. The search relies on
/// that where it lists only the checks.
const Z_LOSS: f32 = 0.02;
const LARGEST_WEIGHT: f32 = i8::MAX as f32 / POLICY_ONE as f32;

type Row = [f32; POLICY_ROW];

/// Policies for the game `G`.
pub fn policy_kind<G: Searchable>() -> Kind {
    Kind {
        name: "a policy for this game",
        begins: |head| Policy::<G>::from_bytes(head) == Err(PolicyError::CutShort),
    }
}

/// Learns from files of self-play games, in their order. `on_progress` gets the share done. The
/// loss is returned too: the mean bits of surprise at each move, before it was learnt from.
pub fn train_policy<G: Searchable>(
    paths: &[PathBuf],
    mut on_progress: impl FnMut(f32),
) -> Result<(Policy<G>, f64), Error> {
    let (all_plies, mut plies, mut games) = (records::plies::<G>(paths)?, 0, 0);
    let mut learner = Learner::new(Policy::<G>::TACTICS_ROW + 1);
    for path in paths {
        records::read::<G>(path, |record| {
            dispatch!(Cpu::current(), isa => learner.watch(isa, &record, games % 2 == 1))?;
            // A file may have grown since it was counted.
            let done = (plies as f32 / all_plies.max(1) as f32).min(1.0);
            (plies, games) = (plies + record.plies.len(), games + 1);
            if games % GAMES_PER_STEP == 0 || plies == all_plies {
                learner.step(RATE * (1.0 - done));
                on_progress(done);
            }
            Ok(())
        })?;
    }
    if learner.moves == 0 {
        return Err(Error::NoData);
    }
    let quantise = |weight: f32| (weight * POLICY_ONE as f32).round() as i8;
    let policy = Policy::from_fn(|row| learner.weights[row].map(quantise));
    Ok((policy, learner.loss / learner.moves as f64))
}

/// A policy in real numbers, whose logits are in bits, and the state of its training.
struct Learner {
    weights: Vec<Row>,
    gradient: Vec<Row>,
    /// The sums of the squares of all gradients so far.
    squares: Vec<Row>,
    loss: f64,
    moves: u64,
}

impl Learner {
    fn new(rows: usize) -> Self {
        let [weights, gradient, squares] = [0.0, 0.0, FIRST_SQUARES].map(|it| vec![[it; _]; rows]);
        Self { weights, gradient, squares, loss: 0.0, moves: 0 }
    }

    /// Adds the gradient of a game's quiet moves. `mirrors` counts only if the king does not decide.
    #[inline(always)]
    fn watch<G: Searchable>(
        &mut self,
        isa: impl Isa,
        record: &Record<G>,
        mirrors: bool,
    ) -> Result<(), String> {
        let mut last = None;
        for ply in record.replay() {
            let Ply { position, mv, .. } = ply?;
            if !position.is_noisy(mv) {
                let mut perspective = Perspective::of(&position, position.turn());
                perspective.mirrored |= mirrors && !G::MIRRORS_BY_KING;
                self.add_gradient(&PolicyInputs::new(isa, &position, perspective, last), mv);
            }
            last = Some(mv);
        }
        Ok(())
    }

    /// The gradient of the cross-entropy, and of the z-loss.
    #[inline(always)]
    fn add_gradient<G: Searchable>(&mut self, inputs: &PolicyInputs<G>, chosen: Move<G>) {
        let (mut sum, tactics_row) = ([0.0; POLICY_ROW], Policy::<G>::TACTICS_ROW);
        for &row in &inputs.rows {
            add(&mut sum, &self.weights[row]);
        }
        let odds = |&(_, PolicyTerms { to, from, tactics }): &(Move<G>, PolicyTerms)| {
            (sum[to] - sum[from] + TACTICS_SCALE as f32 * self.weights[tactics_row][tactics]).exp2()
        };
        let odds: Vec<f32> = inputs.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();

        let (mut by_sum, share) = ([0.0; POLICY_ROW], (1.0 + Z_LOSS * total.log2()) / total);
        for (&(mv, PolicyTerms { to, from, tactics }), odds) in inputs.moves.iter().zip(odds) {
            let slope = odds * share - f32::from(mv == chosen);
            by_sum[to] += slope;
            by_sum[from] -= slope;
            self.gradient[tactics_row][tactics] += TACTICS_SCALE as f32 * slope;
            if mv == chosen {
                self.loss += f64::from((total / odds).log2());
                self.moves += 1;
            }
        }
        for &row in &inputs.rows {
            add(&mut self.gradient[row], &by_sum);
        }
    }

    /// Moves against the gradient, and leaves it zeroed.
    fn step(&mut self, rate: f32) {
        let [weights, gradient, squares] =
            [&mut self.weights, &mut self.gradient, &mut self.squares]
                .map(|it| it.as_flattened_mut());
        dispatch!(Cpu::current(), _ => {
            for ((weight, slope), square) in weights.iter_mut().zip(gradient).zip(squares) {
                let slope = std::mem::take(slope);
                *square += slope * slope;
                let moved = *weight - rate * slope / square.sqrt();
                *weight = moved.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            }
        });
    }
}

#[inline(always)]
fn add(sum: &mut Row, row: &Row) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight;
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use core_bitboard::{Chess, Position, Xiangqi};

    use super::*;

    fn learns_the_games_by_heart<G: Searchable>() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        let games = samples.join(format!("{}-v1.games", G::NAME));
        let loss = |times| train_policy::<G>(&vec![games.clone(); times], |_| {}).unwrap().1;
        let (unseen, seen_often) = (loss(1), loss(20));
        assert!(unseen > 3.5 && seen_often < 0.7 * unseen, "{unseen} {seen_often}");
    }

    #[test]
    fn games_that_come_again_surprise_it_less() {
        learns_the_games_by_heart::<Chess>();
        learns_the_games_by_heart::<Xiangqi>();
    }

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let position: Position<Chess> = "4k3/8/8/3p4/2N5/8/8/R3K3 w".parse().unwrap();
        let perspective = Perspective::of(&position, position.turn());
        let inputs =
            dispatch!(Cpu::current(), isa => PolicyInputs::new(isa, &position, perspective, None));
        let (chosen, terms) = inputs.moves[3];
        let tactics_row = Policy::<Chess>::TACTICS_ROW;
        // With all other weights zero, the total follows from the chosen move's odds and loss.
        let with_weight = |(row, place): (usize, usize), weight: f32, logit_per_weight: f32| {
            let mut learner = Learner::new(tactics_row + 1);
            learner.weights[row][place] = weight;
            learner.add_gradient(&inputs, chosen);
            let log_total = learner.loss as f32 + weight * logit_per_weight;
            let loss = learner.loss as f32 + Z_LOSS / 2.0 * log_total * log_total;
            (loss, learner.gradient[row][place])
        };
        for (weight, logit_per_weight) in [
            ((inputs.rows[0], terms.to), 1.0),
            ((inputs.rows[inputs.rows.len() - 1], terms.from), -1.0),
            ((tactics_row, terms.tactics), TACTICS_SCALE as f32),
        ] {
            let [(below, _), (_, gradient), (above, _)] =
                [0.29, 0.3, 0.31].map(|value| with_weight(weight, value, logit_per_weight));
            let slope = (above - below) / 0.02;
            assert!(slope.abs() > 0.1 && (gradient - slope).abs() < 0.002, "{gradient} {slope}");
        }
    }
}
