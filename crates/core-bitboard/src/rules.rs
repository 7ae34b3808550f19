//! What a game must say about itself for the rest of the crate to play it.

use std::fmt::Debug;
use std::hash::Hash;

use crate::bitboard::Word;
use crate::board::Board;
use crate::cpu::Isa;
use crate::move_set::MoveSink;
use crate::position::MoveClock;
use crate::violation::Breach;
use crate::{
    Bitboard, Changes, Color, Coordinates, FenError, Move, Offence, Outcome, Piece, Position, Role,
    Square,
};

/// A game: [`Chess`](crate::Chess) or [`Xiangqi`](crate::Xiangqi).
///
/// Use it as a bound, for code that plays both. It is sealed: it cannot be implemented elsewhere.
pub trait Rules:
    Mechanics<Self> + Copy + Eq + Hash + Debug + Default + Send + Sync + 'static
{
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
    /// The game is drawn when [`Position::halfmove_clock`] reaches this, unless its
    /// [`RuleSet`](crate::RuleSet) has another limit.
    const HALFMOVE_LIMIT: u32;
    /// Whether a side that has no move loses even when it is not in check.
    const STALEMATE_LOSES: bool;
    /// The first rank beyond the river, counted from 0, if the board has a river.
    const RIVER_BELOW_RANK: Option<usize> = None;
}

/// The private half of [`Rules`]. `G` is always `Self`: a supertrait cannot ask that of `Self`.
pub trait Mechanics<G: Rules> {
    /// The integer behind a bitboard.
    type Word: Word;
    /// A bitboard for each role.
    type Roles: Array<Bitboard<G>>;
    /// The [`Piece::index`] on each square, or [`Piece::COUNT`] where there is none.
    type Mailbox: Array<u8>;
    /// What the placement of the pieces does not show: castling and en passant.
    type Rights: Copy + Eq + Hash + Default + Send + Sync;

    /// The bit of square 0.
    const FIRST_BIT: u32;
    /// The name of the rule behind `HALFMOVE_LIMIT`.
    const HALFMOVE_RULE: &'static str;

    fn bit(square: Square<G>) -> Bitboard<G>;

    // Moves.

    /// Hands every legal move to `sink`.
    fn generate(isa: impl Isa, board: &Board<G>, sink: &mut impl MoveSink<G>);

    /// Where our piece could go by a move that is not special, were it free to expose its king.
    fn pseudo_legal_targets(
        isa: impl Isa,
        board: &Board<G>,
        role: G::Role,
        from: Square<G>,
    ) -> Bitboard<G>;

    /// Makes a legal move of a piece of this role.
    fn play(board: &mut Board<G>, role: G::Role, mv: Move<G>);

    /// The board after a null move.
    fn pass(board: &Board<G>) -> Board<G>;

    /// Corrects `changes`, which describe `mv` as if it were a plain move or capture.
    #[inline(always)]
    fn amend_changes(_mv: Move<G>, _changes: &mut Changes<G>) {}

    #[inline(always)]
    fn promotion(_mv: Move<G>) -> Option<G::Role> {
        None
    }

    /// Whether the move is noisy even if it lands on an empty square.
    #[inline(always)]
    fn is_always_noisy(_mv: Move<G>) -> bool {
        false
    }

    /// Those of these rights that the placement of the pieces allows.
    fn rights(_board: &Board<G>, _rooks: Bitboard<G>, _en_passant: Option<Square<G>>) -> G::Rights {
        Default::default()
    }

    /// The rooks that have the right to castle.
    fn castling_rooks(_rights: G::Rights) -> Bitboard<G> {
        Bitboard::EMPTY
    }

    /// The en passant square among the rights.
    #[inline(always)]
    fn en_passant(_rights: G::Rights) -> Option<Square<G>> {
        None
    }

    /// The square that the move skips, if it is a pawn's double step.
    #[inline(always)]
    fn skipped_square(_role: G::Role, _mv: Move<G>) -> Option<Square<G>> {
        None
    }

    /// Drops rights that no legal move can use, so that they do not tell equal positions apart.
    #[inline(always)]
    fn drop_unusable_rights(_isa: impl Isa, _board: &mut Board<G>) {}

    /// A number that differs for different rights.
    #[inline(always)]
    fn rights_bits(_rights: G::Rights) -> u64 {
        0
    }

    /// The move, if a piece of this role can get there, whatever stands on `to` and whatever becomes
    /// of its king. It may be any one of the promotions.
    fn attempt(
        position: &Position<G>,
        role: G::Role,
        from: Square<G>,
        to: Square<G>,
    ) -> Result<Move<G>, Breach<G>>;
    /// How a piece that is not pinned can still expose its king.
    const EXPOSURE: Offence;

    // Attacks.

    /// The pieces of `by`, among `occupied`, whose way of capturing reaches `square`.
    fn attackers(
        isa: impl Isa,
        board: &Board<G>,
        square: Square<G>,
        by: Color,
        occupied: Bitboard<G>,
    ) -> Bitboard<G>;

    /// Whether the pieces of `by`, among `occupied`, forbid `square` to the other king.
    fn bars_king(
        isa: impl Isa,
        board: &Board<G>,
        square: Square<G>,
        by: Color,
        occupied: Bitboard<G>,
    ) -> bool;

    /// The squares on which the side that is not to move could capture.
    fn threatened(isa: impl Isa, board: &Board<G>) -> Bitboard<G>;

    /// Where a piece would attack from a square, given the occupied squares.
    fn attacks(
        isa: impl Isa,
        piece: Piece<G>,
        from: Square<G>,
        occupied: Bitboard<G>,
    ) -> Bitboard<G>;

    /// The squares strictly between two on a line along which pieces slide.
    fn between(from: Square<G>, to: Square<G>) -> Bitboard<G>;

    /// The pinned pieces of the side to move.
    fn pinned(board: &Board<G>) -> Bitboard<G>;

    /// By role, where a piece of the side to move would give check by arriving.
    fn checking_squares(isa: impl Isa, board: &Board<G>) -> G::Roles;

    /// Our pieces for which `checking_squares` does not tell whether a move checks.
    fn discoverers(board: &Board<G>) -> Bitboard<G>;

    /// The squares on which SEE must ask whether a piece of this colour is pinned.
    #[inline(always)]
    fn pin_suspects(_board: &Board<G>, _color: Color) -> Bitboard<G> {
        Bitboard::EMPTY
    }

    // Endings.

    /// The clock after a move that made these changes.
    fn clock_after(before: &Position<G>, changes: &Changes<G>, gives_check: bool) -> MoveClock;

    fn insufficient_material(board: &Board<G>) -> bool;

    /// Judges the moves that lead through `cycle` and back to its first position.
    fn judge_repetition(cycle: &[Position<G>]) -> Outcome<G>;

    // Text.

    /// Refuses a placement that this game does not allow. Each side is known to have one king.
    fn check_placement(board: &Board<G>) -> Result<(), FenError>;

    /// Reads the third and fourth field of a FEN.
    fn read_rights(board: &Board<G>, fields: [&str; 2]) -> Result<G::Rights, FenError>;

    fn write_rights(board: &Board<G>) -> String;

    /// The square that coordinate text names as the move's target.
    fn written_target(mv: Move<G>, _coordinates: Coordinates) -> Square<G> {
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
