//! The engine at the other side of the table.

use std::io;
use std::sync::Arc;
use std::time::Duration;

use core_bitboard::{Game, Move};
use search::{Limits, Searchable, Searcher, Skill, Tablebase};

const HASH_MEGABYTES: usize = 16;
const LONGEST_THOUGHT: Duration = Duration::from_secs(1);
const NODES_FOR_ADVICE: u64 = 200_000;
/// Before this move, a level position is still worth playing.
const EARLIEST_PEACE: u32 = 20;

pub(super) struct Opponent<G: Searchable> {
    pub(super) level: u32,
    /// Advice has a table of its own, or a hint would make a weak level see further.
    player: Searcher<G>,
    adviser: Searcher<G>,
}

impl<G: Searchable> Opponent<G> {
    pub(super) fn new(level: u32, tablebase: Option<Arc<dyn Tablebase<G>>>) -> io::Result<Self> {
        let searcher = || -> io::Result<_> {
            let mut searcher = Searcher::new(HASH_MEGABYTES)?;
            searcher.set_tablebase(tablebase.clone());
            Ok(searcher)
        };
        Ok(Self { level, player: searcher()?, adviser: searcher()? })
    }

    pub(super) fn choose(&mut self, game: &Game<G>) -> Option<Move<G>> {
        let mut limits = Limits::move_time(LONGEST_THOUGHT);
        limits.seed = rand::random();
        Skill::level(self.level).restrain(&mut limits, game.position());
        self.player.search(game, &limits).best_move()
    }

    pub(super) fn hint(&mut self, game: &Game<G>) -> Option<Move<G>> {
        self.adviser.search(game, &Limits::nodes(NODES_FOR_ADVICE)).best_move()
    }

    /// The offer comes from the side to move.
    pub(super) fn accepts_draw(&mut self, game: &Game<G>) -> bool {
        let score = self.adviser.search(game, &Limits::nodes(NODES_FOR_ADVICE)).lines[0].score;
        let least = if game.position().fullmove_number() < EARLIEST_PEACE { 0.6 } else { 0.47 };
        score.expected_points() >= least
    }
}
