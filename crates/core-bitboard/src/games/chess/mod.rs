//! Chess and Chess960, by FIDE's rules.

mod attacks;
mod attempt;
mod castling;
mod chess960;
mod fill;
pub mod geometry;
mod lookup;
mod movegen;
mod perft;
mod play;
mod role;
mod setup;

pub use castling::Wing;
pub use role::Role;

use crate::color::with_constant;
use crate::cpu::Isa;
use crate::move_set::MoveSink;
use crate::position::MoveClock;
use crate::rules::Mechanics;
use crate::violation::Breach;
use crate::{Changes, Color, Coordinates, FenError, Offence, Outcome, Position, Reason, Rules};
use geometry::{LIGHT_SQUARES, rank};
use play::Rights;

/// Chess on a `u64`. Chess960 needs no switch: its positions simply have other castling rooks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Chess;

type Bitboard = crate::Bitboard<Chess>;
type Board = crate::board::Board<Chess>;
type Move = crate::Move<Chess>;
type MoveSet = crate::move_set::MoveSet<Chess>;
type Piece = crate::Piece<Chess>;
type Square = crate::Square<Chess>;

const FILE_A: Bitboard = crate::Bitboard(0x0101_0101_0101_0101);
const FILE_H: Bitboard = crate::Bitboard(0x8080_8080_8080_8080);

/// One step of `color`'s pawns, in squares.
#[inline(always)]
fn forward(color: Color) -> i8 {
    color.pick(8, -8)
}

impl Rules for Chess {
    type Role = Role;

    const NAME: &'static str = "chess";
    const FILES: usize = 8;
    const RANKS: usize = 8;
    const FIRST_RANK: usize = 1;
    const START_FEN: &'static str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
    const SIDE_NAMES: [&'static str; 2] = ["White", "Black"];
    const HALFMOVE_LIMIT: u32 = 100;
    const STALEMATE_LOSES: bool = false;
}

impl Mechanics<Self> for Chess {
    type Word = u64;
    type Roles = [Bitboard; 6];
    type Mailbox = [u8; 64];
    type Rights = Rights;

    const FIRST_BIT: u32 = 0;
    const EXPOSURE: Offence = Offence::Uncovers;
    const HALFMOVE_RULE: &'static str = "fifty-move rule";

    #[inline(always)]
    fn bit(square: Square) -> Bitboard {
        crate::Bitboard(1 << square.index())
    }

    #[inline(always)]
    fn generate(isa: impl Isa, board: &Board, sink: &mut impl MoveSink<Self>) {
        with_constant!(board.turn, us => movegen::generate(isa, board, us, sink));
    }

    #[inline(always)]
    fn pseudo_legal_targets(isa: impl Isa, board: &Board, role: Role, from: Square) -> Bitboard {
        let (color, occupied) = (board.turn, board.occupied());
        let attacks = attacks::attacks(isa, Piece { color, role }, from, occupied);
        if role != Role::Pawn {
            return attacks - board.ours;
        }
        let step = from.bit().shift(forward(color)) - occupied;
        let double_step = (step & rank(color, 3)).shift(forward(color)) - occupied;
        (attacks & board.theirs | step | double_step) - rank(color, 8)
    }

    #[inline(always)]
    fn play(board: &mut Board, role: Role, mv: Move) {
        play::play(board, role, mv);
    }

    #[inline(always)]
    fn pass(board: &Board) -> Board {
        Board { rights: board.rights.without_en_passant(), ..board.turned() }
    }

    #[inline(always)]
    fn amend_changes(mv: Move, changes: &mut Changes<Self>) {
        play::amend_changes(mv, changes);
    }

    #[inline(always)]
    fn promotion(mv: Move) -> Option<Role> {
        play::promotion(mv)
    }

    #[inline(always)]
    fn is_always_noisy(mv: Move) -> bool {
        mv.special() >= play::EN_PASSANT
    }

    fn rights(board: &Board, rooks: Bitboard, en_passant: Option<Square>) -> Rights {
        setup::possible_rights(board, rooks, en_passant)
    }

