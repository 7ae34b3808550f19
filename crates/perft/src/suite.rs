//! Files of known counts, in lines like `FEN ;D1 20 ;D2 400`.

use std::path::Path;

use core_bitboard::{Position, Rules};
use notation::Encoding;
use notation::epd::{self, EpdError, Record};
use serde::Serialize;

use crate::plan::Plan;
use crate::{Countable, MAX_DEPTH, Perft, Shard};

/// The opcodes of the EPD standard, other than comments, whose operands may hold numbers.
const NUMERIC_OPCODES: [&str; 13] =
    ["acd", "acn", "acs", "am", "bm", "ce", "dm", "eco", "fmvn", "hmvc", "id", "pv", "rc"];

/// Why a suite cannot be checked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum SuiteError {
    #[error(transparent)]
    Epd(#[from] EpdError),
    #[error("line {line}: {text:?} is not a count such as \";D1 20\", so it cannot be checked")]
    StrayNumber { line: usize, text: String },
    #[error("line {line}: depth {depth} is beyond the limit of {MAX_DEPTH}")]
    TooDeep { line: usize, depth: u32 },
    #[error("line {line}: {label} takes a count, not {text:?}")]
    BadCount { line: usize, label: String, text: String },
    #[error("line {line}: the position has no count such as \";D1 20\"")]
    NoCount { line: usize },
    #[error("there is no count to check")]
    Empty,
}

/// The counts of an EPD file.
#[derive(Clone, Debug)]
pub struct Suite<G: Rules> {
    cases: Vec<Case<G>>,
}

/// One count of a suite.
#[derive(Clone, Debug)]
pub struct Case<G: Rules> {
    line: usize,
    position: Position<G>,
    depth: u32,
    expected: u128,
}

/// A count that is not what its suite says.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Mismatch {
    /// The line of the file, from 1.
    pub line: usize,
    /// The position.
    pub fen: String,
    /// The depth, in plies.
    pub depth: u32,
    /// The suite's count.
    pub expected: u128,
    /// Our count.
    pub found: u128,
}

/// How a suite fared. Collect it from the results of [`Case::check`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct SuiteReport {
    /// The number of counts that agree.
    pub passed: usize,
    /// The number that do not.
    pub failed: usize,
    /// Those that do not.
    pub mismatches: Vec<Mismatch>,
}

impl<G: Countable> Suite<G> {
    /// Reads a file's counts up to `max_depth`. No number that might be a count is passed over.
    pub fn read(path: &Path, max_depth: u32) -> Result<Self, SuiteError> {
        Self::read_with_encoding(path, max_depth, None)
    }

    /// [`Suite::read`], in an encoding that is given and not detected.
    pub fn read_with_encoding(
        path: &Path,
        max_depth: u32,
        encoding: Option<Encoding>,
    ) -> Result<Self, SuiteError> {
        let mut cases = Vec::new();
        for record in epd::read_with_encoding::<G>(path, encoding)? {
            cases.extend(cases_of(&record?)?.into_iter().filter(|case| case.depth <= max_depth));
        }
        if cases.is_empty() { Err(SuiteError::Empty) } else { Ok(Self { cases }) }
    }

    /// The counts, in the file's order. There is at least one.
    pub fn cases(&self) -> &[Case<G>] {
        &self.cases
    }

    /// The deepest count of each line, unless that is at depth 0: those worth a
    /// [`compare`](crate::compare).
    pub fn deepest_cases(&self) -> Vec<&Case<G>> {
        let lines = self.cases.chunk_by(|left, right| left.line == right.line);
        let deepest = lines.filter_map(|cases| cases.iter().max_by_key(|case| case.depth));
        deepest.filter(|case| case.depth > 0).collect()
    }

    /// Checks every count.
    pub fn check(&self, perft: &Perft) -> SuiteReport {
        self.cases.iter().map(|case| case.check(perft)).collect()
    }
}

impl<G: Countable> Case<G> {
    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The position.
    pub fn position(&self) -> &Position<G> {
        &self.position
    }

    /// The depth, in plies.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// Counts, on all threads, and returns the mismatch if there is one.
    pub fn check(&self, perft: &Perft) -> Option<Mismatch> {
        let &Self { line, position, depth, expected } = self;
        let found = Plan::new(&position, depth, Shard::WHOLE).counts(perft, |_| {}).iter().sum();
        (found != expected).then(|| Mismatch { line, fen: position.fen(), depth, expected, found })
    }
}

impl FromIterator<Option<Mismatch>> for SuiteReport {
    fn from_iter<I: IntoIterator<Item = Option<Mismatch>>>(results: I) -> Self {
        let mut report = Self::default();
        for result in results {
            report.passed += usize::from(result.is_none());
            report.failed += usize::from(result.is_some());
            report.mismatches.extend(result);
        }
        report
    }
}

fn cases_of<G: Rules>(record: &Record<G>) -> Result<Vec<Case<G>>, SuiteError> {
    let (line, mut cases) = (record.line, Vec::new());
    for (opcode, operand) in &record.operations {
        let Some(depth) = labelled_depth(opcode) else {
            let text = format!("{opcode} {operand}").trim().to_owned();
            if may_hold_a_count(opcode, &text) {
                return Err(SuiteError::StrayNumber { line, text });
            }
            continue;
        };
        if depth > MAX_DEPTH {
            return Err(SuiteError::TooDeep { line, depth });
        }
        let Ok(expected) = operand.replace([',', '_'], "").parse() else {
            return Err(SuiteError::BadCount {
                line,
                label: opcode.clone(),
                text: operand.clone(),
            });
        };
        cases.push(Case { line, position: record.position, depth, expected });
    }
    if cases.is_empty() { Err(SuiteError::NoCount { line }) } else { Ok(cases) }
}

/// The depth that a label such as `D3` names.
fn labelled_depth(label: &str) -> Option<u32> {
    label.strip_prefix(['D', 'd'])?.parse().ok()
}

/// Whether an operation that is not a count could be a mistyped one, or could have swallowed one
/// for want of a semicolon or a closing quote.
fn may_hold_a_count(opcode: &str, operation: &str) -> bool {
    let words: Vec<&str> =
        operation.split(|sign: char| !sign.is_alphanumeric()).filter(|w| !w.is_empty()).collect();
    let is_number = |word: &str| word.chars().all(char::is_numeric);
    let is_standard = matches!(opcode.as_bytes(), [b'c', b'0'..=b'9'])
        || NUMERIC_OPCODES.iter().any(|known| known.eq_ignore_ascii_case(opcode));
    if is_standard {
        words.windows(2).any(|pair| labelled_depth(pair[0]).is_some() && is_number(pair[1]))
    } else {
        words.into_iter().any(is_number)
    }
}
