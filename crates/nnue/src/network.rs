//! A network's quantised weights, and its score for a position.

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Piece, Position, Square, dispatch};

use crate::kernels::{self, ACCUMULATOR_ONE, Block};
use crate::{Architecture, Features, Perspective, Placement, SCALE, Table, patterns};

/// An output weight of 1.0, often called QB.
pub(crate) const OUTPUT_ONE: i32 = 64;
/// The largest output weight whose product with a hidden value fits 16 bits.
pub(crate) const OUTPUT_WEIGHT_LIMIT: i16 = 127;

/// A network for one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<G: Features> {
    pub(crate) architecture: Architecture<G>,
    pub(crate) blocks: Vec<Block>,
    /// They need 32 bits, so their block is unused.
    pub(crate) output_biases: Vec<i32>,
}

impl<G: Features> Network<G> {
    pub(crate) fn zeroed(architecture: Architecture<G>) -> Self {
        let blocks = vec![Block::default(); architecture.blocks()];
        Self { architecture, blocks, output_biases: vec![0; architecture.bucket_count()] }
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
        let mut mover = vec![Block::default(); self.architecture.accumulator_blocks()];
        let mut other = mover.clone();
        dispatch!(cpu, isa => {
            self.refresh(isa, &mut mover, position, Perspective::of(position, position.turn()));
            self.refresh(isa, &mut other, position, Perspective::of(position, !position.turn()));
            self.score(isa, position, [&mover, &other])
        })
    }

    #[inline(always)]
    fn row(&self, table: Table, index: usize) -> &[Block] {
        let start = self.architecture.rows(table).row(index).start;
        &self.blocks[start..][..self.architecture.accumulator_blocks()]
    }

    #[inline(always)]
    pub(crate) fn table(&self, table: Table) -> &[Block] {
        &self.blocks[self.architecture.rows(table).all()]
    }

    pub(crate) fn table_mut(&mut self, table: Table) -> &mut [Block] {
        &mut self.blocks[self.architecture.rows(table).all()]
    }

    /// What a piece on a square adds to the accumulator.
    #[inline(always)]
    pub(crate) fn piece_row(
        &self,
        perspective: Perspective,
        (piece, square): (Piece<G>, Square<G>),
    ) -> &[Block] {
        self.row(Table::Inputs, G::input(perspective, piece, square))
    }

    /// Computes one perspective's accumulator from scratch.
    #[inline(always)]
    pub(crate) fn refresh(
        &self,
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

    /// The mover's accumulator comes first.
    #[inline(always)]
    pub(crate) fn score(
        &self,
        isa: impl Isa,
        position: &Position<G>,
        accumulators: [&[Block]; 2],
    ) -> i32 {
        let placement = Placement::of(position);
        let bucket = self.architecture.bucket(&placement);
        let for_mover = self.row(Table::Outputs, 2 * bucket);
        let for_other = self.row(Table::Outputs, 2 * bucket + 1);
        let [mover, other] = accumulators;
        let sum = if !self.architecture.has_patterns() {
            kernels::screlu_dot(isa, [(mover, for_mover), (other, for_other)])
        } else {
            let first = patterns::add(isa, &placement, self.table(Table::Patterns), mover);
            let (for_first, for_rest) = for_mover.split_at(first.len());
            let rest = &mover[first.len()..];
            kernels::screlu_dot(isa, [(&first, for_first), (rest, for_rest), (other, for_other)])
        };
        let one = i64::from(ACCUMULATOR_ONE);
        let output = i64::from(sum) / one + i64::from(self.output_biases[bucket]);
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }
}
