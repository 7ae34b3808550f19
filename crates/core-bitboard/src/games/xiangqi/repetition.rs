//! Who is to blame for a repetition: the side whose moves were the more forcing loses.

use std::cmp::Ordering;

use super::chase::chases;
use super::{Bitboard, Square, Xiangqi};
use crate::{Color, Outcome, Position, Reason};

/// What one side did with every one of its moves. A victim is named by where it ends up.
#[derive(Clone, Copy)]
enum Conduct {
    Allowed,
    IndirectChase(Square),
    DirectChase(Square),
    PerpetualCheck,
}

impl Conduct {
    fn gravity(self) -> u8 {
        match self {
            Self::Allowed => 0,
            Self::IndirectChase(_) => 1,
            Self::DirectChase(_) => 2,
            Self::PerpetualCheck => 3,
        }
    }
}

/// Judges the moves that lead through `cycle` and back to its first position.
pub(super) fn judge(cycle: &[Position<Xiangqi>]) -> Outcome<Xiangqi> {
    let [red, black] = Color::ALL.map(|color| conduct(cycle, color));
    let (loser, offence) = match red.gravity().cmp(&black.gravity()) {
        Ordering::Equal => return Outcome::draw(Reason::Repetition),
        Ordering::Greater => (Color::White, red),
        Ordering::Less => (Color::Black, black),
    };
    let chase = |square: Square, direct: bool| Reason::PerpetualChase {
        victim: cycle[0].board.role_at(square),
        square,
        direct,
    };
    let reason = match offence {
        Conduct::DirectChase(square) => chase(square, true),
        Conduct::IndirectChase(square) => chase(square, false),
        Conduct::PerpetualCheck | Conduct::Allowed => Reason::PerpetualCheck,
    };
    Outcome::loss(loser, reason)
}

fn conduct(cycle: &[Position<Xiangqi>], color: Color) -> Conduct {
    if cycle.iter().all(|position| position.turn() == color || position.in_check()) {
        return Conduct::PerpetualCheck;
    }
    // The pieces that every move so far has chased directly, and chased in any way.
    let (mut directly, mut anyhow) = (cycle[0].side(!color), cycle[0].side(!color));
    let mut always_direct = true;
    for (before, after) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        let from = (before.occupied() - after.occupied()).only();
        let to = (after.occupied() - before.occupied()).only();
        if before.turn() == color {
            let chases = chases(&before.board, from, to);
            always_direct &= !chases.direct.is_empty();
            directly &= chases.direct;
            anyhow &= chases.direct | chases.indirect.when(!after.in_check());
            if anyhow.is_empty() {
                return Conduct::Allowed;
            }
        } else {
            (directly, anyhow) = (follow(directly, from, to), follow(anyhow, from, to));
        }
    }
    match directly.first() {
        Some(victim) => Conduct::DirectChase(victim),
        // Going from one victim to another is allowed, whatever else it uncovers.
        None if always_direct => Conduct::Allowed,
        None => Conduct::IndirectChase(anyhow.only()),
    }
}

/// Where `pieces` stand after a move.
fn follow(pieces: Bitboard, from: Square, to: Square) -> Bitboard {
    pieces ^ (from.bit() | to.bit()).when(pieces.contains(from))
}
