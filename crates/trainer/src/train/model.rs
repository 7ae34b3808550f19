//! The network in real numbers: its output, its loss, and the gradient of that loss.

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::dispatch;
use nnue::{Architecture, Features, Network, Table, Weights};

use super::block::Block;
use crate::labels::sigmoid;
use crate::sample::{ActiveFeatures, Sample, Unpacker};

pub(super) struct Model<G: Features> {
    architecture: Architecture<G>,
    pub(super) weights: Vec<Block>,
    unpacker: Unpacker<G>,
}

impl<G: Features> Model<G> {
    pub(super) fn of(network: &Network<G>) -> Self {
        let weights = Weights::from(network).blocks.into_iter().map(Block).collect();
        Self { architecture: network.architecture(), weights, unpacker: Unpacker::new() }
    }

    /// The summed squared error of the expected score. Its gradient is added to `gradient`.
    pub(super) fn loss(&self, samples: &[Sample], mut gradient: Option<&mut [Block]>) -> f64 {
        let mut neurons = vec![Block::default(); 2 * self.architecture.accumulator_blocks()];
        dispatch!(Cpu::current(), isa => {
            let mut loss = 0.0;
            for sample in samples {
                let active = self.unpacker.active(isa, &self.architecture, sample);
                let expected = sigmoid(self.forward(isa, &active, &mut neurons));
                let error = expected - sample.target();
                loss += f64::from(error * error);
                if let Some(gradient) = gradient.as_deref_mut() {
                    let slope = 2.0 * error * expected * (1.0 - expected);
                    self.backward(isa, &active, &neurons, slope, gradient);
                }
            }
            loss
        })
    }

    /// Moves each label this share of the way to what the model expects.
    pub(super) fn blend_labels(&self, samples: &mut [Sample], share: f32) {
        let mut neurons = vec![Block::default(); 2 * self.architecture.accumulator_blocks()];
        dispatch!(Cpu::current(), isa => for sample in samples {
            let active = self.unpacker.active(isa, &self.architecture, sample);
            let expected = sigmoid(self.forward(isa, &active, &mut neurons));
            *sample = sample.with_target(sample.target() + share * (expected - sample.target()));
        });
    }

    /// Calls `visit` with each block of weights that adds to one block of an accumulator.
    #[inline(always)]
    fn each_summand(
        &self,
        active: &ActiveFeatures,
        (perspective, column): (usize, usize),
        mut visit: impl FnMut(usize),
    ) {
        let inputs = self.architecture.rows(Table::Inputs);
        let patterns = self.architecture.rows(Table::Patterns);
        visit(self.architecture.rows(Table::Biases).start + column);
        for &input in active.inputs(perspective) {
            visit(inputs.row(input.into()).start + column);
        }
        if perspective == 0 && column < patterns.blocks {
            for &pattern in &active.patterns {
                visit(patterns.row(pattern.into()).start + column);
            }
        }
    }

    /// The forward pass. It leaves both perspectives' accumulators in `neurons`, clipped to between
    /// 0 and 1; their squares (SCReLU) feed the output.
    #[inline(always)]
    fn forward(&self, isa: impl Isa, active: &ActiveFeatures, neurons: &mut [Block]) -> f32 {
        let outputs = self.architecture.rows(Table::Outputs);
        let zero = Block::default().load(isa);
        let mut products = zero;
        for perspective in 0..2 {
            for column in 0..outputs.blocks {
                let mut sum = zero;
                self.each_summand(
                    active,
                    (perspective, column),
                    #[inline(always)]
                    |block| sum.add(&self.weights[block]),
                );
                let sum = sum.block();
                let clipped = Block::from_fn(
                    #[inline(always)]
                    |lane| sum.0[lane].clamp(0.0, 1.0),
                );
                let output = outputs.row(2 * active.bucket + perspective).start + column;
                let weights = &self.weights[output];
                products.add(&Block::from_fn(
                    #[inline(always)]
                    |lane| clipped.0[lane] * clipped.0[lane] * weights.0[lane],
                ));
                neurons[perspective * outputs.blocks + column] = clipped;
            }
        }
        let biases = self.architecture.rows(Table::OutputBiases).start;
        products.block().sum() + self.weights[biases].0[active.bucket]
    }

    /// Backpropagation. `slope` is the derivative of the loss by the output.
    #[inline(always)]
    fn backward(
        &self,
        isa: impl Isa,
        active: &ActiveFeatures,
        neurons: &[Block],
        slope: f32,
        gradient: &mut [Block],
    ) {
        let outputs = self.architecture.rows(Table::Outputs);
        gradient[self.architecture.rows(Table::OutputBiases).start].0[active.bucket] += slope;
        for perspective in 0..2 {
            for column in 0..outputs.blocks {
                let clipped = neurons[perspective * outputs.blocks + column].0;
                let output = outputs.row(2 * active.bucket + perspective).start + column;
                let by_weight = Block::from_fn(
                    #[inline(always)]
                    |lane| slope * clipped[lane] * clipped[lane],
                );
                by_weight.load(isa).add_to(&mut gradient[output]);
                let weights = self.weights[output].0;
                let by_neuron = Block::from_fn(
                    #[inline(always)]
                    |lane| {
                        let unsaturated = if clipped[lane] < 1.0 { clipped[lane] } else { 0.0 };
                        2.0 * slope * weights[lane] * unsaturated
                    },
                )
                .load(isa);
                self.each_summand(
                    active,
                    (perspective, column),
                    #[inline(always)]
                    |block| by_neuron.add_to(&mut gradient[block]),
                );
            }
        }
    }
}
