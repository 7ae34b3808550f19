//! True values. The tables hold whatever compresses best where a capture decides the matter, and
//! know nothing of en passant, so captures are searched.

use std::ops::Neg;

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Move};

use crate::table::Kind;
use crate::{Position, Tables};

/// The result for the side to move, with a fresh halfmove clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wdl {
    /// It loses.
    Loss = -2,
    /// Only the fifty-move rule saves it.
    BlessedLoss,
    /// Neither side can win.
    Draw,
    /// It would win, but for the fifty-move rule.
    CursedWin,
    /// It wins.
    Win,
}

impl Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        [Self::Loss, Self::BlessedLoss, Self::Draw, Self::CursedWin, Self::Win]
            [(2 - self as i32) as usize]
    }
}

impl Wdl {
    /// The signed distance of a position whose counter is zeroed in `plies`.
    fn in_plies(self, plies: i32) -> i32 {
        (self as i32).signum() * (plies + if (self as i32).abs() == 1 { 100 } else { 0 })
    }
}

fn zeroes(position: &Position, mv: Move<Chess>) -> bool {
    position.is_noisy(mv) || position.role_at(mv.from()) == Some(Role::Pawn)
}

impl Tables {
    /// The result, unless a table is missing or a side may still castle.
    pub fn wdl(&self, position: &Position) -> Option<Wdl> {
        let is_capture = |mv| position.changes(mv).captured().is_some();
        self.search(position, is_capture).map(|(result, _)| result)
    }

    /// The plies until the winner can capture, move a pawn or mate: negative if the side to move
    /// loses, 0 for a draw, and beyond 100 if the fifty-move rule interferes. It may be one too few.
    pub fn dtz(&self, position: &Position) -> Option<i32> {
        let (result, is_by_move) = self.search(position, |mv| zeroes(position, mv))?;
        if result == Wdl::Draw || is_by_move || position.count_moves() == 0 {
            return Some(result.in_plies(1));
        }
        if let Some(plies) = self.table(position, Kind::Dtz)?.distance(position, result)? {
            return Some(result.in_plies(plies));
        }
        let distances: Option<Vec<i32>> =
            position.legal_moves().iter().map(|&mv| self.dtz_by(position, mv)).collect();
        // The least is the quickest win, or the slowest loss.
        distances?.into_iter().filter(|plies| plies.signum() == (result as i32).signum()).min()
    }

    /// The distance of a position, given that this move is played in it.
    pub(crate) fn dtz_by(&self, position: &Position, mv: Move<Chess>) -> Option<i32> {
        let after = position.after(mv);
        if zeroes(position, mv) || after.count_moves() == 0 {
            return Some((-self.wdl(&after)?).in_plies(1));
        }
        let plies = -self.dtz(&after)?;
        Some(plies + plies.signum())
    }

    /// The result, and whether one of the moves that are `searched` is the way to it.
    fn search(
        &self,
        position: &Position,
        searched: impl Fn(Move<Chess>) -> bool,
    ) -> Option<(Wdl, bool)> {
        if !position.castling_rooks().is_empty() {
            return None;
        }
        if position.occupied().len() == 2 {
            return Some((Wdl::Draw, false));
        }
        let table = self.table(position, Kind::Wdl)?;
        let (moves, mut best) = (position.legal_moves(), None);
        for &mv in moves.iter().filter(|&&mv| searched(mv)) {
            best = best.max(Some(-self.wdl(&position.after(mv))?));
            if best == Some(Wdl::Win) {
                break;
            }
        }
        match best {
            Some(best) if best == Wdl::Win || moves.iter().all(|&mv| searched(mv)) => {
                Some((best, true))
            }
            _ => {
                let stored = table.result(position)?;
                Some(
                    best.filter(|&best| best >= stored)
                        .map_or((stored, false), |best| (best, best > Wdl::Draw)),
                )
            }
        }
    }
}
