//! Self-play: fast games whose scores and results are the labels for training.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use core_bitboard::{Game, Position};
use nnue::Network;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use search::{Limits, Searchable, Searcher, Tablebase};

use crate::records::{Appender, Record};
use crate::referee::{self, Referee};
use crate::{Error, starts};

const HASH_MEGABYTES: usize = 1;
const OPENING_MARGIN: i32 = 400;
/// One game in this many starts from an ending, which few games would reach.
const ENDING_ONE_IN: u32 = 8;
/// One opening in this many has random moves, so that odd positions are learnt too.
const RANDOM_ONE_IN: u32 = 4;
/// One game in this many is not adjudicated, so that won and drawn endings are learnt too.
const PLAYED_OUT_ONE_IN: u32 = 8;

/// How to play, and for how long.
#[derive(Clone)]
pub struct SelfPlay<G: Searchable> {
    /// No iteration of a move's search starts after this many nodes.
    pub nodes: u64,
    /// Stop once the file holds this many plies.
    pub plies: u64,
    /// Stop at this time.
    pub deadline: Option<Instant>,
    /// Runs with different seeds play different games.
    pub seed: u64,
    /// Ends each game that reaches its endings, with the exact result.
    pub tablebase: Option<Arc<dyn Tablebase<G>>>,
}

/// Plays on as many threads as rayon has, and appends each game to `path` as it ends. `on_progress`
/// gets the plies in the file, which are also returned.
pub fn generate<G: Searchable>(
    network: &Arc<Network<G>>,
    settings: &SelfPlay<G>,
    path: &Path,
    mut on_progress: impl FnMut(u64),
) -> Result<u64, Error> {
    let mut file = Appender::open::<G>(path)?;
    thread::scope(|scope| {
        let (finished, games) = mpsc::channel();
        for thread in 0..rayon::current_num_threads() as u64 {
            // Going on with a file must not replay the games that it has.
            let words = [settings.seed, file.games, thread].into_iter();
            let seed = words.fold(0, |seed, word| SmallRng::seed_from_u64(seed ^ word).random());
            let (rng, finished) = (SmallRng::seed_from_u64(seed), finished.clone());
            let mut player =
                Player { searcher: searcher(network)?, settings, rng, last_position: None };
            let play = move || {
                // The players stop when nobody takes their games any more.
                while finished.send(player.game()).is_ok() {}
            };
            thread::Builder::new().spawn_scoped(scope, play).map_err(Error::Threads)?;
        }
        drop(finished);
        while file.plies < settings.plies
            && settings.deadline.is_none_or(|deadline| Instant::now() < deadline)
        {
            file.append(&games.recv().expect("the players outlive the channel"))?;
            referee::check(settings.tablebase.as_deref())?;
            on_progress(file.plies);
        }
        Ok(file.plies)
    })
}

pub(crate) fn searcher<G: Searchable>(network: &Arc<Network<G>>) -> Result<Searcher<G>, Error> {
    Searcher::with_network(HASH_MEGABYTES, Arc::clone(network)).map_err(Error::Memory)
}

/// One thread's self-play.
struct Player<'a, G: Searchable> {
    searcher: Searcher<G>,
    settings: &'a SelfPlay<G>,
    rng: SmallRng,
    /// The last position of the last game.
    last_position: Option<Position<G>>,
}

impl<G: Searchable> Player<'_, G> {
    fn game(&mut self) -> Record<G> {
        let Self { searcher, settings, rng, last_position } = self;
        let ending = (last_position.take())
            .filter(|_| rng.random_ratio(1, ENDING_ONE_IN))
            .and_then(|source| starts::ending(&source, searcher, rng));
        let referee = Referee {
            adjudicates: ending.is_none() && !rng.random_ratio(1, PLAYED_OUT_ONE_IN),
            tablebase: settings.tablebase.as_deref(),
        };
        let start = ending.unwrap_or_else(|| {
            if rng.random_ratio(1, RANDOM_ONE_IN) {
                starts::random_opening(searcher, OPENING_MARGIN, rng)
            } else {
                starts::natural_opening(searcher, rng)
            }
        });
        let (record, end) = play(&mut [searcher], start, settings.nodes, referee);
        *last_position = Some(end);
        record
    }
}

/// Plays a game between White's and Black's searcher, or of one searcher against itself. Its last
/// position is returned too.
pub(crate) fn play<G: Searchable>(
    players: &mut [&mut Searcher<G>],
    start: Position<G>,
    nodes: u64,
    referee: Referee<G>,
) -> (Record<G>, Position<G>) {
    let mut limits = Limits::nodes(nodes.saturating_mul(20));
    (limits.soft_nodes, limits.unscaled) = (Some(nodes), true);
    players.iter_mut().for_each(|player| player.new_game());

    let (mut game, mut plies) = (Game::new(start), Vec::new());
    let winner = loop {
        if let Some(winner) = referee.verdict(&game, &plies) {
            break winner;
        }
        let analysis =
            players[game.position().turn().index() % players.len()].search(&game, &limits);
        let mv = analysis.best_move().expect("a game that is not over has a move");
        plies.push((mv.bits(), analysis.lines[0].score.value() as i16));
        game.play(mv).expect("the search plays legal moves");
    };
    (Record { start, winner, plies }, *game.position())
}

#[cfg(test)]
mod tests {
    use core_bitboard::Chess;

    use super::*;

    #[test]
    fn scores_are_without_material_scaling() {
        // White is a pawn up, and can trade the queens.
        let start: Position<Chess> = "3qk3/ppp2pp1/8/8/8/8/PPP2PPP/3QK3 w".parse().unwrap();
        let searcher = || Searcher::new(HASH_MEGABYTES).unwrap();
        let score = |unscaled| {
            let mut limits = Limits::default();
            (limits.soft_nodes, limits.unscaled) = (Some(1000), unscaled);
            searcher().search(&Game::new(start), &limits).lines[0].score.value() as i16
        };
        let referee = Referee { adjudicates: true, tablebase: None };
        let (record, _) = play(&mut [&mut searcher()], start, 1000, referee);
        assert_eq!(record.plies[0].1, score(true));
        assert_ne!(score(true), score(false));
    }
}
