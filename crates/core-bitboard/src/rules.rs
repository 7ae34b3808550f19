//! What a game must say about itself for the rest of the crate to play it.

use std::fmt::Debug;
use std::hash::Hash;

use crate::bitboard::Word;
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::MoveSink;
use crate::perft::CalmMoves;
use crate::position::MoveClock;
use crate::violation::Breach;
use crate::{
    Bitboard, Changes, Color, Coordinates, FenError, Move, Offence, Outcome, Position, Role, Square,
};

/// A game: [`Chess`](crate::Chess) or [`Xiangqi`](crate::Xiangqi).
///
/// Use it as a bound. It cannot be implemented elsewhere, and its hidden items may change.
pub trait Rules: Copy + Eq + Hash + Debug + Default + Send + Sync + 'static {
    /// The kinds of piece.
    type Role: Role;

    /// `chess` or `xiangqi`.
    const NAME: &'static str;
    /// The width of the board.
    const FILES: usize;
    /// The height of the board.
    const RANKS: usize;
    /// The number that names the first rank.
    const FIRST_RANK: usize;
    /// The position in which a game starts.
    const START_FEN: &'static str;
    /// What the sides are called, by [`Color::index`].
    const SIDE_NAMES: [&'static str; 2];
    /// The game is drawn when [`Position::halfmove_clock`] reaches this.
    const HALFMOVE_LIMIT: u32;

    #[doc(hidden)]
    type Word: Word;
    /// A bitboard for each role.
    #[doc(hidden)]
    type Roles: Array<Bitboard<Self>>;
    /// The role on each square.
    #[doc(hidden)]
    type Mailbox: Array<Option<Self::Role>>;
    /// What the placement of the pieces does not show: castling and en passant.
    #[doc(hidden)]
    type Rights: Copy + Eq + Hash + Default + Send + Sync;

    /// The bit of square 0.
    #[doc(hidden)]
    const FIRST_BIT: u32;
    #[doc(hidden)]
    const RIVER_BELOW_RANK: Option<usize> = None;
    #[doc(hidden)]
    const STALEMATE_LOSES: bool;
    /// The name of the rule behind `HALFMOVE_LIMIT`.
    #[doc(hidden)]
    const IDLE_RULE: &'static str;

    #[doc(hidden)]
    fn bit(square: Square<Self>) -> Bitboard<Self>;

    // Moves.

    #[doc(hidden)]
    fn generate(isa: impl Isa, board: &Board<Self>, sink: &mut impl MoveSink<Self>);

    /// The board after a legal move of a piece of this role.
    #[doc(hidden)]
    fn play(board: &Board<Self>, role: Self::Role, mv: Move<Self>) -> Board<Self>;

    /// The board with the other side to move.
    #[doc(hidden)]
    fn pass(board: &Board<Self>) -> Board<Self>;

    /// Corrects `changes`, which describe `mv` as if it were a plain move or capture.
    #[doc(hidden)]
    #[inline(always)]
    fn amend_changes(_mv: Move<Self>, _changes: &mut Changes<Self>) {}

    #[doc(hidden)]
    #[inline(always)]
    fn promotion(_mv: Move<Self>) -> Option<Self::Role> {
        None
    }

    /// The en passant square among the rights.
    #[doc(hidden)]
    #[inline(always)]
    fn en_passant(_rights: Self::Rights) -> Option<Square<Self>> {
        None
    }

    /// The square that the move skips, if it is a pawn's double step.
    #[doc(hidden)]
    #[inline(always)]
    fn skipped_square(_role: Self::Role, _mv: Move<Self>) -> Option<Square<Self>> {
        None
    }

    /// Drops rights that no legal move can use, so that they do not tell equal positions apart.
    #[doc(hidden)]
    #[inline(always)]
    fn settle_rights(_isa: impl Isa, _board: &mut Board<Self>) {}

    /// A number that differs for different rights.
    #[doc(hidden)]
    #[inline(always)]
    fn rights_bits(_rights: Self::Rights) -> u64 {
        0
    }

    /// The move, if a piece of this role can get there, whatever stands on `to` and whatever becomes
    /// of its king. It may be any one of the promotions.
    #[doc(hidden)]
    fn attempt(
        position: &Position<Self>,
        role: Self::Role,
        from: Square<Self>,
        to: Square<Self>,
    ) -> Result<Move<Self>, Breach<Self>>;
    /// How a piece that is not pinned can still expose its king.
    #[doc(hidden)]
    const EXPOSURE: Offence;

    // Attacks.

    /// The pieces of `by`, among `occupied`, whose way of capturing reaches `square`.
    #[doc(hidden)]
    fn attackers(
        isa: impl Isa,
        board: &Board<Self>,
        square: Square<Self>,
        by: Color,
        occupied: Bitboard<Self>,
    ) -> Bitboard<Self>;

    /// Whether the pieces of `by`, among `occupied`, forbid `square` to the other king.
    #[doc(hidden)]
    fn bars_king(
        isa: impl Isa,
        board: &Board<Self>,
        square: Square<Self>,
        by: Color,
        occupied: Bitboard<Self>,
    ) -> bool;

    /// The squares on which the side that is not to move could capture.
    #[doc(hidden)]
    fn threatened(isa: impl Isa, board: &Board<Self>) -> Bitboard<Self>;

    /// By role, where a piece of the side to move would give check by arriving.
    #[doc(hidden)]
    fn checking_squares(isa: impl Isa, board: &Board<Self>) -> Self::Roles;

    // Endings.

    /// The clock after a move that made these changes.
    #[doc(hidden)]
    fn tick(before: &Position<Self>, changes: &Changes<Self>, gives_check: bool) -> MoveClock;

    #[doc(hidden)]
    fn nobody_can_win(board: &Board<Self>) -> bool;

    /// Judges the moves that lead through `cycle` and back to its first position.
    #[doc(hidden)]
    fn judge_repetition(cycle: &[Position<Self>]) -> Outcome<Self>;

    // Perft. `perft/pass.rs` explains the first two.

    #[doc(hidden)]
    fn delicate_squares(isa: impl Isa, passed: &Board<Self>) -> Self::Roles;

    #[doc(hidden)]
    fn mobility_change(isa: impl Isa, passed: &Board<Self>, calm: &CalmMoves<Self>) -> i64;

    /// One board that stands for all whose perft counts are equal by symmetry.
    #[doc(hidden)]
    #[inline(always)]
    fn canonical(board: &Board<Self>) -> Board<Self> {
        *board
    }

    // Text.

    /// Refuses a placement that this game does not allow. Each side is known to have one king.
    #[doc(hidden)]
    fn check_placement(board: &Board<Self>) -> Result<(), FenError>;

    /// Reads the third and fourth field of a FEN.
    #[doc(hidden)]
    fn read_rights(board: &Board<Self>, fields: [&str; 2]) -> Result<Self::Rights, FenError>;

    #[doc(hidden)]
    fn write_rights(board: &Board<Self>) -> String;

    /// The square that coordinate text names as the move's target.
    #[doc(hidden)]
    fn written_target(mv: Move<Self>, _coordinates: Coordinates) -> Square<Self> {
        mv.to()
    }
}

/// An array whose length depends on the game, which stable Rust cannot spell as `[T; G::N]`.
pub trait Array<T>: Copy + Eq + Hash + Send + Sync + AsRef<[T]> + AsMut<[T]> {
    fn filled(value: T) -> Self;
}

impl<T: Copy + Eq + Hash + Send + Sync, const N: usize> Array<T> for [T; N] {
    fn filled(value: T) -> Self {
        [value; N]
    }
}
