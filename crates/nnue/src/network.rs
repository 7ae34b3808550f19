//! A network's quantised weights, and its score for a position.

use std::marker::PhantomData;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Piece, Position, Square, dispatch};

use crate::kernels::{self, ACCUMULATOR_ONE, Block, LANES};
use crate::{Features, NetworkError, PATTERN_WIDTH, Perspective, SCALE, patterns};

/// An output weight of 1.0, often called QB.
pub(crate) const OUTPUT_ONE: i32 = 64;
/// The largest output weight whose product with a hidden value fits 16 bits.
pub(crate) const OUTPUT_WEIGHT_LIMIT: i16 = 127;

/// The size of a network.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    width: usize,
    buckets: usize,
}

impl Shape {
    /// `width` hidden neurons, a multiple of 32 up to 2048, and 1 to 8 output `buckets`.
    pub fn new(width: usize, buckets: usize) -> Result<Self, NetworkError> {
        let valid = (LANES..=2048).contains(&width) && width.is_multiple_of(LANES);
        if valid && (1..=8).contains(&buckets) {
            Ok(Self { width, buckets })
        } else {
            Err(NetworkError::Shape { width, buckets })
        }
    }

    /// The number of hidden neurons from each perspective.
    pub fn width(self) -> usize {
        self.width
    }

    /// The number of output layers, of which the count of pieces picks one.
    pub fn buckets(self) -> usize {
        self.buckets
    }

    /// The output layer for a board with this many pieces.
    #[inline(always)]
    pub fn bucket(self, pieces: usize) -> usize {
        (pieces - 1) * self.buckets / 32
    }

    /// The number of patterns that a network of this size has room for.
    pub fn patterns<G: Features>(self) -> usize {
        if self.width >= PATTERN_WIDTH { G::PATTERNS } else { 0 }
    }

    #[inline(always)]
    pub(crate) fn blocks(self) -> usize {
        self.width / LANES
    }
}

/// A network for one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<G: Features> {
    pub(crate) shape: Shape,
    /// Laid out like the fields of [`Weights`](crate::Weights).
    pub(crate) hidden: Vec<Block>,
    pub(crate) output: Vec<Block>,
    pub(crate) output_bias: Vec<i32>,
    pub(crate) patterns: Vec<Block>,
    pub(crate) game: PhantomData<G>,
}

impl<G: Features> Network<G> {
    /// The network that is built into the engines.
    pub fn embedded() -> Self {
        Self::from_bytes(G::EMBEDDED)
            .unwrap_or_else(|cause| panic!("the embedded network is unusable: {cause}"))
    }

    /// The network's size.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The score for the side to move, in centipawns, computed from scratch.
    pub fn evaluate(&self, position: &Position<G>) -> i32 {
        self.evaluate_on(Cpu::current(), position)
    }

    pub(crate) fn evaluate_on(&self, cpu: Cpu, position: &Position<G>) -> i32 {
        let mut mover = vec![Block::default(); self.shape.blocks()];
        let mut other = mover.clone();
        dispatch!(cpu, isa => {
            self.refresh(isa, &mut mover, position, Perspective::of(position, position.turn()));
            self.refresh(isa, &mut other, position, Perspective::of(position, !position.turn()));
            self.score(isa, position, [&mover, &other])
        })
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &[Block] {
        &self.hidden[index * self.shape.blocks()..][..self.shape.blocks()]
    }

    /// What a piece on a square adds to the accumulator.
    #[inline(always)]
    pub(crate) fn piece_row(
        &self,
        perspective: Perspective,
        (piece, square): (Piece<G>, Square<G>),
    ) -> &[Block] {
        self.row(G::input(perspective, piece, square))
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
        accumulator.copy_from_slice(self.row(G::INPUTS));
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
        let (bucket, blocks) = (self.shape.bucket(position.occupied().len()), self.shape.blocks());
        let (for_mover, for_other) = self.output[2 * blocks * bucket..].split_at(blocks);
        let [mover, other] = accumulators;
        let sum = if G::PATTERNS == 0 || self.patterns.is_empty() {
            kernels::screlu_dot(isa, [(mover, for_mover), (other, for_other)])
        } else {
            let first = patterns::add(isa, position, &self.patterns, mover);
            let (for_first, for_rest) = for_mover.split_at(first.len());
            let rest = &mover[first.len()..];
            kernels::screlu_dot(isa, [(&first, for_first), (rest, for_rest), (other, for_other)])
        };
        let one = i64::from(ACCUMULATOR_ONE);
        let output = i64::from(sum) / one + i64::from(self.output_bias[bucket]);
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }
}
