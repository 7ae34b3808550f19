//! Test suites: positions whose best moves are known, as EPD gives them.
//!
//! ```
//! use analysis::suite::Problem;
//! use core_bitboard::Chess;
//! use notation::{Language, Notated, epd};
//! use search::{Limits, Searcher};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("suite.epd");
//! std::fs::write(&path, "6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;")?;
//! for record in epd::read::<Chess>(&path)? {
//!     let problem = Problem::new(&record?, Language::default())?;
//!     let analysis = Searcher::new(1)?.search(&problem.game(), &problem.limits(Limits::depth(3)));
//!     assert!(problem.judge(&analysis, Chess::readable_style()).solved);
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::fmt;

use core_bitboard::{Game, Move, Position};
use notation::{Language, Notated, Style, epd};
use search::{Analysis, Limits, Searchable};
use serde::Serialize;

use crate::Eval;

/// A position, and what its answer must satisfy.
#[derive(Clone, Debug)]
pub struct Problem<G: Notated> {
    line: usize,
    id: Option<String>,
    position: Position<G>,
    /// The operations, as the file has them.
    demands: String,
    best: Vec<Move<G>>,
    avoid: Vec<Move<G>>,
    /// Negative if the side to move is mated.
    mate: Option<i32>,
}

/// Why a line of EPD is no [`Problem`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum ProblemError {
    #[error("it has no bm, am or dm")]
    NoDemand,
    #[error(transparent)]
    Operand(#[from] epd::OperandError),
}

/// What a search made of a problem. Its `Display` form sets that beside what was wanted.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer {
    /// The problem's line in its file.
    pub line: usize,
    /// Its `id`.
    pub id: Option<String>,
    /// Whether every operation is met.
    pub solved: bool,
    /// The move that was found.
    #[serde(rename = "move")]
    pub played: String,
    /// For the side to move.
    pub eval: Eval,
    #[serde(skip)]
    demands: String,
}

/// The answers to a whole suite, collected from an iterator.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// How many were right.
    pub solved: usize,
    /// How many there were.
    pub total: usize,
    /// Each of them.
    pub positions: Vec<Answer>,
}

impl<G: Notated + Searchable> Problem<G> {
    /// Reads the operations `bm`, `am` and `dm`, whose moves have the letters of this language.
    pub fn new(record: &epd::Record<G>, language: Language) -> Result<Self, ProblemError> {
        let demand = |opcode| Some(format!("{opcode} {}", record.operand(opcode)?));
        let demands: Vec<String> = ["bm", "am", "dm"].into_iter().filter_map(demand).collect();
        if demands.is_empty() {
            return Err(ProblemError::NoDemand);
        }
        Ok(Self {
            line: record.line,
            id: record.operand("id").map(str::to_owned),
            position: record.position,
            demands: demands.join("; "),
            best: record.moves("bm", language)?,
            avoid: record.moves("am", language)?,
            mate: record.mate()?,
        })
    }

    /// The game to search.
    pub fn game(&self) -> Game<G> {
        Game::new(self.position)
    }

    /// The same limits, which also stop at the mate that is asked for.
    pub fn limits(&self, mut limits: Limits<G>) -> Limits<G> {
        limits.mate = self.mate.and_then(|moves| moves.try_into().ok());
        limits
    }

    /// Judges a search of the position. A mate that is shorter than listed counts, since many suites
    /// give only an upper bound.
    pub fn judge(&self, analysis: &Analysis<G>, style: Style) -> Answer {
        let (played, score) = (analysis.best_move(), analysis.lines[0].score);
        let mates_in_time = |most: i32| {
            let found = score.mate_in().filter(|&moves| (moves > 0) == (most > 0));
            found.is_some_and(|moves| moves.unsigned_abs() <= most.unsigned_abs())
        };
        let is_wanted =
            |mv| (self.best.is_empty() || self.best.contains(&mv)) && !self.avoid.contains(&mv);
        Answer {
            line: self.line,
            id: self.id.clone(),
            solved: played.is_some_and(is_wanted) && self.mate.is_none_or(mates_in_time),
            played: played
                .map_or("no move".to_owned(), |mv| G::write_move(&self.position, mv, style)),
            eval: Eval::for_mover(score, &self.position),
            demands: self.demands.clone(),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, played, eval, demands, .. } = self;
        let id = self.id.as_ref().map_or(String::new(), |id| format!(" ({id})"));
        write!(f, "line {line}{id}: wanted {demands}, found {played} ({eval:+})")
    }
}

impl FromIterator<Answer> for Results {
    fn from_iter<I: IntoIterator<Item = Answer>>(answers: I) -> Self {
        let positions: Vec<Answer> = answers.into_iter().collect();
        let solved = positions.iter().filter(|answer| answer.solved).count();
        Self { solved, total: positions.len(), positions }
    }
}
