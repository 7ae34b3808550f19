//! What is trained: the network's weights, factorised.
//!
//! An input's row is the sum of its own and of three shared rows: for its piece, for its piece on
//! its rank, and for its piece on its file. A bucket's row is the sum of its own and of one that all
//! buckets share. Rare inputs and buckets then learn from common ones, which matters when data is
//! scarce. The network that is written holds only the sums.

use core_bitboard::cpu::Cpu;
use core_bitboard::{Color, Piece, dispatch};
use nnue::{Architecture, Features, LANES, Perspective, Rows, Table, Weights};
use rand::{Rng, RngExt};

use super::block::{self, Block};
use crate::sample::placements;

/// The network's tables, followed by the shared rows. Gradients are laid out alike.
pub(super) struct Layout<G: Features> {
    pub(super) architecture: Architecture<G>,
    shared_inputs: Rows,
    /// One for each perspective.
    pub(super) shared_outputs: Rows,
    /// Pairs of a network's row and a shared row that is part of it, by their first blocks.
    sharing: Vec<(usize, usize)>,
}

impl<G: Features> Layout<G> {
    pub(super) fn new(architecture: Architecture<G>) -> Self {
        let (rows_per_piece, blocks) = (1 + G::RANKS + G::FILES, architecture.accumulator_blocks());
        let count = Piece::<G>::COUNT * rows_per_piece;
        let shared_inputs = Rows { start: architecture.blocks(), count, blocks };
        let shared_outputs = shared_inputs.then(2, blocks);

        let (inputs, outputs) =
            (architecture.rows(Table::Inputs), architecture.rows(Table::Outputs));
        let mut sharing = Vec::new();
        for (piece, square) in placements::<G>() {
            let white = Perspective { color: Color::White, mirrored: false };
            let own = inputs.row(G::input(white, piece.index(), square));
            for shared in [0, 1 + square.rank(), 1 + G::RANKS + square.file()] {
                let shared = shared_inputs.row(piece.index() * rows_per_piece + shared);
                sharing.push((own.start, shared.start));
            }
        }
        for row in 0..outputs.count {
            sharing.push((outputs.row(row).start, shared_outputs.row(row % 2).start));
        }
        Self { architecture, shared_inputs, shared_outputs, sharing }
    }

    pub(super) fn zeros(&self) -> Vec<Block> {
        vec![Block::default(); self.shared_outputs.all().end]
    }

    /// The tables whose rows belong to one input, pattern or bucket each.
    pub(super) fn own_rows(&self) -> [Rows; 3] {
        [Table::Inputs, Table::Outputs, Table::Patterns].map(|table| self.architecture.rows(table))
    }

    /// Small random values. All buckets start alike, so that the neurons mean the same to each.
    pub(super) fn random(&self, rng: &mut impl Rng) -> Vec<Block> {
        let mut values = self.zeros();
        let mut noise = |size: f32| Block::from_fn(|_| rng.random_range(-size..size));
        values[self.shared_inputs.all()].fill_with(|| noise(0.04));
        values[self.shared_outputs.all()].fill_with(|| noise(0.1));
        values[self.architecture.rows(Table::Biases).all()].fill(Block([0.15; LANES]));
        values
    }

    /// Copies what `source` holds for a network that is no wider. Further neurons get no say in the
    /// output, and keep their other values.
    pub(super) fn copy(&self, target: &mut [Block], old: &Self, source: &[Block]) {
        let (new_net, old_net) = (&self.architecture, &old.architecture);
        let old_bucket = |bucket: usize| new_net.nearest_bucket(bucket, old_net);
        target[self.shared_outputs.all()].fill(Block::default());
        let mut copy_rows = |to: Rows, from: Rows, old_row: &dyn Fn(usize) -> usize| {
            for row in (0..to.count).filter(|&row| old_row(row) < from.count) {
                target[to.row(row)][..from.blocks].copy_from_slice(&source[from.row(old_row(row))]);
            }
        };
        for table in [Table::Inputs, Table::Biases, Table::Patterns] {
            copy_rows(new_net.rows(table), old_net.rows(table), &|row| row);
        }
        copy_rows(self.shared_inputs, old.shared_inputs, &|row| row);
        copy_rows(self.shared_outputs, old.shared_outputs, &|row| row);
        let old_output = |row: usize| 2 * old_bucket(row / 2) + row % 2;
        copy_rows(new_net.rows(Table::Outputs), old_net.rows(Table::Outputs), &old_output);

        let old_biases = source[old_net.rows(Table::OutputBiases).start];
        for bucket in 0..new_net.bucket_count() {
            target[new_net.rows(Table::OutputBiases).start].0[bucket] =
                old_biases.0[old_bucket(bucket)];
        }
    }

    /// Writes the network's weights.
    pub(super) fn combine(&self, values: &[Block], weights: &mut [Block]) {
        let blocks = self.architecture.accumulator_blocks();
        weights.copy_from_slice(&values[..self.architecture.blocks()]);
        dispatch!(Cpu::current(), isa => for &(own, shared) in &self.sharing {
            block::add(isa, &mut weights[own..][..blocks], &values[shared..][..blocks]);
        });
    }

    /// Completes a gradient by the network's weights with that by the shared rows.
    pub(super) fn spread(&self, gradient: &mut [Block]) {
        let (blocks, first_shared) =
            (self.architecture.accumulator_blocks(), self.architecture.blocks());
        let (by_weight, by_shared) = gradient.split_at_mut(first_shared);
        dispatch!(Cpu::current(), isa => for &(own, shared) in &self.sharing {
            block::add(isa, &mut by_shared[shared - first_shared..][..blocks], &by_weight[own..][..blocks]);
        });
    }

    /// Keeps the weights within what a network holds well.
    pub(super) fn clip(&self, values: &mut [Block]) {
        let patterns = &mut values[self.architecture.rows(Table::Patterns).all()];
        let limit = Weights::<G>::PATTERN_LIMIT;
        dispatch!(Cpu::current(), isa => for block in patterns {
            *block = block.load(isa).clamped(limit).block();
        });

        let limit = Weights::<G>::LIMIT;
        self.map_outputs(values, |own, shared| own.max(-limit - shared).min(limit - shared));
    }

    /// Rounds the output weights as quantisation will.
    pub(super) fn round_outputs(&self, values: &mut [Block]) {
        let step = Weights::<G>::OUTPUT_STEP;
        self.map_outputs(values, |own, shared| ((own + shared) / step).round() * step - shared);
    }

    /// Replaces the own part of each output weight by a function of its own and its shared part.
    fn map_outputs(&self, values: &mut [Block], new: impl Fn(f32, f32) -> f32) {
        let outputs = self.architecture.rows(Table::Outputs);
        for row in 0..outputs.count {
            for (own, shared) in outputs.row(row).zip(self.shared_outputs.row(row % 2)) {
                let (weights, shared) = (values[own].0, values[shared].0);
                values[own] = Block::from_fn(|lane| new(weights[lane], shared[lane]));
            }
        }
    }
}
