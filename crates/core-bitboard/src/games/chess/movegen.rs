//! The legal moves of a chess position, set by set.

use super::attacks::LegalityMasks;
use super::play::{CASTLING, EN_PASSANT, PROMOTIONS};
use super::{Bitboard, Board, Chess, FILE_A, FILE_H, MoveSet, Role, Square, forward, lookup, rank};
use crate::cpu::Isa;
use crate::move_set::MoveSink;
use crate::{Color, Selection};

/// `us` is the side to move, passed as a constant.
#[inline(always)]
pub(super) fn generate(isa: impl Isa, board: &Board, us: Color, sink: &mut impl MoveSink<Chess>) {
    let generator = Generator::new(isa, board, us, sink);
    generator.pawns(sink);
    generator.en_passant(sink);
    generator.knights(sink);
    generator.sliders(sink, Role::Bishop);
    generator.sliders(sink, Role::Rook);
    generator.sliders(sink, Role::Queen);
    if sink.movers().contains(generator.king) {
        generator.king_moves(sink);
    }
}

pub(super) struct Generator<'a, I> {
    pub(super) isa: I,
    pub(super) board: &'a Board,
    pub(super) us: Color,
    pub(super) king: Square,
    pub(super) movers: Bitboard,
    pub(super) selection: Selection,
    pub(super) masks: LegalityMasks,
}

impl<'a, I: Isa> Generator<'a, I> {
    #[inline(always)]
    pub(super) fn new(isa: I, board: &'a Board, us: Color, sink: &impl MoveSink<Chess>) -> Self {
        let king = (board.ours & board.all(Role::King)).only();
        let (movers, selection) = (board.ours & sink.movers(), sink.selection());
        Self { isa, board, us, king, movers, selection, masks: board.legality_masks(us, king) }
    }

    /// Where a piece other than the king or a pawn may land.
    #[inline(always)]
    fn allowed(&self) -> Bitboard {
        self.board.landing_squares(self.selection) & self.masks.check_mask
    }

    #[inline(always)]
    fn pins(&self) -> Bitboard {
        self.masks.straight_pins | self.masks.diagonal_pins
    }

    #[inline(always)]
    pub(super) fn pawns(&self, sink: &mut impl MoveSink<Chess>) {
        let LegalityMasks { check_mask, straight_pins, diagonal_pins } = self.masks;
        let (board, up) = (self.board, forward(self.us));
        let pawns = self.movers & board.all(Role::Pawn);
        let free = pawns - self.pins();

        // A pinned pawn may only move along the line that pins it.
        let advanced =
            (free.shift(up) | (pawns & straight_pins).shift(up) & straight_pins) - board.occupied();
        let (pinned, victims) = (pawns & diagonal_pins, board.theirs & check_mask);
        let west = (free - FILE_A).shift(up - 1) | (pinned - FILE_A).shift(up - 1) & diagonal_pins;
        let east = (free - FILE_H).shift(up + 1) | (pinned - FILE_H).shift(up + 1) & diagonal_pins;
        let (single, west, east) = (advanced & check_mask, west & victims, east & victims);

        let last_rank = rank(self.us, 8);
        if self.selection != Selection::Noisy {
            let double = (advanced & rank(self.us, 3)).shift(up) - board.occupied();
            sink.accept(MoveSet::of_step(Role::Pawn, up, single - last_rank));
            sink.accept(MoveSet::of_step(Role::Pawn, 2 * up, double & check_mask));
        }
        if self.selection == Selection::Quiet {
            return;
        }
        sink.accept(MoveSet::of_step(Role::Pawn, up - 1, west - last_rank));
        sink.accept(MoveSet::of_step(Role::Pawn, up + 1, east - last_rank));
        if (single | west | east).meets(last_rank) {
            for (step, targets) in [(up, single), (up - 1, west), (up + 1, east)] {
                for special in PROMOTIONS {
                    sink.accept(
                        MoveSet::of_step(Role::Pawn, step, targets & last_rank).marked(special),
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn en_passant(&self, sink: &mut impl MoveSink<Chess>) {
        if let Some(target) = self.board.rights.en_passant().first()
            && self.selection != Selection::Quiet
        {
            for from in self.board.en_passant_capturers(self.isa, self.us, target) & self.movers {
                sink.accept(MoveSet::of_piece(Role::Pawn, from, target.bit()).marked(EN_PASSANT));
            }
        }
    }

    /// A pinned knight can never stay on its line.
    #[inline(always)]
    fn knights(&self, sink: &mut impl MoveSink<Chess>) {
        for from in (self.movers & self.board.all(Role::Knight)) - self.pins() {
            sink.accept(MoveSet::of_piece(
                Role::Knight,
                from,
                lookup::knight(from) & self.allowed(),
            ));
        }
    }

    #[inline(always)]
    fn sliders(&self, sink: &mut impl MoveSink<Chess>, role: Role) {
        let LegalityMasks { straight_pins, diagonal_pins, .. } = self.masks;
        let (isa, occupied) = (self.isa, self.board.occupied());
        let pieces = self.movers & self.board.all(role);
        for from in pieces - self.pins() {
            let targets = match role {
                Role::Bishop => lookup::bishop(isa, from, occupied),
                Role::Rook => lookup::rook(isa, from, occupied),
                _ => lookup::bishop(isa, from, occupied) | lookup::rook(isa, from, occupied),
            };
            sink.accept(MoveSet::of_piece(role, from, targets & self.allowed()));
        }
        // One mask serves all pins of a kind: no move of that kind leads from one line to another.
        let sliding_pins =
            straight_pins.when(role != Role::Bishop) | diagonal_pins.when(role != Role::Rook);
        for from in pieces & sliding_pins {
            let targets = if straight_pins.contains(from) {
                lookup::rook(isa, from, occupied) & straight_pins
            } else {
                lookup::bishop(isa, from, occupied) & diagonal_pins
            };
            sink.accept(MoveSet::of_piece(role, from, targets & self.allowed()));
        }
    }

    #[inline(always)]
    fn king_moves(&self, sink: &mut impl MoveSink<Chess>) {
        let (board, king) = (self.board, self.king);
        let steps = lookup::king(king) & board.landing_squares(self.selection);
        let mut open_rooks = Bitboard::EMPTY;
        if self.selection != Selection::Noisy && self.masks.check_mask == Bitboard::ANYWHERE {
            // A king between two of its own pieces sees no rook, unless one of them is that rook.
            let rooks = board.rights.castling() & rank(self.us, 1);
            for rook in
                rooks.when(lookup::king(king).meets(rank(self.us, 1) - (board.ours - rooks)))
            {
                open_rooks |= rook.bit().when(!lookup::between(king, rook).meets(board.occupied()));
            }
        }
        if (steps | open_rooks).is_empty() {
            return;
        }
        // The king must not hide behind itself from a slider.
        let attacked = board.attacked(self.isa, !self.us, board.occupied() - king.bit());
        sink.accept(MoveSet::of_piece(Role::King, king, steps - attacked));
        for rook in open_rooks {
            if board.may_castle(self.isa, self.us, king, rook, attacked) {
                sink.accept(MoveSet::of_piece(Role::King, king, rook.bit()).marked(CASTLING));
            }
        }
    }
}
