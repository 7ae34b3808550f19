//! How each piece moves.

use core_bitboard::{Bitboard, Position, Role, Square};

use crate::Teachable;

/// A position in which one piece shows how it moves. [`Messages::lesson`](crate::Messages::lesson)
/// has the words.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Lesson<G: Teachable> {
    /// The position.
    pub position: Position<G>,
    /// Where the piece stands.
    pub from: Square<G>,
    /// Where it can go or capture.
    pub targets: Bitboard<G>,
}

impl<G: Teachable> Lesson<G> {
    /// The lesson on a kind of piece.
    pub fn new(role: G::Role) -> Self {
        let position: Position<G> = G::LESSONS[role.index()].parse().expect("lessons are legal");
        let pieces = position.all(role) & position.side(position.turn());
        let from = pieces.first().expect("a lesson has its piece");
        let moves = position.legal_moves().into_iter().filter(|mv| mv.from() == from);
        Self { position, from, targets: moves.map(|mv| mv.to()).collect() }
    }
}
