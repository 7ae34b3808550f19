//! Syzygy tables as the search's tablebase.

use std::cmp::Ordering;

use core_bitboard::{Chess, Game, Move, Position};
use search::{Known, Tablebase};
use syzygy::{Tables, Wdl};

pub(crate) struct Syzygy {
    pub(crate) tables: Tables,
    pub(crate) fifty_move_rule: bool,
}

impl Syzygy {
    fn judge(&self, result: Wdl) -> Ordering {
        match result {
            Wdl::CursedWin | Wdl::BlessedLoss if self.fifty_move_rule => Ordering::Equal,
            _ => result.cmp(&Wdl::Draw),
        }
    }
}

impl Tablebase<Chess> for Syzygy {
    fn most_pieces(&self) -> usize {
        self.tables.most_pieces()
    }

    fn probe(&self, position: &Position<Chess>) -> Option<Known> {
        Some(Known { result: self.judge(self.tables.wdl(position)?), plies_to_mate: None })
    }

    fn rank(&self, game: &Game<Chess>, mv: Move<Chess>) -> Option<(Ordering, i32)> {
        // Among the draws, a cursed win is the best try and a blessed loss the worst.
        let (result, rank) = self.tables.rank(game, mv)?;
        Some((self.judge(result), ((result as i32) << 16) + rank))
    }

    fn take_errors(&self) -> Vec<String> {
        self.tables.take_errors().iter().map(ToString::to_string).collect()
    }
}
