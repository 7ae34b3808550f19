//! Perft's leaves by kind, as in the published tables.

use std::iter::Sum;

use super::Countable;
use crate::{Position, Rules};

/// How many leaves there are, and how many were reached by each kind of move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Breakdown {
    pub nodes: u128,
    /// With those en passant.
    pub captures: u128,
    pub en_passant: u128,
    pub castles: u128,
    pub promotions: u128,
    /// With the checkmates.
    pub checks: u128,
    /// Without xiangqi's stalemates.
    pub mates: u128,
}

impl Breakdown {
    /// Makes and examines every leaf at `depth` plies, which is far slower than counting them.
    pub fn of<G: Countable>(position: &Position<G>, depth: u32) -> Self {
        G::breakdown(position, depth)
    }

    pub(crate) fn tree<G: Rules>(position: &Position<G>, depth: u32) -> Self {
        if depth == 0 {
            return Self { nodes: 1, ..Self::default() };
        }
        let moves = position.legal_moves();
        if depth > 1 {
            return moves.iter().map(|&mv| Self::tree(&position.after(mv), depth - 1)).sum();
        }
        let leaves = moves.iter().map(|&mv| {
            let (changes, leaf) = (position.changes(mv), position.after(mv));
            Self {
                nodes: 1,
                captures: changes.captured().is_some().into(),
                en_passant: changes.also_lifted.is_some_and(|(_, square)| square != mv.to()).into(),
                castles: changes.also_placed.is_some().into(),
                promotions: mv.promotion().is_some().into(),
                checks: leaf.in_check().into(),
                mates: (leaf.in_check() && leaf.count_moves() == 0).into(),
            }
        });
        leaves.sum()
    }
}

impl Sum for Breakdown {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        parts.fold(Self::default(), |total, part| Self {
            nodes: total.nodes + part.nodes,
            captures: total.captures + part.captures,
            en_passant: total.en_passant + part.en_passant,
            castles: total.castles + part.castles,
            promotions: total.promotions + part.promotions,
            checks: total.checks + part.checks,
            mates: total.mates + part.mates,
        })
    }
}
