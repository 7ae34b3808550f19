//! Judging each move of a game by the winning chances that it lost.

use core_bitboard::{Color, Move, Outcome};
use notation::{Line, Notated, Record};
use serde::Serialize;

use crate::Eval;

/// A move that loses `x` of a point has the accuracy `exp(-STRICTNESS * x)`, much as on Lichess.
const STRICTNESS: f64 = 4.4;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It gave away 0.05 of a point or more.
    Inaccuracy,
    /// It gave away 0.10 or more.
    Mistake,
    /// It gave away 0.15 or more.
    Blunder,
}

impl Mark {
    /// Every mark, mildest first.
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// The mark for giving away this share of a point.
    pub fn of_loss(loss: f64) -> Option<Self> {
        Self::ALL.into_iter().rfind(|&mark| 100.0 * loss >= [5.0, 10.0, 15.0][mark as usize])
    }

    /// The English name, in lower case.
    pub fn name(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }

    /// `?!`, `?` or `??`.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    /// PGN's numeric annotation glyph.
    pub fn nag(self) -> u8 {
        [6, 2, 4][self as usize]
    }
}

/// What the engine thinks of one position.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment<G: Notated> {
    /// For White or Red. A game that is won has none.
    pub eval: Option<Eval>,
    /// The share of the point that White or Red can expect.
    pub points: f64,
    /// The start of the principal variation.
    pub best: Line<G>,
}

/// One move of a reviewed game.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Ply<'a, G: Notated> {
    /// The number of moves before it.
    pub index: usize,
    /// Who played it.
    pub mover: Color,
    /// The move, or `None` for a null move.
    pub played: Option<Move<G>>,
    /// The position in which it was played.
    pub before: &'a Assessment<G>,
    /// The position that it led to.
    pub after: &'a Assessment<G>,
}

impl<G: Notated> Ply<'_, G> {
    /// The share of a point that it gave away. A null move has none.
    pub fn loss(&self) -> Option<f64> {
        // After the best move, a fall only shows that the next search saw further.
        let was_best = self.before.best.moves().first() == Some(&self.played);
        let fall = (self.before.points - self.after.points) * self.mover.pick(1.0, -1.0);
        self.played.map(|_| if was_best { 0.0 } else { fall.max(0.0) })
    }

    /// Its mark, if it lost enough for one.
    pub fn mark(&self) -> Option<Mark> {
        Mark::of_loss(self.loss()?)
    }
}

/// A game in which every position of the main line has been searched.
#[derive(Clone, Debug)]
pub struct Review<G: Notated> {
    pub(crate) record: Record<G>,
    pub(crate) line: Line<G>,
    pub(crate) assessments: Vec<Assessment<G>>,
    pub(crate) ending: Option<Outcome<G>>,
}

impl<G: Notated> Review<G> {
    /// The game as it was given.
    pub fn record(&self) -> &Record<G> {
        &self.record
    }

    /// Its main line.
    pub fn line(&self) -> &Line<G> {
        &self.line
    }

    /// One for each position of the main line, from the start.
    pub fn assessments(&self) -> &[Assessment<G>] {
        &self.assessments
    }

    /// The moves of the main line.
    pub fn plies(&self) -> impl Iterator<Item = Ply<'_, G>> {
        self.line.moves().iter().enumerate().map(|(index, &played)| Ply {
            index,
            mover: self.line.positions()[index].turn(),
            played,
            before: &self.assessments[index],
            after: &self.assessments[index + 1],
        })
    }

    /// How the game ended, if it was lost by a repetition rule.
    pub fn forfeit(&self) -> Option<Outcome<G>> {
        self.ending.filter(|outcome| outcome.winner.is_some() && self.line.end().count_moves() > 0)
    }

    /// How many of a player's moves have this mark.
    pub fn count(&self, player: Color, mark: Mark) -> usize {
        self.plies().filter(|ply| ply.mover == player && ply.mark() == Some(mark)).count()
    }

    /// In percent, if the player has moved. It lies halfway between the arithmetic and the harmonic
    /// mean of the moves' accuracies, so that a long game does not hide a blunder.
    pub fn accuracy(&self, player: Color) -> Option<f64> {
        let losses = self.plies().filter(|ply| ply.mover == player).filter_map(|ply| ply.loss());
        let each: Vec<f64> = losses.map(|loss| (-STRICTNESS * loss).exp()).collect();
        let moves = each.len() as f64;
        let arithmetic = each.iter().sum::<f64>() / moves;
        let harmonic = moves / each.iter().map(|accuracy| accuracy.recip()).sum::<f64>();
        (moves > 0.0).then(|| (1000.0 * arithmetic.midpoint(harmonic)).round() / 10.0)
    }
}
