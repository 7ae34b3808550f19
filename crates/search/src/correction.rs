//! Correction history: how far the evaluation has been off in positions that share a structure.

use core_bitboard::{Bitboard, Color, Position, memory};

use crate::Searchable;
use crate::history::HistoryEntry;
use crate::tables::{PieceTo, filled};

const TABLES: usize = 6;
const SLOTS: usize = 16_384;

/// A position's slot in each table.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots([u16; TABLES]);

impl Slots {
    /// The tables are for the game's three structures, each side's non-pawn pieces, and the last two moves.
    #[inline(always)]
    pub(crate) fn of<G: Searchable>(position: &Position<G>, last_moves: [PieceTo; 2]) -> Self {
        let (white, pieces) = (position.side(Color::White), G::non_pawn_pieces(position));
        let slot = |key: u64| (key as u16) << 1 | position.turn().index() as u16;
        let placement =
            |set: Bitboard<G>| slot(set.digest() ^ (set & white).digest().rotate_left(32));
        let [first, second, third] = G::correction_pieces(position);
        let moves = (last_moves[0].index() << 16 | last_moves[1].index()) as u64;
        Self([
            placement(first),
            placement(second),
            placement(third),
            slot((pieces & white).digest()),
            slot((pieces - white).digest()),
            slot(moves.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48),
        ])
    }
}

pub(crate) struct Corrections(Box<[[HistoryEntry; 2 * SLOTS]; TABLES]>);

impl Corrections {
    pub(crate) fn new() -> Self {
        Self(filled([HistoryEntry::default(); _]))
    }

    pub(crate) fn clear(&mut self) {
        self.0.as_flattened_mut().fill(HistoryEntry::default());
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, slots: Slots) {
        self.entries(slots).for_each(memory::prefetch);
    }

    #[inline(always)]
    pub(crate) fn total(&self, slots: Slots) -> i32 {
        self.entries(slots).map(|entry| entry.get()).sum()
    }

    #[inline(always)]
    fn entries(&self, slots: Slots) -> impl Iterator<Item = &HistoryEntry> {
        self.0.iter().zip(slots.0).map(|(table, slot)| &table[usize::from(slot) % (2 * SLOTS)])
    }

    #[inline]
    pub(crate) fn learn(&mut self, slots: Slots, bonus: i32) {
        for (table, slot) in self.0.iter_mut().zip(slots.0) {
            table[usize::from(slot) % (2 * SLOTS)].add(bonus);
        }
    }
}
