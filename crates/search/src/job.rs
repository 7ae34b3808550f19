//! One search, as every thread is told it.

use std::sync::OnceLock;

use core_bitboard::Game;

use crate::params::Params;
use crate::ranking::Ranking;
use crate::time::Budget;
use crate::vote::Ballots;
use crate::{Control, Limits, Probing, Searchable};

pub struct Job<G: Searchable> {
    pub(crate) game: Game<G>,
    pub(crate) limits: Limits<G>,
    pub(crate) budget: Budget,
    pub(crate) control: Control,
    pub(crate) params: Params,
    pub(crate) probing: Option<Probing<G>>,
    pub(crate) ballots: Ballots<G>,
    ranking: OnceLock<Ranking<G>>,
}

impl<G: Searchable> Job<G> {
    pub(crate) fn new(
        game: &Game<G>,
        limits: Limits<G>,
        control: Control,
        params: Params,
        probing: Option<Probing<G>>,
    ) -> Self {
        let (game, budget) =
            (game.clone(), Budget::new(&limits, game.position().fullmove_number()));
        Self {
            game,
            limits,
            budget,
            control,
            params,
            probing,
            ballots: Ballots::default(),
            ranking: OnceLock::new(),
        }
    }

    /// The first search thread to ask works it out, so that a slow disk never holds up the caller.
    pub(crate) fn ranking(&self) -> &Ranking<G> {
        self.ranking.get_or_init(|| {
            let Self { game, limits, probing, .. } = self;
            let ranking =
                Ranking::new(game, &limits.excluded, probing.as_ref(), || self.has_time_to_probe());
            if ranking.moves.iter().any(|(_, rank)| rank.result.is_some()) {
                self.control.add_tablebase_hits(ranking.moves.len() as u64);
            }
            ranking
        })
    }

    /// A probe may wait for the disk, so none starts in the last part of the time.
    pub(crate) fn has_time_to_probe(&self) -> bool {
        self.budget.probing.is_none_or(|limit| self.control.time_on_clock() < Some(limit))
    }
}
