//! A network's weights as real numbers, which is how a trainer has them.

use std::marker::PhantomData;

use crate::kernels::{ACCUMULATOR_ONE, Block};
use crate::network::{OUTPUT_ONE, OUTPUT_WEIGHT_LIMIT};
use crate::{Features, Network, Shape};

/// A network before quantisation.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    /// Its size.
    pub shape: Shape,
    /// A row of `width` for each input, then a row of biases.
    pub hidden: Vec<f32>,
    /// For each bucket, `width` for the mover's perspective and `width` for the other.
    pub output: Vec<f32>,
    /// One for each bucket.
    pub output_bias: Vec<f32>,
    /// A row of [`PATTERN_WIDTH`](crate::PATTERN_WIDTH) for each pattern, or none at all.
    pub patterns: Vec<f32>,
}

const HIDDEN_SCALE: f32 = ACCUMULATOR_ONE as f32;
const OUTPUT_SCALE: f32 = OUTPUT_ONE as f32;

impl Weights {
    /// Output weights beyond this are cut off when quantised.
    pub const LIMIT: f32 = OUTPUT_WEIGHT_LIMIT as f32 / OUTPUT_SCALE;

    /// The network with the nearest integer weights.
    pub fn quantise<G: Features>(&self) -> Network<G> {
        let blocks = |weights: &[f32], scale: f32, limit: i16| -> Vec<Block> {
            let round = |weight: f32| ((weight * scale).round() as i16).clamp(-limit, limit);
            weights.as_chunks().0.iter().map(|lanes| Block(lanes.map(round))).collect()
        };
        assert_eq!(
            self.hidden.len(),
            (G::INPUTS + 1) * self.shape.width(),
            "weights of another game"
        );
        let round_bias = |bias: &f32| (bias * HIDDEN_SCALE * OUTPUT_SCALE).round() as i32;
        Network {
            shape: self.shape,
            hidden: blocks(&self.hidden, HIDDEN_SCALE, i16::MAX),
            output: blocks(&self.output, OUTPUT_SCALE, OUTPUT_WEIGHT_LIMIT),
            output_bias: self.output_bias.iter().map(round_bias).collect(),
            patterns: blocks(&self.patterns, HIDDEN_SCALE, i16::MAX),
            game: PhantomData,
        }
    }
}

impl<G: Features> From<&Network<G>> for Weights {
    fn from(network: &Network<G>) -> Self {
        let reals = |blocks: &[Block], scale: f32| -> Vec<f32> {
            blocks
                .iter()
                .flat_map(|block| block.0)
                .map(|weight| f32::from(weight) / scale)
                .collect()
        };
        let real_bias = |&bias: &i32| bias as f32 / (HIDDEN_SCALE * OUTPUT_SCALE);
        Self {
            shape: network.shape,
            hidden: reals(&network.hidden, HIDDEN_SCALE),
            output: reals(&network.output, OUTPUT_SCALE),
            output_bias: network.output_bias.iter().map(real_bias).collect(),
            patterns: reals(&network.patterns, HIDDEN_SCALE),
        }
    }
}
