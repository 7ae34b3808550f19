//! A network's quantised weights, and its score for a position.

use std::marker::PhantomData;

use core_bitboard::cpu::{Cpu, Isa};
use core_bitboard::{Piece, Position, Square, dispatch};

use crate::kernels::{self, Block, HIDDEN_ONE, LANES};
use crate::{Features, NetworkError, SCALE, View};

/// An output weight of 1.0.
const OUTPUT_ONE: i32 = 64;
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

    /// The number of hidden neurons in each view.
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

    #[inline(always)]
    pub(crate) fn blocks(self) -> usize {
        self.width / LANES
    }
}

/// A network's weights as real numbers, which is how a trainer has them.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Weights {
    pub shape: Shape,
    /// A row of `width` for each input, then a row of biases.
    pub hidden: Vec<f32>,
    /// For each bucket, `width` for the mover's view and `width` for the other.
    pub output: Vec<f32>,
    pub output_bias: Vec<f32>,
}

/// A network for one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Network<G: Features> {
    pub(crate) shape: Shape,
    /// Laid out like the fields of [`Weights`].
    pub(crate) hidden: Vec<Block>,
    pub(crate) output: Vec<Block>,
    pub(crate) output_bias: Vec<i32>,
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
            self.refresh(isa, &mut mover, position, View::of(position, position.turn()));
            self.refresh(isa, &mut other, position, View::of(position, !position.turn()));
            self.score(isa, position, [&mover, &other])
        })
    }

    #[inline(always)]
    fn row(&self, index: usize) -> &[Block] {
        &self.hidden[index * self.shape.blocks()..][..self.shape.blocks()]
    }

    /// What a piece on a square adds to the hidden layer.
    #[inline(always)]
    pub(crate) fn piece_row(&self, view: View, (piece, square): (Piece<G>, Square<G>)) -> &[Block] {
        self.row(G::input(view, piece, square))
    }

    /// Computes one view's hidden layer from scratch.
    #[inline(always)]
    pub(crate) fn refresh(
        &self,
        isa: impl Isa,
        hidden: &mut [Block],
        position: &Position<G>,
        view: View,
    ) {
        hidden.copy_from_slice(self.row(G::INPUTS));
        for square in position.occupied() {
            if let Some(piece) = position.piece_at(square) {
                kernels::add(isa, hidden, self.piece_row(view, (piece, square)));
            }
        }
    }

    /// `hidden` has the mover's view first.
    #[inline(always)]
    pub(crate) fn score(
        &self,
        isa: impl Isa,
        position: &Position<G>,
        hidden: [&[Block]; 2],
    ) -> i32 {
        let (bucket, blocks) = (self.shape.bucket(position.occupied().len()), self.shape.blocks());
        let weights = self.output[2 * blocks * bucket..].split_at(blocks);
        let one = i64::from(HIDDEN_ONE);
        let sum = i64::from(kernels::activate(isa, hidden, weights.into())) / one;
        let output = sum + i64::from(self.output_bias[bucket]);
        (output * i64::from(SCALE) / (one * i64::from(OUTPUT_ONE))) as i32
    }
}

const HIDDEN_SCALE: f32 = HIDDEN_ONE as f32;
const OUTPUT_SCALE: f32 = OUTPUT_ONE as f32;

impl Weights {
    /// Output weights beyond this are cut off when quantised.
    pub const LIMIT: f32 = OUTPUT_WEIGHT_LIMIT as f32 / OUTPUT_SCALE;

    pub fn quantise<G: Features>(&self) -> Network<G> {
        let blocks = |weights: &[f32], scale: f32, limit: i16| -> Vec<Block> {
            let round = |weight: f32| ((weight * scale).round() as i16).clamp(-limit, limit);
            weights.as_chunks().0.iter().map(|lanes| Block(lanes.map(round))).collect()
        };
        assert_eq!(
            self.hidden.len(),
            (G::INPUTS + 1) * self.shape.width,
            "weights of another game"
        );
        let round_bias = |bias: &f32| (bias * HIDDEN_SCALE * OUTPUT_SCALE).round() as i32;
        Network {
            shape: self.shape,
            hidden: blocks(&self.hidden, HIDDEN_SCALE, i16::MAX),
            output: blocks(&self.output, OUTPUT_SCALE, OUTPUT_WEIGHT_LIMIT),
            output_bias: self.output_bias.iter().map(round_bias).collect(),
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
        }
    }
}
