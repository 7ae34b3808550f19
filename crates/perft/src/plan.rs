//! A perft cut into subtrees, many enough to keep every thread busy to the end.

use arrayvec::ArrayVec;
use core_bitboard::{Move, Position};
use rayon::prelude::*;

use crate::progress::Meter;
use crate::{Countable, Perft, Progress, Shard};

/// The moves that lead from the root to a subtree.
pub(crate) type Path<G> = ArrayVec<Move<G>, 4>;

pub(crate) struct Plan<G: Countable> {
    root: Position<G>,
    depth: u32,
    pub(crate) paths: Vec<Path<G>>,
}

impl<G: Countable> Plan<G> {
    /// The subtrees and their order depend only on the position and the depth, as checkpoints and
    /// shards need. Equal positions are not merged: that is hashing, and would flatter the rate.
    pub(crate) fn new(root: &Position<G>, depth: u32, shard: Shard) -> Self {
        let plies = match depth {
            0 | 1 => 0,
            2..=4 => 1,
            5..=7 => 2,
            8..=11 => 3,
            _ => 4,
        };
        let mut plan = Self { root: *root, depth, paths: vec![Path::new()] };
        for _ in 0..plies {
            let longer = |path: &Path<G>| {
                let mut moves = plan.position(path).legal_moves();
                moves.sort_by_key(|mv| mv.bits());
                moves
                    .iter()
                    .map(|&mv| path.iter().copied().chain([mv]).collect())
                    .collect::<Vec<Path<G>>>()
            };
            plan.paths = plan.paths.iter().flat_map(longer).collect();
        }
        let mut numbers = 0..;
        plan.paths.retain(|_| numbers.next().is_some_and(|number| shard.has(number)));
        plan
    }

    fn position(&self, path: &Path<G>) -> Position<G> {
        path.iter().fold(self.root, |position, &mv| position.after(mv))
    }

    /// Applies `count` to each subtree's number, position and depth, on all threads.
    pub(crate) fn map<T: Send>(
        &self,
        count: impl Fn(usize, &Position<G>, u32) -> T + Sync + Send,
    ) -> impl ParallelIterator<Item = T> {
        let paths = self.paths.par_iter().enumerate().with_max_len(1);
        paths.map(move |(number, path)| {
            count(number, &self.position(path), self.depth - path.len() as u32)
        })
    }

    /// The count of each subtree.
    pub(crate) fn counts(&self, perft: &Perft, on_progress: impl Fn(Progress) + Sync) -> Vec<u128> {
        let meter = Meter::start(0, self.paths.len(), on_progress);
        self.map(|_, position, depth| perft.count(position, depth))
            .inspect(|_| meter.advance())
            .collect()
    }

    /// The subtrees' counts, summed for each legal move of the root.
    pub(crate) fn by_first_move(&self, counts: &[u128]) -> Vec<(Move<G>, u128)> {
        let under = |mv: Move<G>| {
            // At depth 1 the root is the only subtree, and has one leaf under each move.
            let share = |(path, &count): (&Path<G>, &u128)| {
                path.first().map_or(1, |&first| if first == mv { count } else { 0 })
            };
            self.paths.iter().zip(counts).map(share).sum()
        };
        self.root
            .legal_moves()
            .into_iter()
            .filter(|_| self.depth > 0)
            .map(|mv| (mv, under(mv)))
            .collect()
    }
}
