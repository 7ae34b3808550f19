//! A network's weights as real numbers, which is how a trainer has them.

use crate::kernels::ACCUMULATOR_ONE;
use crate::network::{OUTPUT_ONE, OUTPUT_WEIGHT_LIMIT};
use crate::pattern_rows::PatternRows;
use crate::{Architecture, Features, LANES, Network, Table};

/// A network before quantisation.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights<G: Features> {
    /// How the blocks are laid out.
    pub architecture: Architecture<G>,
    /// The weights of all tables.
    pub blocks: Vec<[f32; LANES]>,
}

/// The integer that stands for a weight of 1.
fn scale(table: Table) -> f32 {
    match table {
        Table::Inputs | Table::Biases | Table::Patterns => f32::from(ACCUMULATOR_ONE),
        Table::Outputs => OUTPUT_ONE as f32,
        Table::OutputBiases => f32::from(ACCUMULATOR_ONE) * OUTPUT_ONE as f32,
    }
}

impl<G: Features> Weights<G> {
    /// Output weights beyond this are cut off when quantised.
    pub const LIMIT: f32 = OUTPUT_WEIGHT_LIMIT as f32 / OUTPUT_ONE as f32;

    /// Quantised output weights are multiples of this.
    pub const OUTPUT_STEP: f32 = 1.0 / OUTPUT_ONE as f32;

    /// A network is faster, and its file smaller, if no pattern's weight is beyond this.
    pub const PATTERN_LIMIT: f32 = i8::MAX as f32 / ACCUMULATOR_ONE as f32;

    /// The network with the nearest integer weights.
    pub fn quantise(&self) -> Network<G> {
        let rounded = |table: Table| {
            let weights = self.blocks[self.architecture.rows(table).all()].as_flattened();
            weights.iter().map(move |weight| (weight * scale(table)).round())
        };
        let patterns: Vec<i16> = rounded(Table::Patterns).map(|weight| weight as i16).collect();
        let mut network = Network::with_patterns(self.architecture, PatternRows::new(&patterns));
        for table in [Table::Inputs, Table::Biases, Table::Outputs] {
            let limit = if table == Table::Outputs { OUTPUT_WEIGHT_LIMIT } else { i16::MAX };
            let lanes = network.table_mut(table).iter_mut().flat_map(|block| &mut block.0);
            for (lane, weight) in lanes.zip(rounded(table)) {
                *lane = (weight as i16).clamp(-limit, limit);
            }
        }
        for (bias, weight) in network.output_biases.iter_mut().zip(rounded(Table::OutputBiases)) {
            *bias = weight as i32;
        }
        network
    }
}

impl<G: Features> From<&Network<G>> for Weights<G> {
    fn from(network: &Network<G>) -> Self {
        let architecture = network.architecture;
        let mut blocks = vec![[0.0; LANES]; architecture.blocks()];
        for table in Table::ALL {
            let integers: Vec<i32> = match table {
                Table::OutputBiases => network.output_biases.clone(),
                Table::Patterns => network.patterns.weights().into_iter().map(i32::from).collect(),
                _ => network.table(table).iter().flat_map(|block| block.0).map(i32::from).collect(),
            };
            let lanes = blocks[architecture.rows(table).all()].as_flattened_mut();
            for (lane, integer) in lanes.iter_mut().zip(integers) {
                *lane = integer as f32 / scale(table);
            }
        }
        Self { architecture, blocks }
    }
}
