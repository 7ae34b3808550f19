//! Judging each move of a game by the winning chances that it lost.

use std::collections::BTreeSet;

use core_bitboard::{Color, MoveList, Outcome};
use indicatif::ProgressBar;
use notation::{Line, Record};
use rayon::prelude::*;
use search::Limits;

use super::Eval;
use super::history::History;
use crate::commands::effort::Searchers;
use crate::games::Frontend;

/// Longer lines are rarely right to their end, and nobody reads them.
const PLIES_SHOWN: usize = 8;
/// A move that loses `x` of a point has the accuracy `exp(-STRICTNESS * x)`, much as on Lichess.
const STRICTNESS: f64 = 4.4;
/// A mark is confirmed with this many times the nodes or time, or this many plies more.
const CONFIRMING_FACTOR: u32 = 5;
const CONFIRMING_PLIES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) name: &'static str,
    pub(super) plural: &'static str,
    pub(super) sign: &'static str,
    pub(super) glyph: u8,
    /// In hundredths of a point.
    least_loss: u8,
}

pub(super) const MARKS: [Mark; 3] = [
    Mark { name: "Inaccuracy", plural: "inaccuracies", sign: "?!", glyph: 6, least_loss: 5 },
    Mark { name: "Mistake", plural: "mistakes", sign: "?", glyph: 2, least_loss: 10 },
    Mark { name: "Blunder", plural: "blunders", sign: "??", glyph: 4, least_loss: 15 },
];

/// How one position stands.
pub(super) struct Standing<G: Frontend> {
    /// For White or Red. A game that is won has none.
    pub(super) eval: Option<Eval>,
    /// The share of the point that White or Red can expect.
    pub(super) points: f64,
    pub(super) best: Line<G>,
}

/// One move of the game.
pub(super) struct Ply<'a, G: Frontend> {
    pub(super) mover: Color,
    pub(super) before: &'a Standing<G>,
    pub(super) after: &'a Standing<G>,
    /// The share of a point that it gave away. A null move has none.
    pub(super) loss: Option<f64>,
}

impl<G: Frontend> Ply<'_, G> {
    pub(super) fn mark(&self) -> Option<Mark> {
        let loss = self.loss?;
        MARKS.into_iter().rfind(|mark| 100.0 * loss >= f64::from(mark.least_loss))
    }
}

pub(super) struct Review<G: Frontend> {
    pub(super) line: Line<G>,
    /// One for each position of the line.
    pub(super) standings: Vec<Standing<G>>,
    /// The rule that ended the game.
    pub(super) ending: Option<Outcome<G>>,
}

impl<G: Frontend> Review<G> {
    pub(super) fn new(
        record: &Record<G>,
        searchers: &Searchers<G>,
        limits: &Limits<G>,
        bar: &ProgressBar,
    ) -> Self {
        let line = record.main_line();
        let history = History::new(&line, record.result);
        let plies = (0..line.positions().len()).into_par_iter().with_max_len(1);
        let standings = plies.map(|ply| assess(&line, &history, ply, searchers, limits));
        let standings = standings.inspect(|_| bar.inc(1)).collect();
        let mut review = Self { standings, line, ending: history.ending };
        review.confirm(&history, searchers, &deeper(limits));
        review
    }

    /// Searches again on both sides of each marked move. That can shift a loss to the next move,
    /// which then gets the same treatment.
    fn confirm(&mut self, history: &History<G>, searchers: &Searchers<G>, limits: &Limits<G>) {
        let mut confirmed = BTreeSet::new();
        loop {
            let marked = self.plies().enumerate().filter(|(_, ply)| ply.mark().is_some());
            let around = marked.flat_map(|(ply, _)| [ply, ply + 1]);
            let doubtful: Vec<usize> = around.filter(|&ply| confirmed.insert(ply)).collect();
            if doubtful.is_empty() {
                return;
            }
            let search = |ply| (ply, assess(&self.line, history, ply, searchers, limits));
            let found: Vec<_> = doubtful.into_par_iter().with_max_len(1).map(search).collect();
            for (ply, standing) in found {
                self.standings[ply] = standing;
            }
        }
    }

    pub(super) fn plies(&self) -> impl Iterator<Item = Ply<'_, G>> {
        self.line.moves().iter().enumerate().map(|(ply, mv)| {
            let (before, after) = (&self.standings[ply], &self.standings[ply + 1]);
            let mover = self.line.positions()[ply].turn();
            // After the best move, a fall only shows that the next search saw further.
            let was_best = before.best.moves().first() == Some(mv);
            let fall = (before.points - after.points) * mover.pick(1.0, -1.0);
            Ply {
                mover,
                before,
                after,
                loss: mv.map(|_| if was_best { 0.0 } else { fall.max(0.0) }),
            }
        })
    }

    /// How the game ended, if it was lost by a repetition rule.
    pub(super) fn forfeit(&self) -> Option<Outcome<G>> {
        self.ending.filter(|outcome| outcome.winner.is_some() && self.line.end().count_moves() > 0)
    }

    pub(super) fn count(&self, player: Color, mark: Mark) -> usize {
        self.plies().filter(|ply| ply.mover == player && ply.mark() == Some(mark)).count()
    }

    /// In percent, if the player has moved. It lies halfway between the arithmetic and the harmonic
    /// mean of the moves' accuracies, so that a long game does not hide a blunder.
    pub(super) fn accuracy(&self, player: Color) -> Option<f64> {
        let losses = self.plies().filter(|ply| ply.mover == player).filter_map(|ply| ply.loss);
        let each: Vec<f64> = losses.map(|loss| (-STRICTNESS * loss).exp()).collect();
        let moves = each.len() as f64;
        let arithmetic = each.iter().sum::<f64>() / moves;
        let harmonic = moves / each.iter().map(|accuracy| accuracy.recip()).sum::<f64>();
        (moves > 0.0).then(|| (1000.0 * arithmetic.midpoint(harmonic)).round() / 10.0)
    }
}

fn deeper<G: Frontend>(limits: &Limits<G>) -> Limits<G> {
    let mut deeper = limits.clone();
    deeper.nodes = limits.nodes.map(|nodes| nodes.saturating_mul(CONFIRMING_FACTOR.into()));
    deeper.move_time = limits.move_time.map(|time| time.saturating_mul(CONFIRMING_FACTOR));
    deeper.depth = limits.depth.map(|depth| depth + CONFIRMING_PLIES);
    deeper
}

fn assess<G: Frontend>(
    line: &Line<G>,
    history: &History<G>,
    ply: usize,
    searchers: &Searchers<G>,
    limits: &Limits<G>,
) -> Standing<G> {
    let (game, position) = (history.game(line, ply), line.positions()[ply]);
    if let Some(outcome) = history.ending.filter(|_| ply == line.moves().len()) {
        return Standing {
            eval: outcome.winner.is_none().then_some(Eval::Centipawns(0)),
            points: outcome.winner.map_or(0.5, |winner| winner.pick(1.0, 0.0)),
            best: Line::new(position, MoveList::new()),
        };
    }
    let found = searchers.search(&game, limits).lines.swap_remove(0);
    let points = found.score.expected_points();
    Standing {
        eval: Some(Eval::for_white(found.score, &position)),
        points: position.turn().pick(points, 1.0 - points),
        best: Line::new(position, found.moves.into_iter().take(PLIES_SHOWN)),
    }
}
