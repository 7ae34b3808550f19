//! What a network is taught to expect from a position.

use arena::stats::Points;
use core_bitboard::Rules;
use nnue::SCALE;

use crate::records::Record;
use crate::starts::ENDING_PIECES;

/// The least share of the result in a game that started from an ending. It was played out, and its
/// scores see too little of how slowly it is won or drawn.
const ENDING_RESULT_WEIGHT: f32 = 0.25;

/// How a position's label is mixed from its score, the scores that followed, and the result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Labels {
    /// The share of the next ply's label in each label: the lambda of temporal-difference learning.
    /// What soon followed shows what a short search missed, with far less noise than the result has.
    pub hindsight: f32,
    /// The share of the game's result.
    pub result_weight: f32,
}

impl Default for Labels {
    fn default() -> Self {
        Self { hindsight: 0.6, result_weight: 0.02 }
    }
}

#[inline(always)]
pub(crate) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// The share of the point that a score in centipawns promises.
pub(crate) fn expected_score(centipawns: i32) -> f32 {
    sigmoid(centipawns as f32 / SCALE as f32)
}

impl Labels {
    /// For this many plies of games. Looking further ahead teaches more of slow advantages, but
    /// it takes many games to average out its noise.
    pub(crate) fn for_plies(plies: usize) -> Self {
        match plies {
            ..30_000_000 => Self::default(),
            _ => Self { hindsight: 0.85, result_weight: 0.05 },
        }
    }

    /// The mover's expected score, from 0 to 1, at each ply of a game.
    pub(crate) fn of<G: Rules>(self, record: &Record<G>) -> Vec<f32> {
        let is_ending = record.start.occupied().len() <= ENDING_PIECES;
        let result_weight =
            self.result_weight.max(if is_ending { ENDING_RESULT_WEIGHT } else { 0.0 });
        let first = record.start.turn();
        let last = if record.plies.len().is_multiple_of(2) { first } else { !first };
        let mut result = f32::from(Points::of(last, record.winner) as u8) / 2.0;
        let (mut outlook, mut labels) = (result, Vec::with_capacity(record.plies.len()));
        for &(_, score) in record.plies.iter().rev() {
            let own = expected_score(score.into());
            outlook = own + self.hindsight * (1.0 - outlook - own);
            result = 1.0 - result;
            labels.push(outlook + result_weight * (result - outlook));
        }
        labels.reverse();
        labels
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::{Chess, Color, Position};

    use super::*;

    #[test]
    fn a_win_is_felt_less_the_further_off_it_is() {
        let record = Record::<Chess> {
            start: Position::default(),
            winner: Some(Color::White),
            plies: vec![(0, 0); 3],
        };
        assert_eq!(
            Labels { hindsight: 0.5, result_weight: 0.0 }.of(&record),
            [0.5625, 0.375, 0.75]
        );
        assert_eq!(Labels { hindsight: 0.0, result_weight: 0.5 }.of(&record), [0.75, 0.25, 0.75]);
    }
}
