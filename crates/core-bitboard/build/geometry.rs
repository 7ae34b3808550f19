//! Slow, plain walks over a board, from which every table is filled.

use std::iter::successors;

/// A displacement in files and ranks.
pub type Step = (i32, i32);

pub const STRAIGHT: [Step; 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
pub const DIAGONAL: [Step; 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];

/// A board whose squares are numbered rank by rank, and whose square 0 is bit `first_bit` of a set.
#[derive(Clone, Copy)]
pub struct Grid {
    pub files: i32,
    pub ranks: i32,
    pub first_bit: i32,
}

impl Grid {
    pub fn squares(self) -> impl Iterator<Item = i32> {
        0..self.files * self.ranks
    }

    pub fn bit(self, square: i32) -> u128 {
        1 << (square + self.first_bit)
    }

    pub fn set(self, squares: impl IntoIterator<Item = i32>) -> u128 {
        squares.into_iter().fold(0, |set, square| set | self.bit(square))
    }

    pub fn step(self, from: i32, (files, ranks): Step) -> Option<i32> {
        let (file, rank) = (from % self.files + files, from / self.files + ranks);
        let on_board = (0..self.files).contains(&file) && (0..self.ranks).contains(&rank);
        on_board.then_some(rank * self.files + file)
    }

    pub fn leaps(self, from: i32, steps: &[Step]) -> u128 {
        self.set(steps.iter().filter_map(|&step| self.step(from, step)))
    }

    /// The squares from `from` (exclusive) to the edge.
    pub fn ray(self, from: i32, step: Step) -> impl Iterator<Item = i32> {
        successors(self.step(from, step), move |&square| self.step(square, step))
    }

    /// Each ray up to and including its first occupied square.
    pub fn slides(self, from: i32, steps: &[Step], occupied: u128) -> u128 {
        let mut reached = 0;
        for &step in steps {
            for square in self.ray(from, step) {
                reached |= self.bit(square);
                if occupied & self.bit(square) != 0 {
                    break;
                }
            }
        }
        reached
    }

    /// For each square, the squares strictly between it and `from` along one of `steps`.
    pub fn betweens(self, from: i32, steps: &[Step]) -> Vec<u128> {
        let mut row = vec![0; self.squares().count()];
        for &step in steps {
            let mut passed = 0;
            for square in self.ray(from, step) {
                row[square as usize] = passed;
                passed |= self.bit(square);
            }
        }
        row
    }
}

/// Every subset of `mask`, in the order of the indices that `pext` gives them.
pub fn subsets(mask: u128) -> impl Iterator<Item = u128> {
    successors(Some(0), move |&subset: &u128| {
        Some(subset.wrapping_sub(mask) & mask).filter(|&next| next != 0)
    })
}
