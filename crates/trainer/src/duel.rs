//! A quick match between two networks, at fixed nodes and in this process.

use std::sync::Arc;

use arena::stats::{Points, Tally};
use core_bitboard::Color;
use nnue::Network;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rayon::prelude::*;
use search::Searchable;

use crate::Error;
use crate::datagen::{play, searcher};
use crate::referee::Referee;
use crate::starts::random_opening;

const OPENING_MARGIN: i32 = 150;

/// The challenger's results over `pairs` openings, each played from both sides.
pub(crate) fn duel<G: Searchable>(
    challenger: &Arc<Network<G>>,
    champion: &Arc<Network<G>>,
    pairs: u64,
    nodes: u64,
    on_pair: impl Fn() + Sync,
) -> Result<Tally, Error> {
    let play_pair = |seed: u64| -> Result<[Points; 2], Error> {
        let (mut ours, mut theirs) = (searcher(challenger)?, searcher(champion)?);
        let start = random_opening(&mut theirs, OPENING_MARGIN, &mut SmallRng::seed_from_u64(seed));
        let points = Color::ALL.map(|color| {
            let mut players = [&mut ours, &mut theirs];
            players.rotate_left(color.index());
            let referee = Referee { adjudicates: true, tablebase: None };
            let (record, _) = play(&mut players, start, nodes, referee);
            Points::of(color, record.winner)
        });
        on_pair();
        Ok(points)
    };
    let mut tally = Tally::default();
    for [first, second] in
        (0..pairs).into_par_iter().map(play_pair).collect::<Result<Vec<_>, _>>()?
    {
        tally.add_game(first);
        tally.add_game(second);
        tally.add_pair(first, second);
    }
    Ok(tally)
}
