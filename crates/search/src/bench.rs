//! A fixed search whose node count is the engine's signature.

use std::time::Duration;
use std::{fmt, io};

use core_bitboard::Game;

use crate::{Limits, Searchable, Searcher};

const HASH_MEGABYTES: usize = 16;

/// The total of a benchmark. It displays as `N nodes M nps`, which OpenBench reads.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bench {
    /// The same on every machine.
    pub nodes: u64,
    /// The time spent searching.
    pub elapsed: Duration,
}

impl Bench {
    /// The depth whose count the project quotes.
    pub const DEPTH: u32 = 12;

    /// Searches each of the game's bench positions, and tells `each` its FEN and nodes.
    pub fn run<G: Searchable>(
        depth: u32,
        mut each: impl FnMut(&str, u64) -> io::Result<()>,
    ) -> io::Result<Self> {
        let (mut searcher, mut total) = (Searcher::<G>::new(HASH_MEGABYTES)?, Self::default());
        for fen in G::BENCH_POSITIONS.lines() {
            let game = Game::new(fen.parse().expect("the bench positions are legal"));
            searcher.new_game();
            let analysis = searcher.search(&game, &Limits::depth(depth));
            total.nodes += analysis.nodes;
            total.elapsed += analysis.elapsed;
            each(fen, analysis.nodes)?;
        }
        Ok(total)
    }
}

impl fmt::Display for Bench {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let speed = self.nodes as f64 / self.elapsed.as_secs_f64();
        write!(f, "{} nodes {speed:.0} nps", self.nodes)
    }
}
