//! Random positions that are fair to start a game from.

use core_bitboard::{Game, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use crate::{Limits, Searchable, Searcher};

/// Enough to see a piece that hangs.
const NODES_TO_JUDGE: u64 = 1000;
/// After this many rejections the margin doubles, so that a lopsided start cannot stall the search.
const ATTEMPTS_PER_MARGIN: i32 = 50;

/// Plays `plies` random moves from `start`, or one more, until that gives a position which a short
/// search scores within `margin` centipawns. `None` if every try ends the game.
pub fn random_opening<G: Searchable>(
    start: &Position<G>,
    plies: usize,
    margin: i32,
    searcher: &mut Searcher<G>,
    rng: &mut impl Rng,
) -> Option<Position<G>> {
    (0..10 * ATTEMPTS_PER_MARGIN).find_map(|attempt| {
        let mut position = *start;
        for _ in 0..plies + rng.random_range(0..2) {
            position = position.after(*position.legal_moves().choose(rng)?);
        }
        let game = Game::new(position);
        let score = searcher.search(&game, &Limits::nodes(NODES_TO_JUDGE)).lines[0].score.value();
        let is_fair = score.abs() <= margin << (attempt / ATTEMPTS_PER_MARGIN);
        (is_fair && game.outcome().is_none()).then_some(position)
    })
}
