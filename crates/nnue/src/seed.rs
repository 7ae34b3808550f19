//! The network that self-play starts from: a written evaluation, put into weights.

use core_bitboard::{Color, Piece, Role, Square};

use crate::kernels::Block;
use crate::pattern_rows::PatternRows;
use crate::{Architecture, Buckets, Features, LANES, Network, Perspective, Table};

impl<G: Features> Network<G> {
    /// A network that knows only material, and a crude liking for the centre and for advancing.
    ///
    /// Each neuron holds `128 + m` from one perspective and `128 - m` in the other, `m` being its share of
    /// the balance. The difference of their squares is `512 m`, so the output is linear.
    pub fn seed() -> Self {
        /// Makes one unit of `m` about one centipawn.
        const OUTPUT_WEIGHT: i16 = 20;

        let smallest = Architecture::new(LANES, Buckets::Pieces(1)).expect("the width is valid");
        let mut network = Self::with_patterns(smallest, PatternRows::default());
        let inputs = network.table_mut(Table::Inputs);
        for &role in G::Role::ALL {
            for square in Square::all().filter(|&square| G::can_stand(role, square)) {
                let value = G::seed_value(role, square);
                let shares: [i16; LANES] = std::array::from_fn(|lane| {
                    (value + lane as i32).div_euclid(LANES as i32) as i16
                });
                let piece = Piece::<G> { color: Color::White, role };
                for (color, sign) in [(Color::White, 1), (Color::Black, -1)] {
                    let input =
                        G::input(Perspective { color, mirrored: false }, piece.index(), square);
                    inputs[input] = Block(shares.map(|share| sign * share));
                }
            }
        }
        network.table_mut(Table::Biases).fill(Block([128; LANES]));
        let outputs = [Block([OUTPUT_WEIGHT; LANES]), Block([-OUTPUT_WEIGHT; LANES])];
        network.table_mut(Table::Outputs).copy_from_slice(&outputs);
        network
    }
}
