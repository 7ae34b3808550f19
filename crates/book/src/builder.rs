//! Making a book from the moves of games.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::marker::PhantomData;

use core_bitboard::{Color, Move, Position};

use crate::Booked;
use crate::entry::Entry;

/// Gathers moves for a book.
#[derive(Default)]
pub struct Builder<G: Booked> {
    /// By key and move.
    counts: BTreeMap<(u64, u16), Count>,
    game: PhantomData<G>,
}

#[derive(Clone, Copy, Default)]
struct Count {
    games: u64,
    weight: u64,
}

impl<G: Booked> Builder<G> {
    /// Notes that one game had this legal move, and adds to the move's weight.
    pub fn add(&mut self, position: &Position<G>, mv: Move<G>, weight: u16) {
        let count = self.counts.entry((G::key(position), G::code(mv))).or_default();
        count.games += 1;
        count.weight += u64::from(weight);
    }

    /// Adds a game's moves, each with the position that it was played in: at weight 3 for the winner
    /// and 1 for the loser, or 2 for both. A loser's moves keep some weight, or a small collection
    /// would have no answer to its own openings.
    pub fn add_game<'a>(
        &mut self,
        moves: impl IntoIterator<Item = (Move<G>, &'a Position<G>)>,
        winner: Option<Color>,
    ) {
        for (mv, position) in moves {
            let weight = winner.map_or(2, |winner| if winner == position.turn() { 3 } else { 1 });
            self.add(position, mv, weight);
        }
    }

    /// The number of moves that at least this many games had.
    pub fn moves(&self, least_games: u64) -> usize {
        self.counts.values().filter(|count| count.games >= least_games).count()
    }

    /// The book of those moves. Weights that outgrow their 16 bits keep their proportions.
    pub fn to_bytes(&self, least_games: u64) -> Vec<u8> {
        let mut kept: Vec<_> =
            self.counts.iter().filter(|(_, count)| count.games >= least_games).collect();
        kept.sort_by_key(|&(&(key, _), count)| (key, Reverse(count.weight)));
        let mut bytes = G::HEADER.to_vec();
        for moves in kept.chunk_by(|first, second| first.0.0 == second.0.0) {
            let divisor = moves[0].1.weight.div_ceil(u16::MAX.into()).max(1);
            for &(&(key, code), count) in moves {
                bytes.extend(
                    Entry { key, code, weight: count.weight.div_ceil(divisor) as u16 }.to_bytes(),
                );
            }
        }
        bytes
    }
}
