//! Tries a move rule by rule, to name the one that it breaks.

use super::castling::{landings, path};
use super::play::{CASTLING, EN_PASSANT, PROMOTIONS};
use super::{Chess, Move, Role, Square, Wing, lookup};
use crate::cpu::Cpu;
use crate::rules::Mechanics;
use crate::violation::{Breach, unless_blocked};
use crate::{Offence, Position, Violation, dispatch};

type Attempt = Result<Move, Breach<Chess>>;

pub(super) fn attempt(position: &Position<Chess>, role: Role, from: Square, to: Square) -> Attempt {
    let reach = match role {
        Role::Pawn => return pawn(position, from, to),
        Role::King if means_castling(position, from, to) => {
            return castle(position, to.file() > from.file());
        }
        Role::Knight => lookup::knight(from),
        Role::Bishop => lookup::bishop_rays(from),
        Role::Rook => lookup::rook_rays(from),
        Role::Queen => lookup::bishop_rays(from) | lookup::rook_rays(from),
        Role::King => lookup::king(from),
    };
    if !reach.contains(to) {
        return Err((Offence::WrongWay, to));
    }
    unless_blocked(from, lookup::between(from, to) & position.occupied(), Offence::Blocked)?;
    Ok(Move::new(from, to, 0))
}

fn pawn(position: &Position<Chess>, from: Square, to: Square) -> Attempt {
    let us = position.turn();
    let [from_rank, to_rank] = [from, to].map(|square| square.seen_by(us).rank() as i32);
    let passed_pawn = Square::at(to.file(), from.rank());
    match (from.file().abs_diff(to.file()), to_rank - from_rank) {
        (0 | 1, ..=-1) => return Err((Offence::Backwards, to)),
        (0, 2) if from_rank != 1 => return Err((Offence::LateDoubleStep, to)),
        (0, 1 | 2) => {
            unless_blocked(from, path(from, to) & position.occupied(), Offence::PawnBlocked)?;
        }
        (1, 1) if position.occupied().contains(to) => {}
        (1, 1) if position.board.rights.en_passant().contains(to) => {
            return Ok(Move::new(from, to, EN_PASSANT));
        }
        (1, 1)
            if from_rank == 4 && position.board.pieces(!us, Role::Pawn).contains(passed_pawn) =>
        {
            // A position forgets a right that cannot be used, so a pin is the better explanation.
            let capture = Move::new(from, to, EN_PASSANT);
            let is_safe = dispatch!(Cpu::current(), isa => {
                position.board.en_passant_capturers(isa, us, to).contains(from)
            });
            return if is_safe { Err((Offence::LateEnPassant, to)) } else { Ok(capture) };
        }
        (1, 1) => return Err((Offence::NothingToCapture, to)),
        _ => return Err((Offence::WrongWay, to)),
    }
    Ok(Move::new(from, to, if to_rank == 7 { PROMOTIONS[0] } else { 0 }))
}

/// The king takes a rook that may castle, or goes two steps or takes a rook from its usual square.
fn means_castling(position: &Position<Chess>, from: Square, to: Square) -> bool {
    let is_usual = from.seen_by(position.turn()) == Square::at(4, 0) && to.rank() == from.rank();
    let takes_rook = position.board.pieces(position.turn(), Role::Rook).contains(to);
    (takes_rook && position.castling_rooks().contains(to))
        || (is_usual && (matches!(to.file(), 2 | 6) || takes_rook && matches!(to.file(), 0 | 7)))
}

fn castle(position: &Position<Chess>, kingside: bool) -> Attempt {
    let (us, king) = (position.turn(), position.king(position.turn()));
    let wing = if kingside { Wing::Kingside } else { Wing::Queenside };
    let rook = position.castling_rook(us, wing).ok_or((Offence::NoCastlingRight, king))?;
    let (landings, others) = (landings(king, rook), position.occupied() - king.bit() - rook.bit());
    let crossed = path(king, landings.king) | path(rook, landings.rook);
    unless_blocked(king, crossed & others, Offence::CastlingBlocked)?;
    if position.in_check() {
        return Err((Offence::CastlingOutOfCheck, king));
    }
    let is_attacked = |&square: &Square| {
        let board = &position.board;
        dispatch!(Cpu::current(), isa => Chess::bars_king(isa, board, square, !us, others))
    };
    let attacked: super::Bitboard =
        path(king, landings.king).into_iter().filter(is_attacked).collect();
    unless_blocked(king, attacked - landings.king.bit(), Offence::CastlingThroughCheck)?;
    unless_blocked(king, attacked, Offence::CastlingIntoCheck)?;
    Ok(Move::new(king, rook, CASTLING))
}

impl Position<Chess> {
    /// Why the side to move cannot castle on one wing, or `None` if it can.
    pub fn castling_violation(&self, kingside: bool) -> Option<Violation<Chess>> {
        Some(Violation::new(self, self.king(self.turn()), castle(self, kingside).err()?))
    }
}
