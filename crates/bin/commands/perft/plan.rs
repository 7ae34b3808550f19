//! A perft cut into subtrees, many enough to keep every thread busy to the end.

use core_bitboard::perft::Perft;
use core_bitboard::{Move, Position, Rules};
use indicatif::ProgressBar;
use rayon::prelude::*;

/// A subtree: the moves that lead to it are kept rather than its position, which is far larger.
struct Task<G: Rules> {
    path: Vec<Move<G>>,
}

pub(super) struct Plan<G: Rules> {
    root: Position<G>,
    depth: u32,
    tasks: Vec<Task<G>>,
}

impl<G: Rules> Plan<G> {
    /// The tasks depend only on the position and the depth. Equal positions are not merged: that
    /// would be hashing by another name, and would flatter the rate.
    pub(super) fn new(root: &Position<G>, depth: u32) -> Self {
        let plies = match depth {
            0 => 0,
            1..=4 => 1,
            5..=7 => 2,
            _ => 3,
        };
        let mut plan = Self { root: *root, depth, tasks: vec![Task { path: Vec::new() }] };
        for _ in 0..plies {
            let longer = |task: &Task<G>| {
                let path = task.path.clone();
                let moves = plan.position(task).legal_moves();
                moves.into_iter().map(move |mv| Task { path: [&path[..], &[mv]].concat() })
            };
            plan.tasks = plan.tasks.iter().flat_map(longer).collect();
        }
        plan
    }

    pub(super) fn len(&self) -> usize {
        self.tasks.len()
    }

    fn position(&self, task: &Task<G>) -> Position<G> {
        task.path.iter().fold(self.root, |position, &mv| position.after(mv))
    }

    /// The count of each task.
    pub(super) fn count(&self, perft: &Perft, progress: &ProgressBar) -> Vec<u128> {
        let count = |task: &Task<G>| {
            let count = perft.count(&self.position(task), self.depth - task.path.len() as u32);
            progress.inc(1);
            count
        };
        self.tasks.par_iter().with_max_len(1).map(count).collect()
    }

    /// The tasks' counts, summed for each legal move of the root.
    pub(super) fn by_first_move(&self, counts: &[u128]) -> impl Iterator<Item = (Move<G>, u128)> {
        self.root.legal_moves().into_iter().filter(|_| self.depth > 0).map(move |mv| {
            let under_move = self.tasks.iter().zip(counts).filter(|(task, _)| task.path[0] == mv);
            (mv, under_move.map(|(_, count)| count).sum())
        })
    }
}
