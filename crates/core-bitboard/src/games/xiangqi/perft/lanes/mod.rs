//! Xiangqi in lanes.

mod dependencies;
mod pieces;
mod reach;
mod safety;
mod steps;

use fearless_simd::prelude::*;

use crate::Color::{Black, White};
use crate::games::xiangqi::Role::{Advisor, Cannon, Chariot, Elephant, General, Horse, Soldier};
use crate::games::xiangqi::Xiangqi;
use crate::perft::lanes::{Boards, Children, Code, Counts, Dependencies, LaneRules, unrolled};
use pieces::CODES;
use reach::Reach;
use safety::{LegalityMasks, Safety};
use steps::Set;

impl LaneRules<2> for Xiangqi {
    const CODES: &[Code] = &CODES;

    #[inline(always)]
    fn count_moves<S: Simd>(boards: &Boards<S, 2>) -> Counts<S> {
        let (safety, empty) = (Safety::<S, 1>::new(boards), !boards.occupied());
        let mut moves = safety.general_steps().len();
        let LegalityMasks { allowed, mut bound } = safety.legality_masks(Set::empty(empty.simd()));
        unrolled!(role in [Soldier, Elephant, Advisor, Horse, Cannon, Chariot] => {
            moves += Reach::of::<1>(role, boards.pieces(White, role) - bound, empty).count(allowed);
        });
        while let Some(from) = bound.pop() {
            let allowed = safety.legality_masks(from).allowed;
            unrolled!(role in [Soldier, Elephant, Advisor, Horse, Cannon, Chariot] => {
                let piece = boards.pieces(White, role) & from;
                if piece.any() {
                    moves += Reach::of::<1>(role, piece, empty).count(allowed);
                }
            });
        }
        moves
    }

    #[inline(always)]
    fn make_moves<S: Simd>(boards: &Boards<S, 2>, children: &mut Children<S, Self, 2>) {
        let (safety, empty) = (Safety::<S, -1>::new(boards), !boards.occupied());
        let common = safety.legality_masks(Set::empty(empty.simd()));
        for role in [Soldier, Elephant, Advisor, Horse, Cannon, Chariot] {
            let mut pieces = boards.pieces(Black, role);
            while let Some(from) = pieces.pop() {
                let is_bound = (from & common.bound).any();
                let allowed =
                    if is_bound { safety.legality_masks(from).allowed } else { common.allowed };
                children.accept(role, from, Reach::of::<-1>(role, from, empty).targets() & allowed);
            }
        }
        children.accept(General, boards.pieces(Black, General), safety.general_steps());
    }

    #[inline(always)]
    fn dependencies<S: Simd>(passed: &Boards<S, 2>) -> Dependencies<S, 2> {
        dependencies::dependencies(passed)
    }
}
