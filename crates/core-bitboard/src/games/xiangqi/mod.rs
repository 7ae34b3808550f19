//! Xiangqi, with repetition judged after the World Xiangqi Federation's examples.

mod attacks;
mod attempt;
mod chase;
pub mod geometry;
mod hashing;
mod lookup;
mod mainland;
mod movegen;
mod perft;
mod repetition;
mod role;
mod setup;
mod threats;

pub use chase::Chases;
pub use role::Role;

use crate::color::with_constant;
use crate::cpu::Isa;
use crate::move_set::MoveSink;
use crate::position::MoveClock;
use crate::rules::Mechanics;
use crate::violation::Breach;
use crate::{Changes, Color, FenError, Offence, Outcome, Piece, Position, RepetitionRule, Rules};
use geometry::home;

/// Xiangqi on 90 bits of a `u128`. Red is [`Color::White`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Xiangqi;

type Bitboard = crate::Bitboard<Xiangqi>;
type Board = crate::board::Board<Xiangqi>;
type Move = crate::Move<Xiangqi>;
type MoveSet = crate::move_set::MoveSet<Xiangqi>;
type Square = crate::Square<Xiangqi>;

const FILE_A: Bitboard = on_every_rank(1);
const FILE_I: Bitboard = on_every_rank(1 << 8);
const BOARD: Bitboard = on_every_rank(0x1ff);
const ADVISOR_POINTS: Bitboard = Role::Advisor.points();
const ELEPHANT_POINTS: Bitboard = Role::Elephant.points();

/// A side's checks beyond these, and the replies, do not bring the no-capture draw nearer.
const COUNTED_CHECKS: u8 = 10;

const fn on_every_rank(files: u128) -> Bitboard {
    let file_a = ((1 << 90) - 1) / 0x1ff;
    crate::Bitboard((file_a * files) << Xiangqi::FIRST_BIT)
}

/// One step of `color`'s soldiers, in points.
#[inline(always)]
fn forward(color: Color) -> i8 {
    color.pick(9, -9)
}

impl Rules for Xiangqi {
    type Role = Role;

    const NAME: &'static str = "xiangqi";
    const FILES: usize = 9;
    const RANKS: usize = 10;
    const FIRST_RANK: usize = 0;
    const START_FEN: &'static str =
        "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";
    const SIDE_NAMES: [&'static str; 2] = ["Red", "Black"];
    const HALFMOVE_LIMIT: u32 = 120;
    const STALEMATE_LOSES: bool = true;
    const RIVER_BELOW_RANK: Option<usize> = Some(5);
}

impl Mechanics<Self> for Xiangqi {
    type Word = u128;
    type Roles = [Bitboard; 7];
    type Mailbox = [u8; 90];
    type Rights = ();

    const FIRST_BIT: u32 = 19;
    const EXPOSURE: Offence = Offence::BecomesScreen;
    const HALFMOVE_RULE: &'static str = "sixty moves without a capture";

    #[inline(always)]
    fn bit(square: Square) -> Bitboard {
        lookup::point(square)
    }

    #[inline(always)]
    fn generate(_isa: impl Isa, board: &Board, sink: &mut impl MoveSink<Self>) {
        with_constant!(board.turn, us => movegen::generate(board, us, sink));
    }

    #[inline(always)]
    fn pseudo_legal_targets(_isa: impl Isa, board: &Board, role: Role, from: Square) -> Bitboard {
        attacks::reach(board.turn, role, from, board.occupied()) - board.ours
    }

    #[inline(always)]
    fn play(board: &mut Board, role: Role, mv: Move) {
        board.shift(role, mv.from(), mv.to());
    }

    #[inline(always)]
    fn pass(board: &Board) -> Board {
        board.turned()
    }

    #[inline(always)]
    fn attackers(
        _isa: impl Isa,
        board: &Board,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> Bitboard {
        board.attackers(square, by, occupied)
    }

    #[inline(always)]
    fn bars_king(
        _isa: impl Isa,
        board: &Board,
        square: Square,
        by: Color,
        occupied: Bitboard,
    ) -> bool {
        board.bars_general(square, by, board.side(by) & occupied, occupied)
    }

    #[inline(always)]
    fn threatened(_isa: impl Isa, board: &Board) -> Bitboard {
        board.threatened()
    }

    #[inline(always)]
    fn attacks(_isa: impl Isa, piece: Piece<Self>, from: Square, occupied: Bitboard) -> Bitboard {
        attacks::attacks(piece.color, piece.role, from, occupied)
    }

    #[inline(always)]
    fn between(from: Square, to: Square) -> Bitboard {
        lookup::between(from, to)
    }

    #[inline]
    fn pinned(board: &Board) -> Bitboard {
        board.pinned()
    }

    #[inline(always)]
    fn discoverers(board: &Board) -> Bitboard {
        board.discoverers()
    }

    /// The general's rank and file, and the legs of the horses that could check it.
    #[inline(always)]
    fn pin_suspects(board: &Board, color: Color) -> Bitboard {
        let general = board.king(color);
        lookup::cross(general) | lookup::horse_origin_legs(general)
    }

    #[inline(always)]
    fn checking_squares(_isa: impl Isa, board: &Board) -> Self::Roles {
        board.checking_squares()
    }

    #[inline(always)]
    fn clock_after(
        before: &Position<Self>,
        changes: &Changes<Self>,
        gives_check: bool,
    ) -> MoveClock {
        if changes.captured().is_some() {
            return MoveClock::default();
        }
        let (us, them) = (before.turn().index(), (!before.turn()).index());
        let mut clock = before.clock;
        clock.checks[us] = clock.checks[us].saturating_add(u8::from(gives_check));
        let excess_check = gives_check && clock.checks[us] > COUNTED_CHECKS;
        let reply_to_one = before.in_check() && clock.checks[them] > COUNTED_CHECKS;
        clock.advanced(!excess_check && !reply_to_one)
    }

    /// Nothing is left that can cross the river.
    #[inline(always)]
    fn insufficient_material(board: &Board) -> bool {
        let defenders =
            board.all(Role::General) | board.all(Role::Advisor) | board.all(Role::Elephant);
        board.occupied() == defenders
    }

    fn judge_repetition(cycle: &[Position<Self>]) -> Outcome<Self> {
        match cycle[0].rules.repetition {
            RepetitionRule::Asian => repetition::judge(cycle),
            RepetitionRule::Mainland => mainland::judge(cycle),
        }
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

    fn read_rights(_board: &Board, fields: [&str; 2]) -> Result<(), FenError> {
        match fields.into_iter().find(|&field| field != "-") {
            Some(field) => Err(FenError::field(field, "the \"-\" that xiangqi has there")),
            None => Ok(()),
        }
    }

    fn write_rights(_board: &Board) -> String {
        "- -".to_owned()
    }
}
