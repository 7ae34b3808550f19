//! Inference: from pieces to accumulators, and from those to a score.

use core_bitboard::cpu::Isa;
use core_bitboard::{Changes, Piece, Position, Square};

use crate::kernels::{self, ACCUMULATOR_ONE, Block};
use crate::network::OUTPUT_ONE;
use crate::{Features, Network, Perspective, Placement, SCALE, Table};

/// A network and its width. Where that is a constant, the loops unroll and most bounds checks go.
#[derive(Clone, Copy)]
pub(crate) struct Layers<'a, G: Features> {
    network: &'a Network<G>,
    inputs: &'a [Block],
    /// The number of blocks in an accumulator.
    pub(crate) blocks: usize,
}

impl<'a, G: Features> Layers<'a, G> {
    #[inline(always)]
    pub(crate) fn new(network: &'a Network<G>, blocks: usize) -> Self {
        debug_assert_eq!(blocks, network.architecture.accumulator_blocks());
        Self { network, inputs: &network.table(Table::Inputs)[..G::INPUTS * blocks], blocks }
    }

    #[inline(always)]
    fn row(self, table: Table, index: usize) -> &'a [Block] {
        let start = self.network.architecture.rows(table).start + index * self.blocks;
        &self.network.blocks[start..][..self.blocks]
    }

    /// What a piece on a square adds to the accumulator.
    #[inline(always)]
    fn piece_row(
        self,
        perspective: Perspective,
        (piece, square): (Piece<G>, Square<G>),
    ) -> &'a [Block] {
        &self.inputs[G::input(perspective, piece.index(), square) * self.blocks..][..self.blocks]
    }

    /// Computes one perspective's accumulator from scratch.
    #[inline(always)]
    pub(crate) fn refresh(
        self,
        isa: impl Isa,
        accumulator: &mut [Block],
        position: &Position<G>,
        perspective: Perspective,
    ) {
        accumulator.copy_from_slice(self.row(Table::Biases, 0));
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                kernels::add(isa, accumulator, self.piece_row(perspective, (piece, square)));
            }
        }
    }

    /// Makes `target` the accumulator that follows `source` after a move.
    #[inline(always)]
    pub(crate) fn advance(
        self,
        isa: impl Isa,
        target: &mut [Block],
        source: &[Block],
        changes: &Changes<G>,
        perspective: Perspective,
    ) {
        let placed = self.piece_row(perspective, changes.placed);
        let lifted = self.piece_row(perspective, changes.lifted);
        let Some(also_lifted) = changes.also_lifted else {
            return kernels::update(isa, target, source, [placed], [lifted]);
        };
        let also_lifted = self.piece_row(perspective, also_lifted);
        kernels::update(isa, target, source, [placed], [lifted, also_lifted]);
        if let Some(also_placed) = changes.also_placed {
            kernels::add(isa, target, self.piece_row(perspective, also_placed));
        }
    }

    /// The mover's accumulator comes first.
    #[inline(always)]
    pub(crate) fn score(
        self,
        isa: impl Isa,
        position: &Position<G>,
        [mover, other]: [&[Block]; 2],
    ) -> i32 {
        let Network { architecture, patterns, output_biases, .. } = self.network;
        let bucket = architecture.bucket(&Placement::of(position));
        let for_mover = self.row(Table::Outputs, 2 * bucket);
        let for_other = self.row(Table::Outputs, 2 * bucket + 1);
        let sum = if !architecture.has_patterns() {
            kernels::screlu_dot(isa, [(mover, for_mover), (other, for_other)])
        } else {
            let first = patterns.add(isa, position, mover);
            let (for_first, for_rest) = for_mover.split_at(first.len());
            let rest = &mover[first.len()..];
            kernels::screlu_dot(isa, [(&first, for_first), (rest, for_rest), (other, for_other)])
        };
        let one = i64::from(ACCUMULATOR_ONE);
        let output = i64::from(sum) / one + i64::from(output_biases[bucket]);
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }
}
