//! Reviewing a game a few searches at a time, so that the page can show progress and change its mind.

use analysis::{PlayerSummary, Players, Reviewer};
use core_bitboard::Color;
use notation::Record;
use play::Teachable;
use search::Limits;
use serde::Serialize;

use super::studying::Path;
use super::{Result, Service, opening};
use crate::data::{Judgement, Review};
use crate::words::Messages;

/// A quarter of what `analyse` spends, since somebody is waiting, perhaps at a tablet.
const NODES: u64 = 50_000;
const NODES_FOR_A_REQUEST: u64 = 3 * NODES;
const HASH_MEGABYTES: usize = 2;
/// One for each tab that is likely to be open.
const MOST_UNDERWAY: usize = 8;
/// The first search of every position is about this share of the work. The rest confirms the marks.
const FIRST_PASS: f64 = 0.7;

pub(super) type Tally = [Option<PlayerSummary>; 2];

pub(super) struct Underway<G: Teachable> {
    pgn: String,
    reviewer: Reviewer<G>,
    positions: usize,
    searches: usize,
}

#[derive(Serialize)]
pub(super) struct Progress {
    progress: f64,
    review: Option<Review>,
    tally: Option<Tally>,
}

impl<G: Teachable> Underway<G> {
    fn new(pgn: String) -> Result<Self> {
        let record = opening::record(&pgn)?;
        let reviewer = Reviewer::new(record, &Limits::nodes(NODES));
        Ok(Self { pgn, positions: reviewer.pending().len(), reviewer, searches: 0 })
    }

    fn progress(&self) -> f64 {
        let share =
            |done: usize| done as f64 / (done + self.reviewer.pending().len()).max(1) as f64;
        match self.searches.checked_sub(self.positions) {
            None => FIRST_PASS * share(self.searches),
            Some(confirmed) => FIRST_PASS + (1.0 - FIRST_PASS) * share(confirmed),
        }
    }
}

impl<G: Teachable> Service<G> {
    pub(super) fn review(&mut self, pgn: String, messages: &Messages) -> Result<Progress> {
        let mut work = match self.reviews.iter().position(|work| work.pgn == pgn) {
            Some(place) => self.reviews.remove(place),
            None => Underway::new(pgn)?,
        };
        let (searcher, mut nodes) = (self.analyst(HASH_MEGABYTES)?, 0);
        while nodes < NODES_FOR_A_REQUEST
            && let Some(&ply) = work.reviewer.pending().first()
        {
            let query = work.reviewer.query(ply);
            searcher.new_game();
            let analysis = searcher.search(&query.game, &query.limits);
            work.reviewer.answer(ply, &analysis);
            (nodes, work.searches) = (nodes + analysis.nodes, work.searches + 1);
        }
        let progress = work.progress();
        if !work.reviewer.pending().is_empty() {
            self.reviews.truncate(MOST_UNDERWAY - 1);
            self.reviews.insert(0, work);
            return Ok(Progress { progress, review: None, tally: None });
        }
        let review = work.reviewer.finish().expect("no search is pending");
        let tally = Color::ALL.map(|side| PlayerSummary::of(&review, side));
        let data = Review::new(&review, messages.style(), messages);
        Ok(Progress { progress, review: Some(data), tally: Some(tally) })
    }

    /// Judges the last move of a path as a review would.
    pub(super) fn retry(&mut self, path: &Path, messages: &Messages) -> Result<Judgement> {
        let record = Record::of(&path.game()?);
        let review =
            analysis::Review::new(record, &Limits::nodes(NODES), self.analyst(HASH_MEGABYTES)?);
        let mut judgements = Review::new(&review, messages.style(), messages).judgements;
        Ok(judgements.pop().expect("a game has a position"))
    }
}

pub(super) fn players(tallies: &[Tally]) -> Players {
    let mut players = Players::default();
    players.extend(tallies.iter().flatten().flatten().cloned());
    players
}
