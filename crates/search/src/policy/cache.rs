//! The sum of a position's rows, found from that of the last position asked about (a Finny table).
//! Few nodes rank their quiet moves, so updating it at every move would be wasted.

use core_bitboard::{Color, Move, Position, Role};
use nnue::Perspective;

use super::inputs::{marked, row};
use super::{Policy, Sum};
use crate::Searchable;
use crate::threats::Threats;

pub(crate) struct SumCache<G: Searchable> {
    pub(crate) policy: &'static Policy<G>,
    /// By the perspective's colour and mirroring.
    entries: Box<[[Entry<G>; 2]; 2]>,
}

struct Entry<G: Searchable> {
    position: Position<G>,
    /// Without the rows of marked pieces.
    sum: Sum,
}

impl<G: Searchable> SumCache<G> {
    pub(crate) fn new(policy: &'static Policy<G>) -> Self {
        let position = Position::default();
        let entry = |perspective| {
            let mut sum = Sum([0; _]);
            for square in position.occupied() {
                policy.add::<1>(&mut sum, row(&position, perspective, square));
            }
            Entry { position, sum }
        };
        let of_color = |color| [false, true].map(|mirrored| entry(Perspective { color, mirrored }));
        Self { policy, entries: Box::new(Color::ALL.map(of_color)) }
    }

    /// `last` is the move that led to `position`.
    #[inline(always)]
    pub(crate) fn sum(
        &mut self,
        position: &Position<G>,
        threats: &Threats<G>,
        last: Option<Move<G>>,
    ) -> Sum {
        let perspective = Perspective::of(position, position.turn());
        let Entry { position: earlier, sum } =
            &mut self.entries[perspective.color.index()][usize::from(perspective.mirrored)];
        let mut changed = earlier.side(Color::White) ^ position.side(Color::White);
        for &role in G::Role::ALL {
            changed |= earlier.all(role) ^ position.all(role);
        }
        for square in changed & earlier.occupied() {
            self.policy.add::<-1>(sum, row(earlier, perspective, square));
        }
        for square in changed & position.occupied() {
            self.policy.add::<1>(sum, row(position, perspective, square));
        }
        *earlier = *position;

        let mut sum = *sum;
        for square in marked(position, threats, last) {
            self.policy.add::<1>(&mut sum, G::INPUTS + row(position, perspective, square));
        }
        sum
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, Xiangqi, dispatch};
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::PolicyInputs;

    fn agrees_with_training<G: Searchable>() {
        let (mut cache, mut rng) = (SumCache::new(G::policy()), SmallRng::seed_from_u64(1));
        let (mut position, mut last) = (Position::<G>::default(), None);
        for ply in 0..3000 {
            if ply % 3 == 0 {
                let perspective = Perspective::of(&position, position.turn());
                let (inputs, threats) = dispatch!(Cpu::current(), isa => (
                    PolicyInputs::new(isa, &position, perspective, last),
                    G::threats(isa, &position),
                ));
                let mut expected = Sum([0; _]);
                inputs.rows.iter().for_each(|&row| G::policy().add::<1>(&mut expected, row));
                assert!(cache.sum(&position, &threats, last) == expected, "{position:?}");
            }
            last = position.legal_moves().choose(&mut rng).copied().filter(|_| ply % 200 != 199);
            position = last.map_or_else(Position::default, |mv| position.after(mv));
        }
    }

    #[test]
    fn the_search_sums_the_rows_that_training_does() {
        agrees_with_training::<Chess>();
        agrees_with_training::<Xiangqi>();
    }
}
