//! What the policy sees of a position and of its quiet moves, in the search and in training alike.

use arrayvec::ArrayVec;
use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Checks, Move, MoveList, Position, Selection, Square};
use nnue::Perspective;

use crate::Searchable;
use crate::threats::Threats;

/// The weights that make up a move's logit, by their places in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PolicyTerms {
    /// In the rows' sum: its piece on the target, which is added.
    pub to: usize,
    /// In the rows' sum: its piece on the origin, which is taken away.
    pub from: usize,
    /// In the row of tactics.
    pub tactics: usize,
}

impl PolicyTerms {
    #[inline(always)]
    pub(crate) fn new<G: Searchable>(
        position: &Position<G>,
        perspective: Perspective,
        threats: &Threats<G>,
        mv: Move<G>,
        is_check: bool,
    ) -> Self {
        let (piece, role) = (position.piece_index_at(mv.from()), position.moved_role_index(mv));
        let tactics = role << 4
            | usize::from(is_check) << 3
            | usize::from(threats.threatening[role].contains(mv.to())) << 2
            | usize::from(threats.perilous[role].contains(mv.to())) << 1
            | usize::from(threats.en_prise.contains(mv.from()));
        let to = G::input(perspective, piece, mv.to());
        Self { to, from: G::input(perspective, piece, mv.from()), tactics }
    }
}

/// The row of the piece on `square`.
#[inline(always)]
pub(super) fn row<G: Searchable>(
    position: &Position<G>,
    perspective: Perspective,
    square: Square<G>,
) -> usize {
    G::input(perspective, position.piece_index_at(square), square)
}

/// The pieces that add a second row: ours that are en prise, and theirs that has just moved.
#[inline(always)]
pub(super) fn marked<G: Searchable>(
    position: &Position<G>,
    threats: &Threats<G>,
    last: Option<Move<G>>,
) -> Bitboard<G> {
    let target = last.map_or(Bitboard::EMPTY, |mv| mv.to().into());
    // Castling's target may be empty.
    threats.en_prise | target & position.occupied()
}

/// A position as a trainer needs it.
pub struct PolicyInputs<G: Searchable> {
    /// The rows that are summed.
    pub rows: ArrayVec<usize, 64>,
    /// The quiet moves.
    pub moves: Vec<(Move<G>, PolicyTerms)>,
}

impl<G: Searchable> PolicyInputs<G> {
    /// `perspective` is the mover's, and `last` the move that led here.
    #[inline(always)]
    pub fn new(
        isa: impl Isa,
        position: &Position<G>,
        perspective: Perspective,
        last: Option<Move<G>>,
    ) -> Self {
        let (threats, checks) = (G::threats(isa, position), Checks::new(isa, position));
        let row = |square| row(position, perspective, square);
        let marks = marked(position, &threats, last).into_iter().map(|at| G::INPUTS + row(at));
        let rows = position.occupied().into_iter().map(row).chain(marks).collect();

        let mut moves = MoveList::new();
        position.list_moves_on(isa, Selection::Quiet, &mut moves);
        let terms = |mv| {
            PolicyTerms::new(position, perspective, &threats, mv, checks.include(position, mv))
        };
        Self { rows, moves: moves.iter().map(|&mv| (mv, terms(mv))).collect() }
    }
}
