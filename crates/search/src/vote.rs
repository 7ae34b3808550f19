//! Thread voting: the helpers often see further than the main thread, so all have a say in the move.

use std::sync::Mutex;

use core_bitboard::Rules;

use crate::Line;

/// Keeps the thread with the lowest score from having no vote at all.
const LEAST_WEIGHT: i32 = 10;

/// Each helper's best line, from its last whole iteration.
#[derive(Default)]
pub(crate) struct Ballots<G: Rules>(Mutex<Vec<Option<Line<G>>>>);

impl<G: Rules> Ballots<G> {
    pub(crate) fn cast(&self, thread: usize, line: Line<G>) {
        if let Ok(mut lines) = self.0.lock() {
            let threads = lines.len().max(thread + 1);
            lines.resize(threads, None);
            lines[thread] = Some(line);
        }
    }

    /// The best line of the move that has most votes, by depth and score. A proof beats any vote.
    pub(crate) fn elect(&self, own: Line<G>) -> Line<G> {
        let mut lines: Vec<Line<G>> = self
            .0
            .lock()
            .map(|lines| lines.iter().flatten().cloned().collect())
            .unwrap_or_default();
        lines.push(own);
        let lowest = lines.iter().map(|line| line.score.value()).min().unwrap_or(0);
        let weight = |line: &Line<G>| {
            i64::from(line.score.value() - lowest + LEAST_WEIGHT) * i64::from(line.depth)
        };
        let merit = |line: &&Line<G>| {
            let same_move = lines.iter().filter(|other| other.moves[0] == line.moves[0]);
            let proof = if line.score.is_decisive() { line.score.value() } else { 0 };
            (proof, same_move.map(weight).sum::<i64>(), line.depth)
        };
        lines.iter().max_by_key(merit).expect("the main thread has a line").clone()
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::{Chess, Position};

    use super::*;
    use crate::{Bound, Score};

    /// Each vote is a move's index, a score and a depth. The main thread's comes first.
    fn winner(votes: &[(usize, i32, u32)]) -> usize {
        let line = |&(index, score, depth): &(usize, i32, u32)| Line {
            moves: vec![Position::<Chess>::default().legal_moves()[index]],
            score: Score::new(score),
            bound: Bound::Exact,
            depth,
            selective_depth: depth,
        };
        let ballots = Ballots::default();
        (1..votes.len()).for_each(|thread| ballots.cast(thread, line(&votes[thread])));
        let elected = ballots.elect(line(&votes[0]));
        votes.iter().position(|vote| line(vote) == elected).unwrap()
    }

    #[test]
    fn the_majority_wins_with_its_deepest_line() {
        assert_eq!(winner(&[(0, 22, 20), (1, 20, 19), (1, 20, 21)]), 2);
    }

    #[test]
    fn a_much_better_score_or_a_proof_beats_the_majority() {
        assert_eq!(winner(&[(0, 20, 20), (0, 20, 20), (1, 90, 19)]), 2);
        assert_eq!(winner(&[(0, 9990, 30), (0, 9990, 30), (1, 9992, 9)]), 2);
    }
}