    fn castling_rooks(rights: Rights) -> Bitboard {
        rights.castling()
    }

    #[inline(always)]
    fn en_passant(rights: Rights) -> Option<Square> {
        rights.en_passant().first()
    }

    #[inline(always)]
    fn skipped_square(role: Role, mv: Move) -> Option<Square> {
        play::skipped_square(role, mv)
    }

    #[inline(always)]
    fn drop_unusable_rights(isa: impl Isa, board: &mut Board) {
        if let Some(target) = board.rights.en_passant().first()
            && board.en_passant_capturers(isa, board.turn, target).is_empty()
        {
            board.rights = board.rights.without_en_passant();
        }
    }

    #[inline(always)]
    fn rights_bits(rights: Rights) -> u64 {
        (rights.castling() | rights.en_passant()).0
    }

    #[inline(always)]
    fn attackers(
        isa: impl Isa,
        board: &Board,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        board.attackers(isa, square, by, board.side(by) & occupied, occupied)
    }

    #[inline(always)]
    fn bars_king(
        isa: impl Isa,
        board: &Board,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> bool {
        !Self::attackers(isa, board, square, by, occupied).is_empty()
    }

    #[inline(always)]
    fn threatened(isa: impl Isa, board: &Board) -> Bitboard {
        board.attacked(isa, !board.turn, board.occupied())
    }

    #[inline(always)]
    fn attacks(isa: impl Isa, piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
        attacks::attacks(isa, piece, from, occupied)
    }

    #[inline(always)]
    fn between(from: Square, to: Square) -> Bitboard {
        lookup::between(from, to)
    }

    #[inline]
    fn pinned(board: &Board) -> Bitboard {
        let masks = board.legality_masks(board.turn, board.king(board.turn));
        (masks.straight_pins | masks.diagonal_pins) & board.ours
    }

    #[inline(always)]
    fn discoverers(board: &Board) -> Bitboard {
        board.discoverers()
    }

    #[inline(always)]
    fn checking_squares(isa: impl Isa, board: &Board) -> Self::Roles {
        board.checking_squares(isa)
    }

    #[inline(always)]
    fn clock_after(
        before: &Position<Self>,
        changes: &Changes<Self>,
        _gives_check: bool,
    ) -> MoveClock {
        if changes.lifted.0.role == Role::Pawn || changes.captured().is_some() {
            MoveClock::default()
        } else {
            before.clock.advanced(true)
        }
    }

    /// Bare kings, one minor piece, or bishops that all keep to one colour.
    #[inline(always)]
    fn insufficient_material(board: &Board) -> bool {
        let (knights, bishops) = (board.all(Role::Knight), board.all(Role::Bishop));
        let material = board.occupied() - board.all(Role::King);
        let one_colour = !bishops.meets(LIGHT_SQUARES) || (bishops - LIGHT_SQUARES).is_empty();
        (material == bishops && one_colour) || (material == knights && !knights.has_several())
    }

    fn judge_repetition(_cycle: &[Position<Self>]) -> Outcome<Self> {
        Outcome::draw(Reason::Repetition)
    }

    fn attempt(
        position: &Position<Self>,
        role: Role,
        from: Square,
        to: Square,
    ) -> Result<Move, Breach<Self>> {
        attempt::attempt(position, role, from, to)
    }

    fn check_placement(board: &Board) -> Result<(), FenError> {
        setup::check_placement(board)
    }

    fn read_rights(board: &Board, fields: [&str; 2]) -> Result<Rights, FenError> {
        setup::read_rights(board, fields)
    }

    fn write_rights(board: &Board) -> String {
        setup::write_rights(board)
    }

    /// Outside the classical set-up, the king's own step could be mistaken for a plain king move.
    fn written_target(mv: Move, coordinates: Coordinates) -> Square {
        let classical = mv.from().file() == 4 && matches!(mv.to().file(), 0 | 7);
        if mv.is_castling() && classical && coordinates != Coordinates::Chess960 {
            castling::landings(mv.from(), mv.to()).king
        } else {
            mv.to()
        }
    }
}
