//! What a score means in wins, draws and losses, and the scale on which it is shown.

use core_bitboard::Position;

use crate::score::is_decisive;
use crate::{Score, Searchable};

/// The chances of the side to move, in thousandths that add up to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Chances {
    pub win: u32,
    pub draw: u32,
    pub loss: u32,
}

/// The chance to win rises with the score in an S. Its tails are longer than a logistic curve's, since
/// a large lead is sometimes misjudged. `twinrook-lab wdl` fits it.
#[derive(Clone, Copy, Debug)]
pub struct WinModel {
    /// The score that wins half the games: with only the kings left, and on a full board.
    pub midpoint: [f64; 2],
    /// The score that multiplies the odds by e near the midpoint, likewise.
    pub spread: [f64; 2],
}

impl WinModel {
    /// The chance to win at this score, with this many pieces on the board.
    pub fn win(&self, score: i32, pieces: usize) -> f64 {
        let lead = (f64::from(score) - blend(self.midpoint, pieces)) / blend(self.spread, pieces);
        0.5 + 0.5 * lead / lead.hypot(2.0)
    }

    /// The score on the scale on which 100 wins half the games.
    pub fn scaled(&self, score: i32, pieces: usize) -> i32 {
        (100.0 * f64::from(score) / blend(self.midpoint, pieces).max(100.0)).round() as i32
    }
}

fn blend([bare, full]: [f64; 2], pieces: usize) -> f64 {
    bare * (full / bare).powf((pieces as f64 - 2.0) / 30.0)
}

impl Score {
    /// A search's score of this position, on the scale on which 100 wins half the games.
    #[must_use]
    pub fn scaled<G: Searchable>(self, position: &Position<G>) -> Self {
        match self {
            Self::Centipawns(value) if !is_decisive(value) => {
                Self::Centipawns(G::WIN_MODEL.scaled(value, position.occupied().len()))
            }
            _ => self,
        }
    }

    /// How our own games went on from such a score, in a position like this one.
    pub fn chances<G: Searchable>(self, position: &Position<G>) -> Chances {
        let share = |value: i32| match is_decisive(value) {
            true => 1000 * u32::from(value > 0),
            false => (1000.0 * G::WIN_MODEL.win(value, position.occupied().len())).round() as u32,
        };
        let (win, loss) = (share(self.value()), share(-self.value()));
        Chances { win, draw: 1000_u32.saturating_sub(win + loss), loss: loss.min(1000 - win) }
    }

    /// The share of the point that a search's score promises, as the network was taught it. This
    /// curve is gentler than that of [`Score::chances`], and so nearer to how people's games go.
    pub fn expected_points(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.value()) / f64::from(nnue::SCALE)).exp())
    }
}
