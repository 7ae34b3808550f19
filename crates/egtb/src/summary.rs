//! The statistics of a table.

use crate::index::Indexer;
use crate::{Position, Value};

/// What a table holds. Every legal position counts once, and so does its mirror image.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// The positions that the side named first wins, whoever is to move.
    pub wins: u64,
    /// The drawn positions.
    pub draws: u64,
    /// The positions that the side named first loses.
    pub losses: u64,
    /// The wins and losses that rest on the rules against perpetual check and chase.
    pub by_rule: u64,
    /// The plies of the longest mate, and its position.
    pub longest_mate: Option<(u16, Position)>,
}

impl Summary {
    /// The number of legal positions.
    pub fn positions(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// Adds a legal position.
    #[inline]
    pub(crate) fn count(&mut self, indexer: &Indexer, index: usize, value: Value) {
        let (positions, red_moves) = (indexer.multiplicity(index), index < indexer.len() / 2);
        *match (value, red_moves) {
            (Value::Draw, _) => &mut self.draws,
            (Value::Win(_), true) | (Value::Loss(_), false) => &mut self.wins,
            (Value::Win(_), false) | (Value::Loss(_), true) => &mut self.losses,
        } += positions;
        match value.distance().map(|distance| distance.plies_to_mate()) {
            Some(None) => self.by_rule += positions,
            Some(Some(plies)) if Some(plies) > self.most_plies() => {
                self.longest_mate = indexer.node(index).board.position().map(|at| (plies, at));
            }
            _ => {}
        }
    }

    pub(crate) fn merge(self, later: Self) -> Self {
        let is_longer = later.most_plies() > self.most_plies();
        Self {
            wins: self.wins + later.wins,
            draws: self.draws + later.draws,
            losses: self.losses + later.losses,
            by_rule: self.by_rule + later.by_rule,
            longest_mate: if is_longer { later.longest_mate } else { self.longest_mate },
        }
    }

    fn most_plies(&self) -> Option<u16> {
        self.longest_mate.as_ref().map(|(plies, _)| *plies)
    }
}
