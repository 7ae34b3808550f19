//! Iterative deepening, aspiration windows, and the decision to stop.

use super::node::RootNode;
use super::root::{RootMove, unsearched_line};
use super::{Stopped, Worker};
use crate::job::Job;
use crate::score::{self, INFINITY, Window};
use crate::time::{Budget, Confidence};
use crate::{Analysis, Limits, Line, MAX_DEPTH, Score, Searchable, tablebase};

/// Before this depth, the best move's record says little about how sure it is.
const CONFIDENT_DEPTH: i32 = 7;

type Listener<'a, G> = Option<&'a mut dyn FnMut(Analysis<G>)>;

impl<G: Searchable> Worker<G> {
    /// Searches as the thread that keeps the time and gives the answer.
    pub(crate) fn lead(&mut self, job: &Job<G>, listener: Listener<G>) -> Analysis<G> {
        self.begin(job, Budget::new(&job.limits));
        if self.root.moves.is_empty() {
            let position = *self.position();
            let is_over = position.count_moves() == 0;
            let score = if is_over {
                self.score_of(position.outcome_without_moves())
            } else {
                self.evaluate()
            };
            return Analysis {
                lines: vec![unsearched_line(Vec::new(), score)],
                ..self.analysis(job)
            };
        }
        self.deepen(job, listener).ok();
        self.analysis(job)
    }

    /// Searches only to fill the shared table, until told to stop.
    pub(crate) fn help(&mut self, job: &Job<G>) {
        self.begin(job, Budget::default());
        if !self.root.moves.is_empty() {
            (1..=MAX_DEPTH as i32).try_for_each(|depth| self.iterate(depth, &job.limits)).ok();
        }
        self.share_nodes();
    }

    fn deepen(&mut self, job: &Job<G>, mut listener: Listener<G>) -> Result<(), Stopped> {
        let limits = &job.limits;
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) as i32;
        let mut stable_iterations = 0;
        for depth in 1..=last_depth {
            let (previous_move, previous_score) =
                (self.root.moves[0].mv, self.root.moves[0].line.score);
            self.iterate(depth, limits)?;

            let best = &self.root.moves[0];
            stable_iterations = if best.mv == previous_move { stable_iterations + 1 } else { 0 };
            let confidence = (depth >= CONFIDENT_DEPTH).then(|| Confidence {
                effort: best.nodes as f64 / self.nodes as f64,
                stable_iterations,
                score_drop: previous_score.value() - best.line.score.value(),
            });
            if depth == last_depth || self.has_enough(limits) || self.is_time_to_move(confidence) {
                break;
            }
            if let Some(listener) = &mut listener {
                listener(self.analysis(job));
            }
        }
        Ok(())
    }

    fn iterate(&mut self, depth: i32, limits: &Limits<G>) -> Result<(), Stopped> {
        (self.root.depth, self.root.deepest_ply) = (depth, 0);
        for rank in 0..self.lines_wanted(limits) {
            self.root.rank = rank;
            self.aspirate(depth)?;
            self.root.sort_decided();
        }
        Ok(())
    }

    /// Aspiration: a narrow window around the last score is much cheaper, and is widened on a miss.
    fn aspirate(&mut self, depth: i32) -> Result<(), Stopped> {
        let expected = self.root.favourite().line.score.value();
        let mut margin = self.params().aspiration_margin + expected.abs() / 16;
        let mut window = Window::FULL;
        if depth >= self.params().aspiration_depth {
            window = Window {
                alpha: (expected - margin).max(-INFINITY),
                beta: (expected + margin).min(INFINITY),
            };
        }
        let mut discount = 0;
        loop {
            let score = self.node::<RootNode>(window, (depth - discount).max(1), false)?;
            if score <= window.alpha {
                window = Window {
                    alpha: (score - margin).max(-INFINITY),
                    beta: window.alpha.midpoint(window.beta) + 1,
                };
                discount = 0;
            } else if score >= window.beta {
                window.beta = (score + margin).min(INFINITY);
                // A move that is better than hoped needs less proof, unless the proof is a mate.
                discount = if score::is_decisive(score) { 0 } else { (discount + 1).min(3) };
            } else {
                return Ok(());
            }
            margin = (margin + margin / 2).min(2 * INFINITY);
        }
    }

    fn has_enough(&self, limits: &Limits<G>) -> bool {
        let mate_in = self.root.moves[0].line.score.mate_in().filter(|&moves| moves > 0);
        limits.soft_nodes.is_some_and(|nodes| self.nodes >= nodes)
            || limits.mate.zip(mate_in).is_some_and(|(wanted, found)| found as u32 <= wanted)
    }

    fn is_time_to_move(&self, confidence: Option<Confidence>) -> bool {
        if !self.budget.is_planned() || self.control.time_on_clock().is_none() {
            return false;
        }
        let is_forced = self.root.moves.len() == 1 && confidence.is_some();
        let is_proven = match self.root.moves[0].line.score {
            Score::Mate { plies } | Score::Mated { plies } => {
                self.root.depth > 2 * plies as i32 + 8
            }
            Score::Centipawns(_) => false,
        };
        // Time spent pondering counts as thought, though it cost nothing.
        is_forced || is_proven || self.budget.is_spent(self.control.elapsed(), confidence)
    }

    fn lines_wanted(&self, limits: &Limits<G>) -> usize {
        limits.extra_lines.saturating_add(1).min(self.root.moves.len())
    }

    fn analysis(&mut self, job: &Job<G>) -> Analysis<G> {
        let line = |RootMove { line, whim, .. }: &RootMove<G>| {
            let known = job.known_result.filter(|_| line.score.mate_in().is_none());
            let score =
                known.map_or(whim.real(line.score.value()), |result| tablebase::score(result, 0));
            Line { score: Score::new(score), ..line.clone() }
        };
        Analysis {
            lines: self.root.moves[..self.lines_wanted(&job.limits)].iter().map(line).collect(),
            tablebase_hits: self.control.add_tablebase_hits(0),
            nodes: self.share_nodes(),
            elapsed: self.control.elapsed(),
            hash_full: self.table.fullness(),
        }
    }
}
