//! The moves of the position being searched, ranked as the search goes.

use std::cmp::Reverse;

use core_bitboard::{Move, Rules};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::job::Job;
use crate::ranking::Rank;
use crate::score::{Value, is_decisive};
use crate::skill::Noise;
use crate::{Bound, Line, Score, Searchable, tablebase};

pub(super) struct RootMove<G: Rules> {
    pub(super) mv: Move<G>,
    /// From the last iteration in which the move was among the best. Its score includes the noise.
    pub(super) line: Line<G>,
    /// Of its scores so far, leaning towards the latest. It swings less than they do.
    pub(super) average: Option<Value>,
    pub(super) nodes: u64,
    pub(super) noise: Noise,
    pub(super) known: Rank,
    /// Its exact score, if a tablebase has that.
    mate: Option<Value>,
}

#[derive(Default)]
pub(super) struct Root<G: Rules> {
    /// Best first.
    pub(super) moves: Vec<RootMove<G>>,
    /// The rank being decided. Under MultiPV, the moves before it are left out.
    pub(super) rank: usize,
    /// The current iteration.
    pub(super) depth: i32,
    pub(super) deepest_ply: usize,
    pub(super) pieces: i32,
    pub(super) has_noise: bool,
    /// How often the best move has changed, with earlier iterations counting less.
    pub(super) changes: f64,
}

impl<G: Searchable> Root<G> {
    pub(super) fn new(job: &Job<G>, eval: Value) -> Self {
        let mut rng = SmallRng::seed_from_u64(job.limits.seed);
        let has_noise = job.limits.temperature > 0;
        let unsearched = |&(mv, known)| {
            let noise = if has_noise {
                Noise::draw(job.limits.temperature, &mut rng)
            } else {
                Noise::default()
            };
            let line = unsearched_line(vec![mv], noise.apparent(eval));
            let mate = job.ranking().mates.iter().find(|mate| mate.0 == mv).map(|mate| mate.1);
            RootMove { mv, line, average: None, nodes: 0, noise, known, mate }
        };
        let moves = job.ranking().moves.iter().map(unsearched).collect();
        let pieces = job.game.position().occupied().len() as i32;
        Self { moves, pieces, has_noise, ..Self::default() }
    }

    pub(super) fn noise(&self, mv: Move<G>) -> Noise {
        self.place_of(mv).map_or_else(Noise::default, |place| self.moves[place].noise)
    }

    /// Whether the root's score is that of the position: no move is left out or flattered.
    pub(super) fn is_impartial(&self) -> bool {
        let all_compete = self.moves.last().is_some_and(|last| last.known == self.moves[0].known);
        self.rank == 0 && !self.has_noise && all_compete
    }

    /// The move that is expected to win the rank being decided.
    pub(super) fn favourite(&self) -> &RootMove<G> {
        &self.moves[self.rank]
    }

    /// Where `mv` stands, if it competes for the rank being decided.
    pub(super) fn place_of(&self, mv: Move<G>) -> Option<usize> {
        let mut rivals = (self.rank..self.moves.len())
            .take_while(|&place| self.moves[place].known == self.favourite().known);
        rivals.find(|&place| self.moves[place].mv == mv)
    }

    pub(super) fn charge(&mut self, mv: Move<G>, nodes: u64) {
        if let Some(place) = self.place_of(mv) {
            self.moves[place].nodes += nodes;
        }
    }

    /// Makes the first move of `variation` the favourite, at once: the search may stop at any time.
    pub(super) fn promote(&mut self, variation: &[Move<G>], score: Value, bound: Bound) {
        if let Some(place) = self.place_of(variation[0]) {
            let earlier = self.moves[place]
                .average
                .filter(|&earlier| !is_decisive(earlier) && !is_decisive(score));
            self.moves[place].average =
                Some(earlier.map_or(score, |earlier| earlier.midpoint(score)));
            self.changes += f64::from(self.rank == 0 && place > 0);
            // A fail-high has no line beyond its move, so the one before it is still the best guess.
            let earlier = &self.moves[place].line.moves;
            let is_bare = bound == Bound::Lower && variation.len() == 1 && !is_decisive(score);
            self.moves[place].line = Line {
                moves: if is_bare { earlier.clone() } else { variation.to_vec() },
                score: Score::new(score),
                bound,
                depth: self.depth as u32,
                selective_depth: self.deepest_ply.max(variation.len()) as u32,
            };
            self.moves[self.rank..=place].rotate_right(1);
        }
    }

    /// The first `count` lines as the user sees them, best first.
    pub(super) fn lines(&self, count: usize) -> Vec<Line<G>> {
        let shown = |RootMove { line, noise, known, mate, .. }: &RootMove<G>| {
            let result = known.result.filter(|_| line.score.mate_in().is_none());
            let score =
                result.map_or(noise.real(line.score.value()), |result| tablebase::score(result, 0));
            (known.forfeit, Line { score: Score::new(mate.unwrap_or(score)), ..line.clone() })
        };
        let mut lines: Vec<_> = self.moves[..count].iter().map(shown).collect();
        // A weakened search stands by its choice, though another line scores more.
        lines[usize::from(self.has_noise)..]
            .sort_by_key(|(forfeit, line)| Reverse((*forfeit, line.score.value())));
        lines.into_iter().map(|(_, line)| line).collect()
    }

    /// A later rank can turn out to score above an earlier one.
    pub(super) fn sort_decided(&mut self) {
        self.moves[..=self.rank]
            .sort_by_key(|root_move| Reverse((root_move.known, root_move.line.score.value())));
    }
}

pub(super) fn unsearched_line<G: Rules>(moves: Vec<Move<G>>, score: Value) -> Line<G> {
    Line { moves, score: Score::new(score), bound: Bound::Exact, depth: 0, selective_depth: 0 }
}
