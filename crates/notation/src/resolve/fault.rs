//! What can be wrong with a game.

use core_bitboard::FenError;

use crate::Language;
use crate::record::MAX_NESTING;

/// What is wrong with one game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Fault {
    #[error("{0}")]
    Damaged(String),
    #[error("it is a page of text without a game")]
    Page,
    #[error("the variant {found:?} is not {wanted}")]
    Variant { found: String, wanted: &'static str },
    #[error(transparent)]
    Position(#[from] FenError),
    #[error("move {number} {text} (ply {ply}{}) {cause}", if *in_variation { ", in a variation" } else { "" })]
    #[non_exhaustive]
    Move { number: String, text: String, ply: usize, in_variation: bool, cause: String },
    #[error("a variation has no move to be the alternative to")]
    Orphan,
    #[error("variations are nested deeper than the limit of {MAX_NESTING}")]
    TooDeep,
    #[error(
        "its moves are legal in both {0} and {1}, but mean different things: name the language"
    )]
    Language(Language, Language),
}

/// What is amiss in a game that could still be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum Warning {
    #[error("{0}; from there on, the line is kept as a comment")]
    Variation(Fault),
    #[error("the Result tag says {tag}, but the moves end in {end}, which is taken")]
    TwoResults { tag: &'static str, end: &'static str },
    #[error("the result is {result}, but {loser} is mated")]
    Mated { result: &'static str, loser: &'static str },
    #[error("move {expected} {text} is numbered {found}")]
    Number { expected: String, text: String, found: String },
}

impl Warning {
    /// Whether some moves could not be read, rather than that the file contradicts itself.
    pub fn is_fault(&self) -> bool {
        matches!(self, Self::Variation(_))
    }
}
