//! Chess in lanes.

mod dependencies;
mod movegen;
mod steps;

use fearless_simd::prelude::*;

use crate::Color::{Black, White};
use crate::games::chess::{Chess, Role, rank};
use crate::perft::lanes::direction::{Direction, NORTH, Step};
use crate::perft::lanes::{Boards, Children, Code, Counts, Dependencies, LaneRules, unrolled};
use movegen::{CODES, Generator, landings};
use steps::Set;

impl LaneRules<1> for Chess {
    const CODES: &[Code] = &CODES;

    #[inline(always)]
    fn count_moves<S: Simd>(boards: &Boards<S, 1>) -> Counts<S> {
        let generator = Generator::<S, 1>::new(boards);
        let mut moves = generator.king_steps().len();

        let pawns = boards.pieces(White, Role::Pawn);
        let [single, double, east, west] = generator.pawns(pawns);
        moves += (single | double).len() + east.len() + west.len();
        if (pawns & rank(White, 7)).any() {
            // Each promotion has been counted once, and there are four.
            unrolled!(targets in [single, east, west] => {
                moves += (targets & rank(White, 8)).len() * 3;
            });
        }
        let knights = generator.unpinned(boards.pieces(White, Role::Knight));
        unrolled!(leap in [Step::<1, 2>, Step::<2, 1>, Step::<2, -1>, Step::<1, -2>] => {
            moves += (knights.step(leap) & generator.allowed).len();
            moves += (knights.step(leap.back()) & generator.allowed).len();
        });
        unrolled!(step in compass => {
            moves += generator.slides(boards.sliders(step) & boards.white, step).len();
        });
        if generator.sees_a_castling_rook() {
            moves += (generator.castling_rook(0) | generator.castling_rook(1)).len();
        }
        let mut candidates = generator.en_passant_candidates();
        while let Some(pawn) = candidates.pop() {
            moves += generator.en_passant(pawn).len();
        }
        moves
    }

    #[inline(always)]
    fn make_moves<S: Simd>(boards: &Boards<S, 1>, children: &mut Children<S, Self, 1>) {
        let generator = Generator::<S, -1>::new(boards);
        let pawn_targets = generator.pawns(boards.pieces(Black, Role::Pawn));
        for (targets, back) in pawn_targets.into_iter().zip([8, 16, 7, 9]) {
            move_pawns(targets, back, children);
        }
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            let mut pieces = boards.pieces(Black, role);
            while let Some(from) = pieces.pop() {
                let mut targets = Set::empty(from.simd());
                match role {
                    Role::Knight => {
                        targets = generator.unpinned(from).knight_attacks() & generator.allowed
                    }
                    Role::King => targets = generator.king_steps(),
                    _ => {
                        if role != Role::Bishop {
                            unrolled!(step in straight => targets |= generator.slides(from, step));
                        }
                        if role != Role::Rook {
                            unrolled!(step in diagonal => targets |= generator.slides(from, step));
                        }
                    }
                }
                children.accept(role, from, targets);
            }
        }
        castle(&generator, children);
        capture_en_passant(&generator, children);
    }

    #[inline(always)]
    fn passed<S: Simd>(boards: &Boards<S, 1>) -> Boards<S, 1> {
        Boards { rights: boards.rights & rank(White, 1), ..*boards }
    }

    #[inline(always)]
    fn dependencies<S: Simd>(passed: &Boards<S, 1>) -> Dependencies<S, 1> {
        dependencies::dependencies(passed)
    }
}

/// Makes the pawn moves that start `back` squares above their targets.
#[inline(always)]
fn move_pawns<S: Simd>(targets: Set<S>, back: i8, children: &mut Children<S, Chess, 1>) {
    let (passed, mut promotions) = (children.passed, targets & rank(Black, 8));
    let mut allowing_en_passant = Set::empty(targets.simd());
    if back == 16 {
        allowing_en_passant = targets & passed.pieces(White, Role::Pawn).beside();
    }
    children.accept_steps(Role::Pawn, targets - promotions - allowing_en_passant, back);
    while let Some(to) = promotions.pop() {
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            children.accept_special(
                to,
                &passed.lifted(to.shift(back)).landed(CODES[role as usize], to),
            );
        }
    }
    while let Some(to) = allowing_en_passant.pop() {
        let mut child = passed.lifted(to.shift(back)).landed(CODES[Role::Pawn as usize], to);
        child.rights |= to.step(NORTH);
        children.accept_special(to, &child);
    }
}

#[inline(always)]
fn castle<S: Simd>(generator: &Generator<S, -1>, children: &mut Children<S, Chess, 1>) {
    if generator.sees_a_castling_rook() {
        unrolled!(wing in [0, 1] => {
            let rook = generator.castling_rook(wing);
            let [king_landing, rook_landing] = landings(rook.simd(), Black, wing);
            let child = (children.passed.lifted(generator.king | rook))
                .landed(CODES[Role::King as usize], king_landing)
                .landed(CODES[Role::Rook as usize], rook_landing);
            children.accept_special(rook, &child);
        });
    }
}

#[inline(always)]
fn capture_en_passant<S: Simd>(generator: &Generator<S, -1>, children: &mut Children<S, Chess, 1>) {
    let (mut candidates, to) = (generator.en_passant_candidates(), generator.en_passant_target());
    while let Some(pawn) = candidates.pop() {
        let victim = to.step(NORTH);
        let mut child =
            children.passed.lifted(pawn | victim).landed(CODES[Role::Pawn as usize], to);
        child.white -= victim;
        children.accept_special(generator.en_passant(pawn), &child);
    }
}
