//! What differs between the games in a match.

use core_bitboard::{Chess, Coordinates, Position, Xiangqi};
use notation::Notated;
use rand::{Rng, RngExt};
use search::Searchable;

use crate::Protocol;

/// A game that matches can be played in.
pub trait MatchGame: Searchable + Notated {
    /// The protocols to try on an engine, in order.
    const PROTOCOLS: &'static [Protocol];

    /// The ways in which a UCI engine may write moves. If there are several, it is tested.
    const UCI_COORDINATES: &'static [Coordinates];

    /// A calm position that no opening book has, for testing an engine.
    const OUT_OF_BOOK: &'static str;

    /// A start position with the back rank shuffled, if the game has such a variant.
    fn shuffled_start(_rng: &mut impl Rng) -> Position<Self> {
        Position::default()
    }
}

impl MatchGame for Chess {
    const PROTOCOLS: &'static [Protocol] = &[Protocol::Uci];
    const UCI_COORDINATES: &'static [Coordinates] = &[Coordinates::Standard];
    const OUT_OF_BOOK: &'static str = "1nbqkbnr/rpppppp1/p6p/8/8/P6P/RPPPPPP1/1NBQKBNR w Kk - 0 4";

    /// Bishops on opposite colours, and the king between the rooks.
    fn shuffled_start(rng: &mut impl Rng) -> Position<Self> {
        let mut rank = ['.'; 8];
        for colour in 0..2 {
            rank[2 * rng.random_range(0..4) + colour] = 'b';
        }
        for (placed, piece) in "qnnrkr".chars().enumerate() {
            let skipped = if placed < 3 { rng.random_range(0..6 - placed) } else { 0 };
            *rank
                .iter_mut()
                .filter(|square| **square == '.')
                .nth(skipped)
                .expect("a square is left") = piece;
        }
        let black = String::from_iter(rank);
        let fen = format!(
            "{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1",
            black.to_ascii_uppercase()
        );
        fen.parse().expect("every shuffle is legal")
    }
}

impl MatchGame for Xiangqi {
    const PROTOCOLS: &'static [Protocol] = &[Protocol::Uci, Protocol::Ucci];
    const UCI_COORDINATES: &'static [Coordinates] =
        &[Coordinates::Standard, Coordinates::RanksFromOne];
    const OUT_OF_BOOK: &'static str =
        "1nbakabn1/r7r/c7c/2p1p1p2/p7p/9/P1P1P1P1P/C7C/R7R/1NBAKABN1 w - - 0 7";
}
