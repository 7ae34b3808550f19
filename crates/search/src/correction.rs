//! Correction history: how far the evaluation has been off in positions that share a structure.

use core_bitboard::{Color, Position, memory};

use crate::Searchable;
use crate::history::{Arrival, Tally};

const TABLES: usize = 6;
const SLOTS: usize = 16_384;

/// A position's slot in each table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots([u16; TABLES]);

impl Slots {
    /// The tables are for the game's three structures, each side's officers, and the last two moves.
    #[inline(always)]
    pub(crate) fn of<G: Searchable>(
        position: &Position<G>,
        last_moves: [Option<Arrival>; 2],
    ) -> Self {
        let (white, officers) = (position.side(Color::White), G::officers(position));
        let [first, second, third] = G::structures(position)
            .map(|pieces| pieces.digest() ^ (pieces & white).digest().rotate_left(32));
        let [last, before] =
            last_moves.map(|arrival| arrival.map_or(0, |arrival| arrival.index() as u64 + 1));
        let moves = (last << 16 | before).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48;
        let keys =
            [first, second, third, (officers & white).digest(), (officers - white).digest(), moves];
        Self(keys.map(|key| (key as u16) << 1 | position.turn().index() as u16))
    }
}

pub(crate) struct Corrections(Box<[[Tally; 2 * SLOTS]; TABLES]>);

impl Corrections {
    pub(crate) fn new() -> Self {
        let tables = vec![[Tally::default(); 2 * SLOTS]; TABLES];
        Self(tables.try_into().unwrap_or_else(|_| unreachable!("the lengths agree")))
    }

    pub(crate) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(Tally::default());
    }

    #[inline]
    pub(crate) fn prefetch(&self, slots: Slots) {
        self.tallies(slots).for_each(memory::prefetch);
    }

    #[inline]
    pub(crate) fn total(&self, slots: Slots) -> i32 {
        self.tallies(slots).map(|tally| tally.get()).sum()
    }

    #[inline(always)]
    fn tallies(&self, slots: Slots) -> impl Iterator<Item = &Tally> {
        self.0.iter().zip(slots.0).map(|(table, slot)| &table[usize::from(slot) % (2 * SLOTS)])
    }

    pub(crate) fn learn(&mut self, slots: Slots, bonus: i32) {
        for (table, slot) in self.0.iter_mut().zip(slots.0) {
            table[usize::from(slot) % (2 * SLOTS)].add(bonus);
        }
    }
}
