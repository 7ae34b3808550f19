//! Our xiangqi endgame tables as the search's tablebase.

use std::cmp::Ordering;

use core_bitboard::{Game, Move, Position, RepetitionRule, Xiangqi};
use egtb::{Tables, Value};
use search::{Known, Tablebase};

pub(crate) struct Egtb(pub(crate) Tables);

/// The tables follow the Asian rules, so under others only their mates are certain.
fn known(value: Value, position: &Position<Xiangqi>) -> Option<Known> {
    let (result, plies) = match value {
        Value::Win(distance) => (Ordering::Greater, distance.plies_to_mate()),
        Value::Loss(distance) => (Ordering::Less, distance.plies_to_mate()),
        Value::Draw => (Ordering::Equal, None),
    };
    let holds = plies.is_some() || position.rules().repetition == RepetitionRule::Asian;
    holds.then_some(Known { result, plies_to_mate: plies.map(u32::from) })
}

impl Tablebase<Xiangqi> for Egtb {
    fn most_pieces(&self) -> usize {
        self.0.most_pieces()
    }

    fn probe(&self, position: &Position<Xiangqi>) -> Option<Known> {
        known(self.0.probe(position)?, position)
    }

    fn rank(&self, game: &Game<Xiangqi>, mv: Move<Xiangqi>) -> Option<(Ordering, i32)> {
        let position = game.position();
        let values = self.0.probe_moves(position)?;
        let &(_, value) = values.iter().find(|&&(listed, _)| listed == mv)?;
        let verdict = position.after(mv).verdict(game.positions(), 0);
        Some(match verdict.map(|outcome| outcome.winner) {
            Some(None) => (Ordering::Equal, 0),
            Some(Some(winner)) if winner == position.turn() => (Ordering::Greater, 1),
            Some(Some(_)) => (Ordering::Less, i32::MIN),
            None => {
                let better = values.iter().filter(|&&(_, other)| other > value).count();
                (
                    known(value, position)?.result,
                    if value == Value::Draw { 0 } else { -(better as i32) },
                )
            }
        })
    }

    fn take_errors(&self) -> Vec<String> {
        self.0.take_errors().iter().map(ToString::to_string).collect()
    }
}
