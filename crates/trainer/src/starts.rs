//! The positions that self-play starts from: random openings, natural ones, and endings.

use core_bitboard::{Bitboard, Game, Position, Role, Setup, Square};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use search::{Limits, Searchable, Searcher};

const RANDOM_PLIES: usize = 8;
const NATURAL_PLIES: usize = 10;
/// In centipawns: enough for variety, and too little to give a piece away.
const TEMPERATURE: u32 = 25;
/// A game that starts with no more pieces than this started from an ending.
pub(crate) const ENDING_PIECES: usize = 14;
const FEWEST_PIECES: usize = 4;
/// Wide, since a lead of a piece may be a dead draw.
const ENDING_MARGIN: i32 = 700;
const NODES_TO_JUDGE: u64 = 300;
const ATTEMPTS: usize = 20;

/// A position after a few random moves that a short search scores within `margin`.
pub(crate) fn random_opening<G: Searchable>(
    searcher: &mut Searcher<G>,
    margin: i32,
    rng: &mut SmallRng,
) -> Position<G> {
    let start = Position::default();
    search::random_opening(&start, RANDOM_PLIES, margin, searcher, rng).unwrap_or(start)
}

/// A position after a few moves that were drawn from the best that a short search sees. It is much
/// like people's openings, which random moves hardly ever reach.
pub(crate) fn natural_opening<G: Searchable>(
    searcher: &mut Searcher<G>,
    rng: &mut SmallRng,
) -> Position<G> {
    let (mut position, mut limits) = (Position::default(), Limits::depth(1));
    for _ in 0..NATURAL_PLIES + rng.random_range(0..2) {
        (limits.temperature, limits.seed) = (TEMPERATURE, rng.random());
        let mv = searcher.search(&Game::new(position), &limits).best_move();
        let next = mv.map(|mv| position.after(mv));
        position = next.filter(|&next| Game::new(next).outcome().is_none()).unwrap_or(position);
    }
    position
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
    use std::collections::HashSet;

    use core_bitboard::Xiangqi;
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn natural_openings_vary_and_bring_out_the_horses() {
        let (mut searcher, mut rng) = (Searcher::new(1).unwrap(), SmallRng::seed_from_u64(1));
        let openings: HashSet<String> =
            (0..30).map(|_| natural_opening::<Xiangqi>(&mut searcher, &mut rng).fen()).collect();
        let at_home = |fen: &String| fen.split(['/', ' ']).next().unwrap().matches('n').count();
        assert_eq!(openings.len(), 30);
        // Black has 60 horses in all.
        assert!(openings.iter().map(at_home).sum::<usize>() < 30);
    }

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
