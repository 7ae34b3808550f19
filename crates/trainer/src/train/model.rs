//! The network in real numbers: its output, its loss, and the gradient of that loss.

use std::ops::Range;

use core_bitboard::cpu::Cpu;
use core_bitboard::dispatch;
use nnue::{Features, PATTERN_WIDTH, Shape, Weights};

use super::block::{Block, LANES};
use crate::Dataset;
use crate::dataset::{ActiveFeatures, Sample};
use crate::labels::sigmoid;

const PATTERN_BLOCKS: usize = PATTERN_WIDTH / LANES;

/// Where each weight lies in one flat run of blocks: the input rows, the accumulator's biases, two output
/// rows for each bucket, one block of output biases, and the patterns' rows. Gradients are laid out
/// alike.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub(super) shape: Shape,
    pub(super) inputs: usize,
    pub(super) patterns: usize,
}

impl Layout {
    #[inline(always)]
    pub(super) fn row_blocks(self) -> usize {
        self.shape.width() / LANES
    }

    #[inline(always)]
    pub(super) fn row(self, index: usize) -> Range<usize> {
        index * self.row_blocks()..(index + 1) * self.row_blocks()
    }

    pub(super) fn input_rows(self) -> Range<usize> {
        0..self.row(self.inputs).start
    }

    #[inline(always)]
    pub(super) fn output_row(self, bucket: usize, perspective: usize) -> Range<usize> {
        self.row(self.inputs + 1 + 2 * bucket + perspective)
    }

    pub(super) fn outputs(self) -> Range<usize> {
        self.output_row(0, 0).start..self.output_biases()
    }

    #[inline(always)]
    pub(super) fn output_biases(self) -> usize {
        self.output_row(self.shape.buckets(), 0).start
    }

    #[inline(always)]
    pub(super) fn pattern_rows(self) -> Range<usize> {
        let start = self.output_biases() + 1;
        start..start + self.patterns * PATTERN_BLOCKS
    }

    /// Where the sample's patterns have their weights for one block of neurons.
    #[inline(always)]
    fn pattern_blocks(
        self,
        active: &ActiveFeatures,
        perspective: usize,
        column: usize,
    ) -> impl Iterator<Item = usize> {
        let sees_patterns = self.patterns > 0 && perspective == 0 && column < PATTERN_BLOCKS;
        let patterns = if sees_patterns { active.patterns() } else { &[] };
        let first = self.pattern_rows().start + column;
        patterns.iter().map(move |&pattern| first + usize::from(pattern) * PATTERN_BLOCKS)
    }

    pub(super) fn blocks(self) -> usize {
        self.pattern_rows().end
    }

    pub(super) fn export(self, weights: &[Block]) -> Weights {
        let reals =
            |blocks: Range<usize>| weights[blocks].iter().flat_map(|block| block.0).collect();
        Weights {
            shape: self.shape,
            hidden: reals(0..self.outputs().start),
            output: reals(self.outputs()),
            output_bias: weights[self.output_biases()].0[..self.shape.buckets()].to_vec(),
            patterns: reals(self.pattern_rows()),
        }
    }
}

pub(super) struct Model<'a, G: Features> {
    pub(super) layout: Layout,
    pub(super) weights: &'a [Block],
    pub(super) dataset: &'a Dataset<G>,
}

impl<G: Features> Model<'_, G> {
    /// The summed squared error of the expected score. Its gradient is added to `gradient`.
    pub(super) fn loss(&self, samples: &[Sample], mut gradient: Option<&mut [Block]>) -> f64 {
        let mut accumulators = vec![Block::default(); 2 * self.layout.row_blocks()];
        dispatch!(Cpu::current(), isa => {
            let mut loss = 0.0;
            for sample in samples {
                let active = self.dataset.active(isa, sample);
                let expected = sigmoid(self.forward(&active, &mut accumulators));
                let error = expected - sample.target();
                loss += f64::from(error * error);
                if let Some(gradient) = gradient.as_deref_mut() {
                    let slope = 2.0 * error * expected * (1.0 - expected);
                    self.backward(&active, &accumulators, slope, gradient);
                }
            }
            loss
        })
    }

    /// The forward pass. It leaves both perspectives' accumulators clipped to between 0 and 1; their
    /// squares (SCReLU) feed the output.
    #[inline(always)]
    fn forward(&self, active: &ActiveFeatures, accumulators: &mut [Block]) -> f32 {
        let (layout, blocks) = (self.layout, self.layout.row_blocks());
        let bucket = layout.shape.bucket(active.count);
        let mut products = Block::default();
        for perspective in 0..2 {
            for column in 0..blocks {
                let mut sum = self.weights[layout.inputs * blocks + column];
                for &input in active.of_perspective(perspective) {
                    sum += self.weights[usize::from(input) * blocks + column];
                }
                for block in layout.pattern_blocks(active, perspective, column) {
                    sum += self.weights[block];
                }
                let neurons = Block::from_fn(
                    #[inline(always)]
                    |lane| sum.0[lane].clamp(0.0, 1.0),
                );
                let outputs = &self.weights[layout.output_row(bucket, perspective).start + column];
                products += Block::from_fn(
                    #[inline(always)]
                    |lane| neurons.0[lane] * neurons.0[lane] * outputs.0[lane],
                );
                accumulators[perspective * blocks + column] = neurons;
            }
        }
        products.sum() + self.weights[layout.output_biases()].0[bucket]
    }

    /// Backpropagation. `slope` is the derivative of the loss by the output.
    #[inline(always)]
    fn backward(
        &self,
        active: &ActiveFeatures,
        accumulators: &[Block],
        slope: f32,
        gradient: &mut [Block],
    ) {
        let (layout, blocks) = (self.layout, self.layout.row_blocks());
        let bucket = layout.shape.bucket(active.count);
        gradient[layout.output_biases()].0[bucket] += slope;
        for perspective in 0..2 {
            for column in 0..blocks {
                let (neurons, output) = (
                    accumulators[perspective * blocks + column].0,
                    layout.output_row(bucket, perspective).start + column,
                );
                gradient[output] += Block::from_fn(
                    #[inline(always)]
                    |lane| slope * neurons[lane] * neurons[lane],
                );
                let outputs = self.weights[output].0;
                let by_neuron = Block::from_fn(
                    #[inline(always)]
                    |lane| {
                        let unsaturated = if neurons[lane] < 1.0 { neurons[lane] } else { 0.0 };
                        2.0 * slope * outputs[lane] * unsaturated
                    },
                );
                gradient[layout.inputs * blocks + column] += by_neuron;
                for &input in active.of_perspective(perspective) {
                    gradient[usize::from(input) * blocks + column] += by_neuron;
                }
                for block in layout.pattern_blocks(active, perspective, column) {
                    gradient[block] += by_neuron;
                }
            }
        }
    }
}
