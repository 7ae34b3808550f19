//! A network's weights as real numbers, which is how a trainer has them.

use crate::kernels::{ACCUMULATOR_ONE, Block};
use crate::network::{OUTPUT_ONE, OUTPUT_WEIGHT_LIMIT};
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

    /// The network with the nearest integer weights.
    pub fn quantise(&self) -> Network<G> {
        let mut network = Network::zeroed(self.architecture);
        for table in Table::ALL {
            let limit = if table == Table::Outputs { OUTPUT_WEIGHT_LIMIT } else { i16::MAX };
            for index in self.architecture.rows(table).all() {
                let rounded = self.blocks[index].map(|weight| (weight * scale(table)).round());
                if table == Table::OutputBiases {
                    let biases = network.output_biases.iter_mut().zip(rounded);
                    biases.for_each(|(bias, rounded)| *bias = rounded as i32);
                } else {
                    network.blocks[index] =
                        Block(rounded.map(|weight| (weight as i16).clamp(-limit, limit)));
                }
            }
        }
        network
    }
}

impl<G: Features> From<&Network<G>> for Weights<G> {
    fn from(network: &Network<G>) -> Self {
        let architecture = network.architecture;
        let real = |table: Table, index: usize| {
            std::array::from_fn(|lane| {
                let weight = match table {
                    Table::OutputBiases => network.output_biases.get(lane).copied().unwrap_or(0),
                    _ => network.blocks[index].0[lane].into(),
                };
                weight as f32 / scale(table)
            })
        };
        let tables = Table::ALL.into_iter();
        let blocks =
            tables.flat_map(|table| architecture.rows(table).all().map(move |at| real(table, at)));
        Self { architecture, blocks: blocks.collect() }
    }
}
