//! A network's quantised weights.

use core_bitboard::cpu::Cpu;
use core_bitboard::{Position, dispatch};

use crate::kernels::Block;
use crate::layers::Layers;
use crate::pattern_rows::PatternRows;
use crate::{Architecture, Features, Perspective, Table};

/// An output weight of 1.0, often called QB.
pub(crate) const OUTPUT_ONE: i32 = 64;
/// The largest output weight whose product with a hidden value fits 16 bits.
pub(crate) const OUTPUT_WEIGHT_LIMIT: i16 = 127;

/// A network for one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<G: Features> {
    pub(crate) architecture: Architecture<G>,
    /// All tables but the patterns, which are the last.
    pub(crate) blocks: Vec<Block>,
    pub(crate) patterns: PatternRows,
    /// They need 32 bits, so their block is unused.
    pub(crate) output_biases: Vec<i32>,
}

impl<G: Features> Network<G> {
    /// Its other weights are zero.
    pub(crate) fn with_patterns(architecture: Architecture<G>, patterns: PatternRows) -> Self {
        let blocks = vec![Block::default(); architecture.rows(Table::Patterns).start];
        Self { architecture, blocks, patterns, output_biases: vec![0; architecture.bucket_count()] }
    }

    /// The network that is built into the engines.
    pub fn embedded() -> Self {
        Self::from_bytes(G::EMBEDDED)
            .unwrap_or_else(|cause| panic!("the embedded network is unusable: {cause}"))
    }

    /// The network's size and parts.
    pub fn architecture(&self) -> Architecture<G> {
        self.architecture
    }

    /// The score for the side to move, in centipawns, computed from scratch.
    pub fn evaluate(&self, position: &Position<G>) -> i32 {
        self.evaluate_on(Cpu::current(), position)
    }

    pub(crate) fn evaluate_on(&self, cpu: Cpu, position: &Position<G>) -> i32 {
        let blocks = self.architecture.accumulator_blocks();
        let (layers, mut mover) = (Layers::new(self, blocks), vec![Block::default(); blocks]);
        let mut other = mover.clone();
        dispatch!(cpu, isa => {
            layers.refresh(isa, &mut mover, position, Perspective::of(position, position.turn()));
            layers.refresh(isa, &mut other, position, Perspective::of(position, !position.turn()));
            layers.score(isa, position, [&mover, &other])
        })
    }

    #[inline(always)]
    pub(crate) fn table(&self, table: Table) -> &[Block] {
        &self.blocks[self.architecture.rows(table).all()]
    }

    pub(crate) fn table_mut(&mut self, table: Table) -> &mut [Block] {
        &mut self.blocks[self.architecture.rows(table).all()]
    }
}
