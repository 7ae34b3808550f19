//! Judging each move of a game by the winning chances that it lost.

use core_bitboard::{Color, MoveList};
use indicatif::ProgressBar;
use notation::Line;
use rayon::prelude::*;
use search::Limits;

use super::Eval;
use crate::commands::effort::Searchers;
use crate::games::Frontend;

/// Longer lines are rarely right to their end, and nobody reads them.
const PLIES_SHOWN: usize = 8;
/// A move that loses `x` of a point has the accuracy `exp(-STRICTNESS * x)`, much as on Lichess.
const STRICTNESS: f64 = 4.4;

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
}

impl<G: Frontend> Review<G> {
    pub(super) fn new(
        line: Line<G>,
        searchers: &Searchers<G>,
        limits: &Limits<G>,
        bar: &ProgressBar,
    ) -> Self {
        let plies = (0..line.positions().len()).into_par_iter().with_max_len(1);
        let standings = plies.map(|ply| assess(&line, ply, searchers, limits));
        Self { standings: standings.inspect(|_| bar.inc(1)).collect(), line }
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

fn assess<G: Frontend>(
    line: &Line<G>,
    ply: usize,
    searchers: &Searchers<G>,
    limits: &Limits<G>,
) -> Standing<G> {
    let (game, position) = (line.game(ply), line.positions()[ply]);
    // Players often go on where a rule would let them stop.
    if let Some(outcome) = game.outcome().filter(|_| ply == line.moves().len()) {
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
