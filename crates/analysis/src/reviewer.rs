//! The searches behind a review: every position once, then deeper around each marked move.

use core_bitboard::{Game, MoveList};
use notation::{Line, Notated, Record};
use search::{Analysis, Limits, Searchable, Searcher};

use crate::history::History;
use crate::{Assessment, Eval, Review, rules_tag};

/// Longer lines are rarely right to their end, and nobody reads them.
const PLIES_SHOWN: usize = 8;
/// A mark is confirmed with this many times the nodes or time, or this many plies more.
const CONFIRMING_FACTOR: u32 = 5;
const CONFIRMING_PLIES: u32 = 4;

/// A search that a [`Reviewer`] asks for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Query<G: Notated> {
    /// The number of moves before the position.
    pub ply: usize,
    /// The game whose current position is to be searched.
    pub game: Game<G>,
    /// When to stop.
    pub limits: Limits<G>,
}

/// A review in progress. It starts no thread and reads no clock: the caller runs its searches, in
/// any order, and stops by dropping it.
///
/// ```
/// # use analysis::Reviewer;
/// # use core_bitboard::{Game, Xiangqi};
/// # use search::{Limits, Searcher};
/// # let record = notation::Record::of(&Game::<Xiangqi>::default());
/// let mut searcher = Searcher::new(1)?;
/// let mut reviewer = Reviewer::new(record, &Limits::nodes(1000));
/// while let Some(&ply) = reviewer.pending().first() {
///     let query = reviewer.query(ply);
///     reviewer.answer(ply, &searcher.search(&query.game, &query.limits));
/// }
/// assert!(reviewer.finish().is_some());
/// # Ok::<(), std::io::Error>(())
/// ```
pub struct Reviewer<G: Notated> {
    review: Review<G>,
    history: History<G>,
    limits: Limits<G>,
    /// For each position, how often it has been asked for: once, or twice beside a mark.
    searches: Vec<u8>,
    pending: Vec<usize>,
}

impl<G: Notated + Searchable> Reviewer<G> {
    /// Starts on a game. `limits` are those of each position's first search.
    pub fn new(mut record: Record<G>, limits: &Limits<G>) -> Self {
        rules_tag::apply(&mut record);
        let line = record.main_line();
        let history = History::new(&line, record.result);
        let level = |&position| Assessment {
            eval: Some(Eval::Centipawns(0)),
            points: 0.5,
            best: Line::new(position, MoveList::new()),
        };
        let mut assessments: Vec<_> = line.positions().iter().map(level).collect();
        let mut searches = vec![1; assessments.len()];
        let mut pending: Vec<usize> = (0..assessments.len()).collect();
        if let Some(outcome) = history.ending {
            let last = line.moves().len();
            if let Some(winner) = outcome.winner {
                (assessments[last].eval, assessments[last].points) = (None, winner.pick(1.0, 0.0));
            }
            searches[last] = 2;
            pending.pop();
        }
        let review = Review { record, line, assessments, ending: history.ending };
        Self { review, history, limits: limits.clone(), searches, pending }
    }

    /// The plies whose positions can be searched now. Answering the last of them may bring more.
    pub fn pending(&self) -> &[usize] {
        &self.pending
    }

    /// The search that a [pending](Self::pending) ply needs.
    pub fn query(&self, ply: usize) -> Query<G> {
        let mut limits = self.limits.clone();
        if self.searches.get(ply) == Some(&2) {
            limits.nodes = limits.nodes.map(|nodes| nodes.saturating_mul(CONFIRMING_FACTOR.into()));
            limits.move_time = limits.move_time.map(|time| time.saturating_mul(CONFIRMING_FACTOR));
            limits.depth = limits.depth.map(|depth| depth.saturating_add(CONFIRMING_PLIES));
        }
        Query { ply, game: self.history.game(&self.review.line, ply), limits }
    }

    /// Takes the result of a ply's [query](Self::query). It is ignored unless the ply is pending.
    pub fn answer(&mut self, ply: usize, analysis: &Analysis<G>) {
        let Ok(place) = self.pending.binary_search(&ply) else { return };
        self.pending.remove(place);
        let (position, found) = (self.review.line.positions()[ply], &analysis.lines[0]);
        let points = found.score.expected_points();
        self.review.assessments[ply] = Assessment {
            eval: Some(Eval::for_white(found.score, &position)),
            points: position.turn().pick(points, 1.0 - points),
            best: Line::new(position, found.moves.iter().copied().take(PLIES_SHOWN)),
        };
        if self.pending.is_empty() {
            self.ask_to_confirm();
        }
    }

    /// A deeper search can shift a loss to the next move, so this repeats until no mark is new.
    fn ask_to_confirm(&mut self) {
        let marked = self.review.plies().filter(|ply| ply.mark().is_some());
        for ply in marked.flat_map(|marked| [marked.index, marked.index + 1]) {
            if std::mem::replace(&mut self.searches[ply], 2) < 2 {
                self.pending.push(ply);
            }
        }
    }

    /// The review, unless searches are still pending.
    pub fn finish(self) -> Option<Review<G>> {
        self.pending.is_empty().then_some(self.review)
    }
}

impl<G: Notated + Searchable> Review<G> {
    /// Reviews a game on the calling thread. `limits` are those of each position's first search.
    pub fn new(record: Record<G>, limits: &Limits<G>, searcher: &mut Searcher<G>) -> Self {
        let mut reviewer = Reviewer::new(record, limits);
        while let Some(&ply) = reviewer.pending().first() {
            let query = reviewer.query(ply);
            // From a cleared table, the result is the same however the searches are shared out.
            searcher.new_game();
            reviewer.answer(ply, &searcher.search(&query.game, &query.limits));
        }
        reviewer.review
    }
}
