//! What is trained, and how each step changes it (AdamW).
//!
//! The inputs are factorised. An input's row is the sum of its own and of three shared rows: for its piece, for its
//! piece on its rank, and for its piece on its file. Rare inputs then learn from common ones, which
//! matters when data is scarce. The network that is written holds only the sums.

use core_bitboard::cpu::Cpu;
use core_bitboard::{Color, Piece, dispatch};
use nnue::{Features, Perspective, Weights};
use rand::{Rng, RngExt};

use super::block::{Block, LANES};
use super::model::Layout;
use crate::dataset::placements;

/// Adam's beta 1 and beta 2.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.999;
/// Added to every gradient, so that unused weights' averages never decay into slow subnormals.
const FLOOR: f32 = 1e-15;

pub(super) struct Parameters {
    pub(super) layout: Layout,
    /// Pairs of an input's row and a shared row that is part of it, by their first blocks.
    sharing: Vec<(usize, usize)>,
    /// The values, laid out by `layout` and followed by the shared rows; then the running average of
    /// their gradients; then that of the gradients' squares.
    pub(super) state: [Vec<Block>; 3],
    /// What weight decay draws the values towards.
    anchor: Vec<Block>,
}

impl Parameters {
    /// Small random weights.
    pub(super) fn new<G: Features>(layout: Layout, rng: &mut impl Rng) -> Self {
        let rows_per_piece = 1 + G::RANKS + G::FILES;
        let mut sharing = Vec::new();
        for (piece, square) in placements::<G>() {
            let own = layout
                .row(G::input(Perspective { color: Color::White, mirrored: false }, piece, square))
                .start;
            for shared in [0, 1 + square.rank(), 1 + G::RANKS + square.file()] {
                sharing.push((
                    own,
                    layout.blocks() + layout.row(piece.index() * rows_per_piece + shared).start,
                ));
            }
        }
        let zeros = vec![
            Block::default();
            layout.blocks() + Piece::<G>::COUNT * rows_per_piece * layout.row_blocks()
        ];
        let mut values = zeros.clone();
        let mut noise = |size: f32| Block::from_fn(|_| rng.random_range(-size..size));
        values[layout.blocks()..].fill_with(|| noise(0.04));
        values[layout.row(layout.inputs)].fill(Block([0.15; LANES]));
        // Every bucket starts alike, so that the neurons mean the same to all of them.
        let outputs: Vec<Block> = (0..2 * layout.row_blocks()).map(|_| noise(0.1)).collect();
        values[layout.outputs()]
            .chunks_mut(outputs.len())
            .for_each(|bucket| bucket.copy_from_slice(&outputs));
        Self { layout, sharing, state: [values, zeros.clone(), zeros.clone()], anchor: zeros }
    }

    /// Takes over a network that is no wider. Further neurons stay random, and start without effect.
    pub(super) fn inherit(&mut self, from: &Weights) {
        let (layout, values) = (self.layout, &mut self.state[0]);
        let width = from.shape.width();
        let copy = |row: &mut [Block], reals: &[f32]| {
            row.iter_mut()
                .zip(reals.as_chunks().0)
                .for_each(|(block, &lanes)| *block = Block(lanes));
        };
        for (row, reals) in from.hidden.chunks(width).enumerate() {
            copy(&mut values[layout.row(row)], reals);
        }
        copy(&mut values[layout.pattern_rows()], &from.patterns);
        for shared in values[layout.blocks()..].chunks_mut(layout.row_blocks()) {
            shared[..width / LANES].fill(Block::default());
        }
        values[layout.outputs()].fill(Block::default());
        for bucket in 0..layout.shape.buckets() {
            let old_bucket = bucket * from.shape.buckets() / layout.shape.buckets();
            values[layout.output_biases()].0[bucket] = from.output_bias[old_bucket];
            for perspective in 0..2 {
                copy(
                    &mut values[layout.output_row(bucket, perspective)],
                    &from.output[(2 * old_bucket + perspective) * width..][..width],
                );
            }
        }
    }

    /// Lets the inputs' own rows decay towards their present values, instead of towards zero.
    pub(super) fn anchor_here(&mut self) {
        for rows in [self.layout.input_rows(), self.layout.pattern_rows()] {
            self.anchor[rows.clone()].copy_from_slice(&self.state[0][rows]);
        }
    }

    /// The number of blocks that a gradient has.
    pub(super) fn blocks(&self) -> usize {
        self.state[0].len()
    }

    /// Writes the network's weights.
    pub(super) fn combine(&self, weights: &mut [Block]) {
        let (values, blocks) = (&self.state[0], self.layout.row_blocks());
        weights.copy_from_slice(&values[..self.layout.blocks()]);
        dispatch!(Cpu::current(), _ => for &(own, shared) in &self.sharing {
            add(&mut weights[own..][..blocks], &values[shared..][..blocks]);
        });
    }

    /// Completes a gradient by the network's weights with that by the shared rows.
    pub(super) fn spread(&self, gradient: &mut [Block]) {
        let (blocks, first_shared) = (self.layout.row_blocks(), self.layout.blocks());
        let (by_weight, by_shared) = gradient.split_at_mut(first_shared);
        dispatch!(Cpu::current(), _ => for &(own, shared) in &self.sharing {
            add(&mut by_shared[shared - first_shared..][..blocks], &by_weight[own..][..blocks]);
        });
    }

    /// Moves against a gradient that was summed over `samples`, and leaves it zeroed.
    pub(super) fn step(&mut self, gradient: &mut [Block], samples: usize, rate: f32, decay: f32) {
        let (layout, [values, means, squares]) = (self.layout, &mut self.state);
        let (own_rows, pattern_rows) = (layout.input_rows(), layout.pattern_rows());
        let outputs = layout.outputs();
        dispatch!(Cpu::current(), _ => for index in 0..values.len() {
            let is_input = own_rows.contains(&index) || pattern_rows.contains(&index);
            // Decay draws each input towards what it shares with others, unless its data objects.
            let pull = if is_input { (rate * decay).min(1.0) } else { rate * 0.01 };
            let anchor = self.anchor[index].0;
            let limit = if outputs.contains(&index) { Weights::LIMIT } else { f32::INFINITY };
            let value = &mut values[index].0;
            let (mean, square) = (&mut means[index].0, &mut squares[index].0);
            let summed = std::mem::take(&mut gradient[index]).0;
            for lane in 0..LANES {
                let slope = summed[lane] * (1.0 / samples as f32) + FLOOR;
                mean[lane] += (1.0 - MOMENTUM) * (slope - mean[lane]);
                square[lane] += (1.0 - SQUARE_MOMENTUM) * (slope * slope - square[lane]);
                let decayed = value[lane] + pull * (anchor[lane] - value[lane]);
                let moved = decayed - rate * mean[lane] / (square[lane].sqrt() + 1e-8);
                value[lane] = moved.max(-limit).min(limit);
            }
        });
    }
}

#[inline(always)]
pub(super) fn add(target: &mut [Block], source: &[Block]) {
    for (target, source) in target.iter_mut().zip(source) {
        *target += *source;
    }
}
