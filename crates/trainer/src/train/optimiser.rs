//! The state of training, and how each step changes it (AdamW).

use core_bitboard::cpu::Cpu;
use core_bitboard::dispatch;
use nnue::{Architecture, Features, LANES, Network, Weights};
use rand::Rng;

use super::block::Block;
use super::layout::Layout;
use crate::Error;

/// Adam's beta 1 and beta 2.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.999;
/// Added to every gradient, so that unused weights' averages never decay into slow subnormals.
const FLOOR: f32 = 1e-15;
/// The rate rises over this many steps, while the averages of the gradients fill.
const WARM_UP_STEPS: f32 = 100.0;
/// The weight decay of the biases and of the shared rows.
const SLIGHT_DECAY: f32 = 0.01;

pub(super) struct Optimiser<G: Features> {
    pub(super) layout: Layout<G>,
    pub(super) values: Vec<Block>,
    /// The running averages of the gradients, and of their squares.
    pub(super) means: Vec<Block>,
    pub(super) squares: Vec<Block>,
    /// What weight decay draws the values towards.
    pub(super) anchor: Vec<Block>,
    /// A running average of the values, which has less of the steps' noise.
    pub(super) average: Vec<Block>,
    pub(super) steps: u32,
}

impl<G: Features> Optimiser<G> {
    pub(super) fn zeroed(architecture: Architecture<G>) -> Self {
        let layout = Layout::new(architecture);
        let [values, means, squares, anchor, average] = std::array::from_fn(|_| layout.zeros());
        Self { layout, values, means, squares, anchor, average, steps: 0 }
    }

    pub(super) fn random(architecture: Architecture<G>, rng: &mut impl Rng) -> Self {
        let mut optimiser = Self::zeroed(architecture);
        optimiser.values = optimiser.layout.random(rng);
        optimiser.restart_average();
        optimiser
    }

    pub(super) fn of(network: &Network<G>) -> Self {
        let mut optimiser = Self::zeroed(network.architecture());
        let weights = Weights::from(network).blocks;
        optimiser.values.iter_mut().zip(weights).for_each(|(value, lanes)| *value = Block(lanes));
        optimiser.restart_average();
        optimiser
    }

    /// The same state for a network that is no narrower. Its further parts start without effect.
    pub(super) fn grown(
        self,
        architecture: Architecture<G>,
        rng: &mut impl Rng,
    ) -> Result<Self, Error> {
        let (from, to) = (self.layout.architecture.width(), architecture.width());
        if from > to {
            return Err(Error::Narrower { from, to });
        } else if architecture == self.layout.architecture {
            return Ok(self);
        }
        let mut grown = Self::random(architecture, rng);
        let Self { layout, values, means, squares, anchor, .. } = &mut grown;
        layout.copy(values, &self.layout, &self.values);
        layout.copy(means, &self.layout, &self.means);
        layout.copy(squares, &self.layout, &self.squares);
        layout.copy(anchor, &self.layout, &self.anchor);
        grown.restart_average();
        Ok(grown)
    }

    /// Lets the own rows decay towards their present values, instead of towards zero.
    pub(super) fn anchor_here(&mut self) {
        for rows in self.layout.own_rows() {
            self.anchor[rows.all()].copy_from_slice(&self.values[rows.all()]);
        }
    }

    /// Moves against a gradient that was summed over `samples`, and leaves it zeroed.
    pub(super) fn step(&mut self, gradient: &mut [Block], samples: usize, rate: f32, decay: f32) {
        self.steps = self.steps.saturating_add(1);
        let steps = self.steps as f32;
        let rate = rate * (steps / WARM_UP_STEPS).min(1.0);
        let bias_correction =
            (1.0 - SQUARE_MOMENTUM.powf(steps)).sqrt() / (1.0 - MOMENTUM.powf(steps));
        let stride = rate * bias_correction;

        let Self { layout, values, means, squares, anchor, .. } = self;
        let own_rows = layout.own_rows().map(|rows| rows.all());
        dispatch!(Cpu::current(), _ => for index in 0..values.len() {
            // Decay draws each row towards what it shares with others, unless its data objects.
            let is_own = own_rows.iter().any(|rows| rows.contains(&index));
            let pull = (rate * if is_own { decay } else { SLIGHT_DECAY }).min(1.0);
            let (value, anchor) = (&mut values[index].0, anchor[index].0);
            let (mean, square) = (&mut means[index].0, &mut squares[index].0);
            let summed = std::mem::take(&mut gradient[index]).0;
            for lane in 0..LANES {
                let slope = summed[lane] * (1.0 / samples as f32) + FLOOR;
                mean[lane] += (1.0 - MOMENTUM) * (slope - mean[lane]);
                square[lane] += (1.0 - SQUARE_MOMENTUM) * (slope * slope - square[lane]);
                let decayed = value[lane] + pull * (anchor[lane] - value[lane]);
                value[lane] = decayed - stride * mean[lane] / (square[lane].sqrt() + 1e-8);
            }
        });
        layout.clip(values);
    }

    /// Moves the average this share of the way to the values.
    pub(super) fn update_average(&mut self, share: f32) {
        dispatch!(Cpu::current(), isa => for (mean, value) in self.average.iter_mut().zip(&self.values) {
            let step = Block::from_fn(
                #[inline(always)]
                |lane| share * (value.0[lane] - mean.0[lane]),
            );
            step.load(isa).add_to(mean);
        });
    }

    pub(super) fn restart_average(&mut self) {
        self.average.copy_from_slice(&self.values);
    }

    /// The network of the average.
    pub(super) fn network(&self) -> Network<G> {
        let architecture = self.layout.architecture;
        let mut weights = vec![Block::default(); architecture.blocks()];
        self.layout.combine(&self.average, &mut weights);
        Weights { architecture, blocks: weights.iter().map(|block| block.0).collect() }.quantise()
    }
}
