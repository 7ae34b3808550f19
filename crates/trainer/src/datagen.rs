//! Self-play: fast games whose scores and results are the labels for training.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use core_bitboard::{Color, Game, Position};
use nnue::Network;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use search::{Limits, Searchable, Searcher};

use crate::Error;
use crate::records::{Appender, Record};

const HASH_MEGABYTES: usize = 1;
const OPENING_PLIES: usize = 8;
const OPENING_MARGIN: i32 = 400;
const LONGEST_GAME: usize = 500;
/// Beyond this score the loss hardly tells one position from another, so playing on teaches little.
const DECIDED: i16 = 900;
/// One game in this many is not adjudicated, so that won and drawn endings are learnt too.
const PLAYED_OUT_ONE_IN: u32 = 8;

/// How to play, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct SelfPlay {
    /// No iteration of a move's search starts after this many nodes.
    pub nodes: u64,
    /// Stop once the file holds this many plies.
    pub plies: u64,
    /// Stop at this time.
    pub deadline: Option<Instant>,
    /// Runs with different seeds play different games.
    pub seed: u64,
}

/// Plays on as many threads as rayon has, and appends each game to `path` as it ends. `on_progress`
/// gets the plies in the file, which are also returned.
pub fn generate<G: Searchable>(
    network: &Arc<Network<G>>,
    settings: &SelfPlay,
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
            let (mut rng, finished) = (SmallRng::seed_from_u64(seed), finished.clone());
            let mut searcher = searcher(network)?;
            let play = move || {
                // The players stop when nobody takes their games any more.
                while finished.send(self_play(&mut searcher, settings.nodes, &mut rng)).is_ok() {}
            };
            thread::Builder::new().spawn_scoped(scope, play).map_err(Error::Threads)?;
        }
        drop(finished);
        while file.plies < settings.plies
            && settings.deadline.is_none_or(|deadline| Instant::now() < deadline)
        {
            file.append(&games.recv().expect("the players outlive the channel"))?;
            on_progress(file.plies);
        }
        Ok(file.plies)
    })
}

pub(crate) fn searcher<G: Searchable>(network: &Arc<Network<G>>) -> Result<Searcher<G>, Error> {
    Searcher::with_network(HASH_MEGABYTES, Arc::clone(network)).map_err(Error::Memory)
}

pub(crate) fn opening<G: Searchable>(
    searcher: &mut Searcher<G>,
    margin: i32,
    rng: &mut SmallRng,
) -> Position<G> {
    let start = Position::default();
    search::random_opening(&start, OPENING_PLIES, margin, searcher, rng).unwrap_or(start)
}

fn self_play<G: Searchable>(
    searcher: &mut Searcher<G>,
    nodes: u64,
    rng: &mut SmallRng,
) -> Record<G> {
    let start = opening(searcher, OPENING_MARGIN, rng);
    let adjudicates = !rng.random_ratio(1, PLAYED_OUT_ONE_IN);
    play(&mut [searcher], start, nodes, adjudicates)
}

/// Plays a game between White's and Black's searcher, or of one searcher against itself.
pub(crate) fn play<G: Searchable>(
    players: &mut [&mut Searcher<G>],
    start: Position<G>,
    nodes: u64,
    adjudicates: bool,
) -> Record<G> {
    let mut limits = Limits::nodes(nodes.saturating_mul(20));
    limits.soft_nodes = Some(nodes);
    players.iter_mut().for_each(|player| player.new_game());

    let (mut game, mut plies) = (Game::new(start), Vec::new());
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner;
        }
        if plies.len() == LONGEST_GAME {
            break None;
        }
        if adjudicates && let Some(winner) = adjudicate(game.position(), &plies) {
            break winner;
        }
        let analysis =
            players[game.position().turn().index() % players.len()].search(&game, &limits);
        let mv = analysis.best_move().expect("a game that is not over has a move");
        plies.push((mv.bits(), analysis.lines[0].score.value() as i16));
        game.play(mv).expect("the search plays legal moves");
    };
    Record { start, winner, plies }
}

/// The winner, or `Some(None)` for a draw, if playing on would teach little.
fn adjudicate<G: Searchable>(
    position: &Position<G>,
    plies: &[(u16, i16)],
) -> Option<Option<Color>> {
    let lately = |count: usize, holds: fn(i16) -> bool| {
        // The last score is the opponent's, and the signs alternate from there.
        let for_mover = plies
            .iter()
            .rev()
            .zip([-1, 1].into_iter().cycle())
            .map(|((_, score), sign)| sign * score);
        plies.len() >= count && for_mover.take(count).all(holds)
    };
    if lately(4, |score| score > DECIDED) {
        Some(Some(position.turn()))
    } else if lately(4, |score| score < -DECIDED) {
        Some(Some(!position.turn()))
    } else {
        let is_level = plies.len() >= 70 && lately(12, |score| score.abs() <= 12);
        let is_stuck = position.halfmove_clock() >= 50 && lately(12, |score| score.abs() <= 250);
        (is_level || is_stuck).then_some(None)
    }
}
