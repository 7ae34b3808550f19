//! EPD: a position on each line, followed by operations such as `bm e4;` or `;D1 20`.

mod fields;

use std::fs::File;
use std::path::Path;

use core_bitboard::{Coordinates, FenError, Move, Position, Rules};
pub(crate) use fields::{Fields, LineFilter, starts_record};

use crate::compression::Unpacked;
use crate::formats::words;
use crate::source::Lines;
use crate::text::find_tag;
use crate::{Encoding, FileError, Language, Notated, NotationError};

/// One line of an EPD file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<G: Rules> {
    /// The line's number, from 1.
    pub line: usize,
    /// The position, with the counters of `hmvc` and `fmvn`. In a line `FEN moves ...`, it is the one
    /// after the moves.
    pub position: Position<G>,
    /// Each opcode with its operand, from which quotes are removed.
    pub operations: Vec<(String, String)>,
}

/// Why an EPD file, or one line of it, cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum EpdError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("line {line}: {cause}")]
    Position { line: usize, cause: FenError },
    #[error("line {line}: {text:?} after the position is not a legal move in coordinates")]
    Move { line: usize, text: String },
}

/// Why an operation makes no sense.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum OperandError {
    #[error("{opcode} {text}: {cause}")]
    Move { opcode: String, text: String, cause: NotationError },
    #[error("{0} names no move")]
    NoMove(String),
    #[error("{0:?} is not a number of moves to mate")]
    Mate(String),
}

/// Streams a file's records. It skips blank lines, comments that start with `#`, `//` or `;`, and a
/// title above the first record. The file may be packed with gzip or Zstandard.
pub fn read<G: Rules>(
    path: &Path,
) -> Result<impl Iterator<Item = Result<Record<G>, EpdError>> + use<G>, EpdError> {
    read_with_encoding(path, None)
}

/// As [`read`]. An encoding takes the place of detection.
pub fn read_with_encoding<G: Rules>(
    path: &Path,
    encoding: Option<Encoding>,
) -> Result<impl Iterator<Item = Result<Record<G>, EpdError>> + use<G>, EpdError> {
    let input = Unpacked::new(File::open(path).map_err(FileError::from)?)?;
    let mut filter = LineFilter::default();
    Ok(Lines::new(input, encoding).filter_map(move |line| match line {
        Ok((line, text)) => filter.record(&text).map(|fields| Record::new(line, fields)),
        Err(error) => Some(Err(error.into())),
    }))
}

impl<G: Rules> Record<G> {
    fn new(line: usize, Fields { fen, moves, operations }: Fields) -> Result<Self, EpdError> {
        let start = fen.map_or_else(|| Ok(Position::default()), |fen| fen.parse());
        let mut position = start.map_err(|cause| EpdError::Position { line, cause })?;
        for text in moves.split_whitespace() {
            let illegal = |_| EpdError::Move { line, text: text.chars().take(40).collect() };
            position =
                position.after(position.parse_move(text, Coordinates::Standard).map_err(illegal)?);
        }
        Ok(Self { line, position, operations })
    }

    /// The operand of an operation, if the line has it.
    pub fn operand(&self, opcode: &str) -> Option<&str> {
        find_tag(&self.operations, opcode)
    }

    /// The moves to mate, from `dm N` or `bm #N`. They are negative if the side to move is mated.
    pub fn mate(&self) -> Result<Option<i32>, OperandError> {
        let in_best_moves = || self.words("bm").find(|word| is_mate_count(word));
        let Some(text) = self.operand("dm").or_else(in_best_moves) else { return Ok(None) };
        let moves =
            text.replacen(['#', 'M'], "", 1).trim().parse().ok().filter(|&moves| moves != 0);
        moves.map(Some).ok_or_else(|| OperandError::Mate(text.to_owned()))
    }

    /// The words of every operation with this opcode.
    fn words(&self, opcode: &str) -> impl Iterator<Item = &str> {
        let operations = self.operations.iter();
        let operations = operations.filter(move |(known, _)| known.eq_ignore_ascii_case(opcode));
        operations
            .flat_map(|(_, operand)| operand.split([' ', ',']))
            .filter(|word| !word.is_empty())
    }
}

impl<G: Notated> Record<G> {
    /// The moves that an operation such as `bm` lists, or none if the line lacks it.
    pub fn moves(&self, opcode: &str, language: Language) -> Result<Vec<Move<G>>, OperandError> {
        let mut moves = Vec::new();
        for word in self.words(opcode).filter(|word| !is_mate_count(word)) {
            let word = words::plain(word);
            for text in words::bare_moves(&word).filter(|text| *text != "or") {
                let read = G::read_move(&self.position, &text, language);
                let opcode = opcode.to_owned();
                moves.push(read.map_err(|cause| OperandError::Move { opcode, text, cause })?);
            }
        }
        let has_count = opcode == "bm" && self.words(opcode).any(is_mate_count);
        if moves.is_empty() && self.operand(opcode).is_some() && !has_count {
            return Err(OperandError::NoMove(opcode.to_owned()));
        }
        Ok(moves)
    }
}

/// `#3`, `#-3` or `-#3`.
fn is_mate_count(word: &str) -> bool {
    word.trim_start_matches(['+', '-']).starts_with('#') && word.ends_with(char::is_numeric)
}
