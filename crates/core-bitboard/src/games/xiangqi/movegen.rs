//! The legal moves of a xiangqi position, set by set.

use super::attacks::{reach, soldier_steps};
use super::{
    ADVISOR_POINTS, Bitboard, Board, ELEPHANT_POINTS, MoveSet, Role, Square, Xiangqi, forward,
    home, lookup,
};
use crate::Color;
use crate::move_set::MoveSink;

/// `us` is the side to move, passed as a constant.
#[inline(always)]
pub(super) fn generate(board: &Board, us: Color, sink: &mut impl MoveSink<Xiangqi>) {
    let general = (board.ours & board.all(Role::General) & home(us)).only();
    let movers = board.ours & sink.movers();
    let landings = board.landing_squares(sink.selection());
    let masks = board.legality_masks(us, general, Bitboard::EMPTY);

    let free =
        Generator { board, us, movers: movers - masks.bound, allowed: landings & masks.safe };
    free.soldiers(sink);
    free.defenders(sink, 10);
    free.defenders(sink, 8);
    free.defenders(sink, -8);
    free.defenders(sink, -10);
    free.pieces(sink, Role::Horse);
    free.pieces(sink, Role::Cannon);
    free.pieces(sink, Role::Chariot);

    for from in movers & masks.bound {
        let role = board.role_at(from);
        let allowed = landings & board.legality_masks(us, general, from.bit()).safe;
        sink.accept(MoveSet::of_piece(
            role,
            from,
            reach(us, role, from, board.occupied()) & allowed,
        ));
    }
    if sink.movers().contains(general) {
        sink.accept(MoveSet::of_piece(
            Role::General,
            general,
            general_steps(board, us, general, landings),
        ));
    }
}

/// Moves pieces that may all land on the same points.
struct Generator<'a> {
    board: &'a Board,
    us: Color,
    movers: Bitboard,
    allowed: Bitboard,
}

impl Generator<'_> {
    #[inline(always)]
    fn soldiers(&self, sink: &mut impl MoveSink<Xiangqi>) {
        let [ahead, left, right] =
            soldier_steps(self.us, self.movers & self.board.all(Role::Soldier));
        sink.accept(MoveSet::of_step(Role::Soldier, forward(self.us), ahead & self.allowed));
        sink.accept(MoveSet::of_step(Role::Soldier, -1, left & self.allowed));
        sink.accept(MoveSet::of_step(Role::Soldier, 1, right & self.allowed));
    }

    /// Advisors and elephants along one diagonal. What wraps around an edge misses their few points.
    #[inline(always)]
    fn defenders(&self, sink: &mut impl MoveSink<Xiangqi>, step: i8) {
        // Saying that they stay at home lets the compiler drop the other word.
        let stepped = |pieces: Bitboard| (pieces & home(self.us)).shift(step) & home(self.us);
        let advisors = stepped(self.movers & self.board.all(Role::Advisor));
        sink.accept(MoveSet::of_step(
            Role::Advisor,
            step,
            advisors & ADVISOR_POINTS & self.allowed,
        ));
        let open_eyes =
            stepped(self.movers & self.board.all(Role::Elephant)) - self.board.occupied();
        sink.accept(MoveSet::of_step(
            Role::Elephant,
            2 * step,
            stepped(open_eyes) & ELEPHANT_POINTS & self.allowed,
        ));
    }

    #[inline(always)]
    fn pieces(&self, sink: &mut impl MoveSink<Xiangqi>, role: Role) {
        for from in self.movers & self.board.all(role) {
            let targets = reach(self.us, role, from, self.board.occupied()) & self.allowed;
            sink.accept(MoveSet::of_piece(role, from, targets));
        }
    }
}

#[inline(always)]
fn general_steps(board: &Board, us: Color, general: Square, landings: Bitboard) -> Bitboard {
    // The general neither shields itself from a chariot nor screens a cannon.
    let occupied = board.occupied() - general.bit();
    let mut targets = lookup::general(general) & landings & home(us);
    for to in targets {
        targets -= to.bit().when(board.bars_general(to, !us, board.theirs, occupied));
    }
    targets
}

impl Board {
    /// The role of the piece on an occupied point.
    #[inline(always)]
    pub(super) fn role_at(&self, square: Square) -> Role {
        let mut roles = <Role as crate::Role>::ALL.iter().copied();
        roles.find(|&role| self.all(role).contains(square)).unwrap_or(Role::General)
    }
}
