//! Chess, as the search sees it.

use std::sync::OnceLock;

use core_bitboard::chess::{Role, geometry};
use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Chess, Color, Piece, Position, Role as _, Square};

use super::{Heuristics, Searchable};
use crate::job::Job;
use crate::params::Params;
use crate::score::{DRAW, KNOWN_WIN};
use crate::threats::{self, Threats};
use crate::worker::{Duty, ThreadData};
use crate::{Analysis, Policy, WinModel};

impl Searchable for Chess {
    const BENCH_POSITIONS: &'static str = include_str!("chess-bench.epd");
    const WIN_MODEL: WinModel = WinModel { midpoint: [522.0, 156.0], spread: [68.0, 160.0] };
    const VALUES: &'static [i32] = &[100, 320, 320, 500, 950, 0];
}

impl Heuristics for Chess {
    const PARAMS: Params = Params::CHESS;
    const REPETITION_DRAWS: bool = true;
    const DRAWISH_DIVISOR: i32 = 2;

    fn run(data: &mut ThreadData<Self>, job: &Job<Self>, duty: Duty<Self>) -> Analysis<Self> {
        data.search(job, duty)
    }

    fn policy() -> &'static Policy<Self> {
        static POLICY: OnceLock<Policy<Chess>> = OnceLock::new();
        POLICY.get_or_init(|| Policy::embedded(include_bytes!("../../policies/chess.policy")))
    }

    #[inline(always)]
    fn value(piece: Piece<Self>, _square: Square<Self>) -> i32 {
        Self::VALUES[piece.role.index()]
    }

    #[inline(always)]
    fn non_pawn_pieces(position: &Position<Self>) -> Bitboard<Self> {
        position.occupied() - position.all(Role::Pawn) - position.all(Role::King)
    }

    #[inline(always)]
    fn correction_pieces(position: &Position<Self>) -> [Bitboard<Self>; 3] {
        let kings = position.all(Role::King);
        [
            position.all(Role::Pawn),
            position.all(Role::Knight) | position.all(Role::Bishop) | kings,
            position.all(Role::Rook) | position.all(Role::Queen) | kings,
        ]
    }

    #[inline(always)]
    fn threats(isa: impl Isa, position: &Position<Self>) -> Threats<Self> {
        threats::chess::threats(isa, position)
    }

    /// A rook's or bishop's pawn on the seventh holds against a queen by stalemate, unless the search
    /// can stop it or bring up the king.
    #[inline(always)]
    fn is_drawish(position: &Position<Self>) -> bool {
        let holds_off_queen = |color: Color| {
            let pawn = position.pieces(color, Role::Pawn) & geometry::rank(color, 7);
            let queen = position.pieces(!color, Role::Queen) - geometry::advanced(color, pawn);
            !queen.is_empty()
                && pawn.first().is_some_and(|pawn| matches!(pawn.file(), 0 | 2 | 5 | 7))
        };
        position.occupied().len() == 4 && Color::ALL.into_iter().any(holds_off_queen)
    }

    #[inline(always)]
    fn known_ending(position: &Position<Self>) -> Option<i32> {
        if minors_cannot_force_mate(position) {
            return Some(DRAW);
        }
        let is_bare = |&color: &Color| !position.side(color).has_several();
        let loser = Color::ALL.into_iter().find(is_bare)?;
        if holds_the_corner(position, loser) {
            return Some(DRAW);
        }
        let score = against_bare_king(position, loser)?;
        Some(if position.turn() == loser { -score } else { score })
    }
}

/// Each side has at most a bishop, or two knights. This is an evaluation, so the search still finds
/// a mate that is near.
#[inline(always)]
fn minors_cannot_force_mate(position: &Position<Chess>) -> bool {
    let others = position.all(Role::Pawn) | position.all(Role::Rook) | position.all(Role::Queen);
    let is_too_weak = |color| {
        let count = |role| position.pieces(color, role).len();
        2 * count(Role::Bishop) + count(Role::Knight) <= 2
    };
    others.is_empty() && Color::ALL.into_iter().all(is_too_weak)
}

/// Pawns of one rook's file cannot drive a king from their corner, nor can the wrong bishop.
fn holds_the_corner(position: &Position<Chess>, defender: Color) -> bool {
    let (pawns, bishops) = (position.all(Role::Pawn), position.all(Role::Bishop));
    let Some(file) = pawns.first().map(Square::file) else { return false };
    let corner = Square::new(file, defender.pick(0, 7)).expect("it is on the board");
    matches!(file, 0 | 7)
        && position.king(defender).distance(corner) <= 1
        && position.occupied() == pawns | bishops | position.all(Role::King)
        && pawns.into_iter().all(|pawn| pawn.file() == file)
        && bishops.into_iter().all(|bishop| is_dark(bishop) != is_dark(corner))
}

/// Rewards driving the king to where it can be mated, and closing in with our own.
fn against_bare_king(position: &Position<Chess>, loser: Color) -> Option<i32> {
    let has = |role| !position.all(role).is_empty();
    let has_bishop_on = |dark| position.all(Role::Bishop).into_iter().any(|on| is_dark(on) == dark);
    let (prey, hunter) = (position.king(loser), position.king(!loser));
    let (file, rank) = (prey.file() as i32, prey.rank() as i32);

    let cornering =
        if has(Role::Queen) || has(Role::Rook) || has_bishop_on(true) && has_bishop_on(false) {
            15 * ((2 * file - 7).abs() + (2 * rank - 7).abs())
        } else if has(Role::Bishop) && has(Role::Knight) {
            // Mate can be forced only in a corner of the bishop's colour.
            120 * if has_bishop_on(true) { (file + rank - 7).abs() } else { (file - rank).abs() }
        } else {
            return None;
        };
    let distance = prey.file().abs_diff(hunter.file()) + prey.rank().abs_diff(hunter.rank());
    let worth = |&role: &Role| Chess::VALUES[role.index()] * position.all(role).len() as i32;
    let material: i32 = Role::ALL.iter().map(worth).sum();
    Some(KNOWN_WIN + material + cornering - 12 * distance as i32)
}

fn is_dark(square: Square<Chess>) -> bool {
    (square.file() + square.rank()).is_multiple_of(2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_pawn_that_can_be_stalemated_is_drawish_against_a_queen() {
        for (fen, expected) in [
            ("K7/8/3Q4/8/8/8/1kp5/8 w", true),
            ("8/6KP/8/8/2q5/8/8/k7 b", true),
            ("K7/8/3Q4/8/8/8/1p6/2k5 w", false),
            ("K7/8/3Q4/8/8/2p5/1k6/8 w", false),
            ("K7/8/8/8/8/1k6/2p5/2Q5 w", false),
            ("K7/7p/3Q4/8/8/8/1kp5/8 w", false),
        ] {
            assert_eq!(Chess::is_drawish(&fen.parse().unwrap()), expected, "{fen}");
        }
    }
}
