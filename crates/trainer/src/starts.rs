//! The positions that self-play starts from: random openings, and endings.

use core_bitboard::{Bitboard, Game, Position, Role, Setup, Square};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use search::{Limits, Searchable, Searcher};

const OPENING_PLIES: usize = 8;
/// A game that starts with no more pieces than this started from an ending.
pub(crate) const ENDING_PIECES: usize = 14;
const FEWEST_PIECES: usize = 4;
/// Wide, since a lead of a piece may be a dead draw.
const ENDING_MARGIN: i32 = 700;
const NODES_TO_JUDGE: u64 = 300;
const ATTEMPTS: usize = 20;

/// A position after a few random moves that a short search scores within `margin`.
pub(crate) fn opening<G: Searchable>(
    searcher: &mut Searcher<G>,
    margin: i32,
    rng: &mut SmallRng,
) -> Position<G> {
    let start = Position::default();
    search::random_opening(&start, OPENING_PLIES, margin, searcher, rng).unwrap_or(start)
}

/// An undecided ending, made by taking random pieces off `source`. What is left stands where play
/// has put it, which a random placement would not.
pub(crate) fn ending<G: Searchable>(
    source: &Position<G>,
    searcher: &mut Searcher<G>,
    rng: &mut SmallRng,
) -> Option<Position<G>> {
    (0..ATTEMPTS).find_map(|_| {
        let pieces = rng.random_range(FEWEST_PIECES..=ENDING_PIECES);
        let surplus = source.occupied().len().saturating_sub(pieces);
        let removable = source.occupied() - source.all(G::Role::KING);
        let removed: Vec<Square<G>> = removable.into_iter().sample(rng, surplus);
        let mut setup = Setup::from(*source);
        for square in removed {
            setup.remove(square);
        }
        (setup.castling_rooks, setup.en_passant, setup.halfmove_clock) = (Bitboard::EMPTY, None, 0);
        let game = Some(Game::new(setup.position().ok()?)).filter(|it| it.outcome().is_none())?;
        let score = searcher.search(&game, &Limits::nodes(NODES_TO_JUDGE)).lines[0].score.value();
        (score.abs() <= ENDING_MARGIN).then_some(*game.position())
    })
}

#[cfg(test)]
mod tests {
    use core_bitboard::Xiangqi;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn an_ending_keeps_a_few_pieces_where_they_stood() {
        let (source, mut searcher) = (Position::<Xiangqi>::default(), Searcher::new(1).unwrap());
        let mut rng = SmallRng::seed_from_u64(1);
        for _ in 0..10 {
            let ending = ending(&source, &mut searcher, &mut rng).unwrap();
            assert!((FEWEST_PIECES..=ENDING_PIECES).contains(&ending.occupied().len()));
            assert!(
                ending.occupied().into_iter().all(|at| ending.piece_at(at) == source.piece_at(at))
            );
        }
    }
}
