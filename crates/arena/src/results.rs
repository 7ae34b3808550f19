//! A match's results as scripts read them. `docs/matches.md` describes the JSON.

use serde::Serialize;

use crate::stats::{Hypothesis, Rating, RatingList, Sprt};
use crate::{Scoreboard, Section};

/// The results of a match. In JSON, a figure that is infinite or unknown is null.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// The first engine's results, except that `games` and `forfeits` count everyone's.
    #[serde(flatten)]
    pub first: EngineResults,
    /// Each engine's.
    pub engines: Vec<EngineResults>,
    /// The test of the first engine, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sprt: Option<SprtResults>,
    /// Under what conditions these games were played, if there are others.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conditions: Option<String>,
    /// The results under other conditions.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Self>,
}

/// One engine's results against all its opponents.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Tally` and `Estimate` describe them")]
pub struct EngineResults {
    pub name: String,
    pub games: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub pentanomial: [u64; 5],
    pub elo: Option<f64>,
    pub elo_error: Option<f64>,
    pub nelo: Option<f64>,
    pub los: Option<f64>,
    pub forfeits: u64,
    /// If there are more than two engines.
    #[serde(flatten)]
    pub rating: Option<Rating>,
}

/// Where an SPRT stands.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`Sprt` describes them")]
pub struct SprtResults {
    pub elo0: f64,
    pub elo1: f64,
    pub model: &'static str,
    pub llr: f64,
    pub lower: f64,
    pub upper: f64,
    pub accepted: Option<Hypothesis>,
}

impl Results {
    /// The results on a board that has at least one player.
    pub fn new(board: &Scoreboard, sprt: Option<Sprt>) -> Self {
        let mut engines: Vec<_> =
            (0..board.names().len()).map(|player| EngineResults::new(board, player)).collect();
        if engines.len() > 2 {
            for rating in RatingList::new(board).ratings {
                engines[rating.player].rating = Some(rating);
            }
        }
        let forfeits = engines.iter().map(|engine| engine.forfeits).sum();
        let first = EngineResults { games: board.games(), forfeits, ..engines[0].clone() };
        let sprt = sprt.map(|sprt| {
            let (tally, (lower, upper)) = (board.overall(0), sprt.bounds());
            let Sprt { elo0, elo1, scale, .. } = sprt;
            let (llr, accepted) = (sprt.llr(&tally), sprt.decide(&tally));
            SprtResults { elo0, elo1, model: scale.name(), llr, lower, upper, accepted }
        });
        Self { first, engines, sprt, conditions: None, others: Vec::new() }
    }

    /// The results of the first section, with those of the rest in `others`. There must be one.
    pub fn of_sections(sections: &[Section], sprt: Option<Sprt>) -> Self {
        let mut all = sections.iter().map(|section| Self {
            conditions: (sections.len() > 1).then(|| section.conditions.clone()),
            ..Self::new(&section.board, sprt)
        });
        let first = all.next().expect("there is a section");
        Self { others: all.collect(), ..first }
    }
}

impl EngineResults {
    fn new(board: &Scoreboard, player: usize) -> Self {
        let tally = board.overall(player);
        let ([losses, draws, wins], estimate) = (tally.games, tally.estimate());
        Self {
            name: board.names()[player].clone(),
            games: tally.total(),
            wins,
            draws,
            losses,
            pentanomial: tally.pairs,
            elo: estimate.map(|estimate| estimate.elo),
            elo_error: estimate.map(|estimate| estimate.elo_error),
            nelo: estimate.map(|estimate| estimate.normalised_elo),
            los: estimate.map(|estimate| estimate.los),
            forfeits: board.forfeits(player),
            rating: None,
        }
    }
}
