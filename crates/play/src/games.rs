//! What differs between the games in teaching them.

use analysis::Phased;
use core_bitboard::{Chess, Position, Xiangqi};
use search::Searchable;

/// A game that can be played against a person.
pub trait Teachable: Phased + Searchable {
    /// The value of each role that learners are taught, in pawns.
    const POINTS: &'static [i32];
    /// For each role, the FEN of a position in which the mover's first such piece shows how it moves.
    const LESSONS: &'static [&'static str];

    /// Chess960's start position with this number, from 0 to 959, if the game is chess. Give its
    /// session the tag `Variant` with the value `Chess960`.
    fn chess960(_number: u32) -> Option<Position<Self>> {
        None
    }
}

impl Teachable for Chess {
    const POINTS: &'static [i32] = &[1, 3, 3, 5, 9, 0];
    const LESSONS: &'static [&'static str] = &[
        "k7/8/8/8/8/4p3/3P4/7K w",
        "k7/8/8/3Pp3/3N4/8/8/7K w",
        "k7/8/5p2/8/3B4/8/8/7K w",
        "k7/8/8/3p4/3R4/8/8/7K w",
        "k7/8/8/8/3Q4/8/8/7K w",
        "k7/8/8/8/3K4/8/8/8 w",
    ];

    fn chess960(number: u32) -> Option<Position<Self>> {
        Position::chess960(number)
    }
}

impl Teachable for Xiangqi {
    const POINTS: &'static [i32] = &[1, 2, 2, 4, 4, 9, 0];
    const LESSONS: &'static [&'static str] = &[
        "5k3/9/9/9/4P4/9/9/9/9/3K5 w",
        "5k3/9/9/9/9/9/3p5/4B4/9/3K5 w",
        "5k3/9/9/9/9/9/9/9/4A4/4K4 w",
        "5k3/9/9/9/4p4/4N4/9/9/9/3K5 w",
        "5k3/9/9/4p4/4P4/4C4/9/9/9/3K5 w",
        "5k3/9/9/9/4p4/4R4/9/9/9/3K5 w",
        "5k3/9/5a3/9/9/9/9/9/4K4/9 w",
    ];
}
