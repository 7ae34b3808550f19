//! Iterative deepening, aspiration windows, and the decision to stop.

use std::time::Duration;

use core_bitboard::Move;
use core_bitboard::cpu::Isa;

use super::node::RootNode;
use super::root::unsearched_line;
use super::{Duty, Stopped, ThreadData, Worker};
use crate::job::Job;
use crate::score::{self, INFINITY, Window};
use crate::time::Confidence;
use crate::{Analysis, Limits, Line, MAX_DEPTH, Report, Score, Searchable};

/// Before this depth, the best move's record says little about how sure it is.
const CONFIDENT_DEPTH: i32 = 7;
/// Earlier, the root's moves go by too fast to read.
const ANNOUNCE_AFTER: Duration = Duration::from_secs(3);

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(never)]
    pub(super) fn run(
        isa: I,
        data: &mut ThreadData<G>,
        job: &Job<G>,
        duty: Duty<G>,
    ) -> Analysis<G> {
        let last_score = data.last_score;
        let mut worker = Worker::new(isa, data, job);
        match duty {
            Duty::Main(listener) => worker.listener = listener.map(|listener| listener as _),
            Duty::Helper(number) => worker.thread = number,
        }
        let lines = if worker.root.moves.is_empty() {
            vec![worker.line_without_moves()]
        } else if worker.thread == 0 {
            let lines = worker.deepen(last_score);
            worker.hold_vote(lines)
        } else {
            worker.help()
        };
        worker.analysis(lines)
    }

    fn help(&mut self) -> Vec<Line<G>> {
        for depth in 1..=MAX_DEPTH as i32 {
            if self.iterate(depth, &self.job.limits).is_err() {
                break;
            }
            self.job.ballots.cast(self.thread, self.root.lines(1).remove(0));
        }
        self.root.lines(1)
    }

    /// A user who asked for a depth, for several lines or for weak play gets the main thread's.
    fn hold_vote(&self, mut lines: Vec<Line<G>>) -> Vec<Line<G>> {
        let limits = &self.job.limits;
        if lines.len() == 1 && limits.depth.is_none() && limits.temperature == 0 {
            lines = vec![self.job.ballots.elect(lines.remove(0))];
        }
        lines
    }

    fn line_without_moves(&mut self) -> Line<G> {
        let score = match self.position().count_moves() {
            0 => self.score_of(self.position().outcome_without_moves()),
            _ => self.evaluate(),
        };
        unsearched_line(Vec::new(), score)
    }

    fn deepen(&mut self, last_score: Option<i32>) -> Vec<Line<G>> {
        let limits = &self.job.limits;
        let last_depth = limits.depth.unwrap_or(MAX_DEPTH).clamp(1, MAX_DEPTH) as i32;
        let (wanted, mut lines) = (self.lines_wanted(limits), Vec::new());
        let mut stable_iterations = 0;
        for depth in 1..=last_depth {
            let (previous_move, previous_score) =
                (self.root.moves[0].mv, self.root.moves[0].line.score);
            if self.iterate(depth, limits).is_err() {
                // Several lines are comparable only if one iteration found them all.
                return if wanted == 1 || depth == 1 { self.root.lines(wanted) } else { lines };
            }
            lines = self.root.lines(wanted);

            let best = &self.root.moves[0];
            stable_iterations = if best.mv == previous_move { stable_iterations + 1 } else { 0 };
            let confidence = (depth >= CONFIDENT_DEPTH).then(|| Confidence {
                effort: best.nodes as f64 / self.nodes as f64,
                stable_iterations,
                changes: self.root.changes,
                drop_since_iteration: previous_score.value() - best.line.score.value(),
                drop_since_move: last_score.map_or(0, |score| score - best.line.score.value()),
            });
            if depth == last_depth || self.has_enough(limits) || self.is_time_to_move(confidence) {
                break;
            }
            self.report(|worker| Report::Progress(worker.analysis(lines.clone())));
        }
        lines
    }

    fn report(&mut self, report: impl FnOnce(&mut Self) -> Report<G>) {
        if let Some(listener) = self.listener.take() {
            listener(report(self));
            self.listener = Some(listener);
        }
    }

    /// Tells which move of the root is being searched.
    pub(super) fn announce(&mut self, mv: Move<G>, number: i32) {
        if self.listener.is_some() && self.job.control.elapsed() >= ANNOUNCE_AFTER {
            let (depth, number) = (self.root.depth as u32, self.root.rank + number as usize);
            self.report(|_| Report::CurrentMove { depth, mv, number });
        }
    }

    fn iterate(&mut self, depth: i32, limits: &Limits<G>) -> Result<(), Stopped> {
        (self.root.depth, self.root.deepest_ply) = (depth, 0);
        self.root.changes /= 2.0;
        for rank in 0..self.lines_wanted(limits) {
            self.root.rank = rank;
            self.aspirate(depth)?;
            self.root.sort_decided();
        }
        Ok(())
    }

    /// Aspiration: a narrow window around the last score is much cheaper, and is widened on a miss.
    fn aspirate(&mut self, depth: i32) -> Result<(), Stopped> {
        let favourite = self.root.favourite();
        let expected = favourite.average.unwrap_or(favourite.line.score.value());
        // Threads that differ in their windows soon search different parts of the tree.
        let mut margin =
            self.params().aspiration_margin + expected.abs() / 20 + (self.thread % 8) as i32;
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
        if !self.job.budget.is_planned() || self.job.control.time_on_clock().is_none() {
            return false;
        }
        let is_forced =
            self.root.moves.get(1).is_none_or(|next| next.known < self.root.moves[0].known)
                && confidence.is_some();
        let is_proven = match self.root.moves[0].line.score {
            Score::Mate { plies } | Score::Mated { plies } => {
                self.root.depth > 2 * plies as i32 + 8
            }
            Score::Centipawns(_) => false,
        };
        // Time spent pondering counts as thought, though it cost nothing.
        is_forced || is_proven || self.job.budget.is_spent(self.job.control.elapsed(), confidence)
    }

    fn lines_wanted(&self, limits: &Limits<G>) -> usize {
        limits.multi_pv.clamp(1, self.root.moves.len())
    }

    fn analysis(&mut self, lines: Vec<Line<G>>) -> Analysis<G> {
        Analysis {
            lines,
            tablebase_hits: self.job.control.add_tablebase_hits(0),
            nodes: self.share_nodes(),
            elapsed: self.job.control.elapsed(),
            hash_full: self.tt.fullness(),
        }
    }
}
