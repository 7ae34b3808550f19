//! Boards on their way into lanes. Whichever lanes they come from, they leave with all lanes full.

use fearless_simd::prelude::*;

use super::bitboards::Mask;
use super::{Bitboards, Boards, Code, Counts, unrolled};
use crate::bitboard::Word;
use crate::board::Board;
use crate::{Color, Role, Rules};

/// The most lanes of any tier.
pub(super) const MAX_LANES: usize = 8;
/// Small enough for the first-level cache, and no power of two, which would make the rows collide.
pub(super) const CAPACITY: usize = 488;

type Row = [u64; CAPACITY];

/// Boards that wait for a lane, stored word by word, each with how often it is to be counted.
#[repr(C, align(64))]
pub(super) struct Queue<const WORDS: usize> {
    planes: [[Row; WORDS]; 3],
    white: [Row; WORDS],
    rights: Row,
    weights: Row,
    pub(super) len: usize,
}

impl<const WORDS: usize> Queue<WORDS> {
    /// Only chess has rights, and only chess fits one word.
    const HAS_RIGHTS: bool = WORDS == 1;

    pub(super) const EMPTY: Self = Self {
        planes: [[[0; _]; _]; _],
        white: [[0; _]; _],
        rights: [0; _],
        weights: [0; _],
        len: 0,
    };

    /// Appends one board. `codes` has each role's code, by index.
    #[inline(always)]
    pub(super) fn push_one<G: Rules>(&mut self, board: &Board<G>, codes: &[Code]) {
        for word in 0..WORDS {
            for (bit, plane) in self.planes.iter_mut().enumerate() {
                let roles = G::Role::ALL.iter().filter(|role| codes[role.index()] >> bit & 1 == 1);
                plane[word][self.len] =
                    roles.fold(0, |pieces, &role| pieces | board.all(role).0.halves()[word]);
            }
            self.white[word][self.len] = board.side(Color::White).0.halves()[word];
        }
        self.rights[self.len] = G::rights_bits(board.rights);
        self.len += 1;
    }

    /// Appends the boards of the `wanted` lanes. A weight that is not given is 1.
    #[inline(always)]
    pub(super) fn push<S: Simd>(
        &mut self,
        boards: &Boards<S, WORDS>,
        weights: Option<Counts<S>>,
        wanted: Mask<S>,
    ) {
        let lanes = self.len..self.len + S::u64s::LEN;
        let store = {
            #[inline(always)]
            |row: &mut Row, words: S::u64s| {
                words.compress(wanted).store_slice(&mut row[lanes.clone()])
            }
        };
        unrolled!(word in [0, 1] => if word < WORDS {
            unrolled!(bit in [0, 1, 2] => {
                store(&mut self.planes[bit][word], boards.planes[bit].0[word]);
            });
            store(&mut self.white[word], boards.white.0[word]);
        });
        if Self::HAS_RIGHTS {
            store(&mut self.rights, boards.rights.0[0]);
        }
        match weights {
            Some(weights) => store(&mut self.weights, weights),
            None => self.weights[lanes.clone()].fill(1),
        }
        self.len += wanted.to_bitmask().count_ones() as usize;
    }

    /// Takes the last boards, and their weights. Lanes for which none is left get an empty board.
    #[inline(always)]
    pub(super) fn pop<S: Simd>(&mut self, simd: S) -> (Boards<S, WORDS>, Counts<S>) {
        let start = self.len.saturating_sub(S::u64s::LEN);
        if self.len < S::u64s::LEN {
            self.clear(self.len);
        }
        self.len = start;
        let load = {
            #[inline(always)]
            |row: &Row| S::u64s::from_slice(simd, &row[start..start + S::u64s::LEN])
        };
        let load_set = {
            #[inline(always)]
            |rows: &[Row; WORDS]| {
                let mut words = [load(&rows[WORDS - 1]); WORDS];
                words[0] = load(&rows[0]);
                Bitboards(words)
            }
        };
        let [first, second, third] = &self.planes;
        let boards = Boards {
            planes: [load_set(first), load_set(second), load_set(third)],
            white: load_set(&self.white),
            rights: Bitboards([load(&self.rights)]),
        };
        (boards, load(&self.weights))
    }

    #[inline(never)]
    fn clear(&mut self, start: usize) {
        let rows = self.planes.as_flattened_mut().iter_mut().chain(&mut self.white);
        for row in rows.chain([&mut self.rights, &mut self.weights]) {
            row[start..start + MAX_LANES].fill(0);
        }
    }
}
