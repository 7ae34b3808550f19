//! The legal moves of chess positions, in lanes.

use fearless_simd::prelude::*;

use super::steps::Set;
use crate::Color;
use crate::games::chess::{Role, Square, rank};
use crate::perft::lanes::direction::{Direction, EAST, NORTH, Step, WEST};
use crate::perft::lanes::{Boards, Code, color_facing, unrolled, vectorized};

/// Bit 0 slides diagonally and bit 1 straight, unless bit 2 is set.
pub(super) const CODES: [Code; 6] = [0b100, 0b101, 0b001, 0b010, 0b011, 0b110];

/// Which of the four lines through a square a step follows. The last two are the diagonals.
#[inline(always)]
pub(super) fn line<D: Direction>(_: D) -> usize {
    const {
        match (D::FILES, D::FILES * D::RANKS) {
            (0, _) => 0,
            (_, 0) => 1,
            (_, 1) => 2,
            _ => 3,
        }
    }
}

impl<S: Simd> Boards<S, 1> {
    #[inline(always)]
    pub(super) fn pieces(&self, color: Color, role: Role) -> Set<S> {
        self.side(color) & self.all(CODES[role as usize])
    }

    /// The pieces of both sides that slide this way.
    #[inline(always)]
    pub(super) fn sliders(&self, step: impl Direction) -> Set<S> {
        self.planes[usize::from(line(step) < 2)] - self.planes[2]
    }
}

/// The king's safety on some boards, from which the moves of any pieces follow. Our pawns advance
/// by `UP` ranks.
pub(super) struct Generator<'a, S: Simd, const UP: i8> {
    boards: &'a Boards<S, 1>,
    ours: Set<S>,
    empty: Set<S>,
    pub(super) king: Set<S>,
    /// What the opponent attacks, also through the king.
    attacked: Set<S>,
    /// Where a piece other than the king may land: not on ours, and so as to answer every check.
    pub(super) allowed: Set<S>,
    /// Among these, our pieces are pinned along each `line`.
    pins: [Set<S>; 4],
    pinned: Set<S>,
    /// The knights and pawns that give check.
    leaping_checkers: Set<S>,
    /// The rooks that have the right to castle and that the king sees, kingside first.
    open_rooks: [Set<S>; 2],
}

impl<'a, S: Simd, const UP: i8> Generator<'a, S, UP> {
    const US: Color = color_facing(UP);
    const FORWARDS: Step<0, UP> = Step;

    #[inline(always)]
    pub(super) fn new(boards: &'a Boards<S, 1>) -> Self {
        let (ours, theirs) = (boards.side(Self::US), boards.side(!Self::US));
        let (king, empty) = (boards.pieces(Self::US, Role::King), !boards.occupied());
        let pawns = boards.pieces(!Self::US, Role::Pawn);
        let knights = boards.pieces(!Self::US, Role::Knight);
        let leaping_checkers =
            king.pawn_attacks(Self::FORWARDS) & pawns | king.knight_attacks() & knights;
        let mut attacked = pawns.pawn_attacks(Self::FORWARDS.back())
            | knights.knight_attacks()
            | boards.pieces(!Self::US, Role::King).king_attacks();

        // Where a ray from the king meets a slider's ray towards it lies a pinned piece, or the gap
        // in which a check can be blocked.
        let (open, mut checkers) = (empty | king, leaping_checkers);
        let mut pins = [Set::empty(king.simd()); 4];
        unrolled!(step in compass => {
            let sliders = boards.sliders(step) & theirs;
            let (outwards, inwards) = (king.slide(step, open), sliders.slide(step.back(), open));
            attacked |= inwards;
            checkers |= outwards & sliders;
            pins[line(step)] |= outwards & inwards;
        });
        let (pinned, mut allowed) = (pins[0] | pins[1] | pins[2] | pins[3], !ours);
        let is_single = (checkers ^ checkers.first()).is_empty();
        allowed.restrict(!checkers.is_empty(), (pinned & empty | checkers).when(is_single));

        let rooks = boards.rights & rank(Self::US, 1);
        let open_rooks = [king.slide(EAST, open) & rooks, king.slide(WEST, open) & rooks];
        Self {
            boards,
            ours,
            empty,
            king,
            attacked,
            allowed,
            pins,
            pinned,
            leaping_checkers,
            open_rooks,
        }
    }

