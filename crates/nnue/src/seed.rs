//! The network that self-play starts from: a written evaluation, put into weights.

use std::marker::PhantomData;

use core_bitboard::{Color, Piece, Role, Square};

use crate::kernels::{Block, LANES};
use crate::{Features, Network, Perspective, Shape};

impl<G: Features> Network<G> {
    /// A network that knows only material, and a crude liking for the centre and for advancing.
    ///
    /// Each neuron holds `128 + m` from one perspective and `128 - m` in the other, `m` being its share of
    /// the balance. The difference of their squares is `512 m`, so the output is linear.
    pub fn seed() -> Self {
        /// Makes one unit of `m` about one centipawn.
        const OUTPUT_WEIGHT: i16 = 20;

        let mut hidden = vec![Block::default(); G::INPUTS];
        for &role in G::Role::ALL {
            for square in Square::all().filter(|&square| G::can_stand(role, square)) {
                let value = G::seed_value(role, square);
                let shares: [i16; LANES] = std::array::from_fn(|lane| {
                    (value + lane as i32).div_euclid(LANES as i32) as i16
                });
                let piece = Piece { color: Color::White, role };
                for (color, sign) in [(Color::White, 1), (Color::Black, -1)] {
                    let input = G::input(Perspective { color, mirrored: false }, piece, square);
                    hidden[input] = Block(shares.map(|share| sign * share));
                }
            }
        }
        hidden.push(Block([128; LANES]));
        Self {
            shape: Shape::new(LANES, 1).expect("one block is a valid width"),
            hidden,
            output: vec![Block([OUTPUT_WEIGHT; LANES]), Block([-OUTPUT_WEIGHT; LANES])],
            output_bias: vec![0],
            patterns: Vec::new(),
            game: PhantomData,
        }
    }
}