    /// Those of our `pieces` that no pin keeps from taking a step.
    #[inline(always)]
    fn free(&self, pieces: Set<S>, step: impl Direction) -> Set<S> {
        pieces - (self.pinned ^ self.pins[line(step)])
    }

    /// The targets of single steps, double steps, and captures to the east and to the west.
    #[inline(always)]
    pub(super) fn pawns(&self, pawns: Set<S>) -> [Set<S>; 4] {
        let single = self.free(pawns, NORTH).step(Self::FORWARDS) & self.empty;
        let double = (single & rank(Self::US, 3)).step(Self::FORWARDS) & self.empty;
        let (east, west, victims) = (Step::<1, UP>, Step::<-1, UP>, self.allowed - self.empty);
        [
            single & self.allowed,
            double & self.allowed,
            self.free(pawns, east).step(east) & victims,
            self.free(pawns, west).step(west) & victims,
        ]
    }

    /// Those of our `knights` that may move: a pinned one can never stay on its line.
    #[inline(always)]
    pub(super) fn unpinned(&self, knights: Set<S>) -> Set<S> {
        knights - self.pinned
    }

    /// The targets of some of our `sliders` in one direction, each of which only one can reach.
    #[inline(always)]
    pub(super) fn slides(&self, sliders: Set<S>, step: impl Direction) -> Set<S> {
        self.free(sliders, step).slide(step, self.empty) & self.allowed
    }

    #[inline(always)]
    pub(super) fn king_steps(&self) -> Set<S> {
        self.king.king_attacks() - self.ours - self.attacked
    }

    /// Whether castling needs a closer look in any lane.
    #[inline(always)]
    pub(super) fn sees_a_castling_rook(&self) -> bool {
        (self.open_rooks[0] | self.open_rooks[1]).any()
    }

    /// The rook with which the king may castle on one wing, 0 being the kingside.
    #[inline(always)]
    pub(super) fn castling_rook(&self, wing: usize) -> Set<S> {
        let [king_landing, rook_landing] = landings(self.king.simd(), Self::US, wing);
        let (rook, path) = (self.open_rooks[wing], self.king.span(king_landing));
        let obstacles = (path | rook_landing) - (self.empty | self.king | rook);
        // In Chess960, a pinned rook shields the king's landing square.
        (rook - self.pinned).when((obstacles | path & self.attacked).is_empty())
    }

    #[inline(always)]
    pub(super) fn en_passant_target(&self) -> Set<S> {
        self.boards.rights & rank(Self::US, 6)
    }

    /// The pawns that stand ready to capture en passant.
    #[inline(always)]
    pub(super) fn en_passant_candidates(&self) -> Set<S> {
        let pawns = self.boards.pieces(Self::US, Role::Pawn);
        self.en_passant_target().pawn_attacks(Self::FORWARDS.back()) & pawns
    }

    /// `pawn`, if it may capture en passant. Two pawns leave one rank at once, which no pin
    /// foresees, so the capture is tried out.
    #[inline(always)]
    pub(super) fn en_passant(&self, pawn: Set<S>) -> Set<S> {
        vectorized!(pawn, {
            let target = self.en_passant_target();
            let victim = target.step(Self::FORWARDS.back());
            let empty = self.empty ^ pawn ^ victim ^ target;
            let mut checkers = self.leaping_checkers - victim;
            unrolled!(step in compass => {
                checkers |= self.king.slide(step, empty) & (self.boards.sliders(step) - self.ours);
            });
            pawn.when(checkers.is_empty())
        })
    }
}

/// Where castling puts the king and the rook.
#[inline(always)]
pub(super) fn landings<S: Simd>(simd: S, color: Color, wing: usize) -> [Set<S>; 2] {
    let [king, rook] = [[Square::G1, Square::F1], [Square::C1, Square::D1]][wing];
    [Set::splat(simd, king.seen_by(color).bit()), Set::splat(simd, rook.seen_by(color).bit())]
}
