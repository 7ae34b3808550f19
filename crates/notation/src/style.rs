//! The ways in which moves can be written.

use std::fmt;
use std::str::FromStr;

/// A notation for moves. [`Notated::NOTATIONS`](crate::Notated::NOTATIONS) says which a game has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// Algebraic: `Nf3`, or in xiangqi `Che2`.
    San,
    /// Algebraic with figures: `♘f3`.
    Figurine,
    /// As the engine protocols have it: `g1f3`.
    Uci,
    /// `H2-E2`.
    Iccs,
    /// `C2.5`.
    Wxf,
    /// `马八进七`, in simplified characters.
    Chinese,
    /// `馬八進七`.
    Traditional,
}

impl Notation {
    /// The name that the command line uses.
    pub fn name(self) -> &'static str {
        ["san", "figurine", "uci", "iccs", "wxf", "chinese", "traditional"][self as usize]
    }
}

/// A language's letters for the pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    code: &'static str,
    /// For the chess knight, bishop, rook, queen and king.
    pub(crate) chess: &'static [&'static str; 5],
}

impl Language {
    /// Every language, English first.
    pub const ALL: [Self; 10] = [
        Self::ENGLISH,
        Self::GERMAN,
        Self { code: "fr", chess: &["C", "F", "T", "D", "R"] },
        Self { code: "es", chess: &["C", "A", "T", "D", "R"] },
        Self { code: "it", chess: &["C", "A", "T", "D", "R"] },
        Self { code: "nl", chess: &["P", "L", "T", "D", "K"] },
        Self { code: "sv", chess: &["S", "L", "T", "D", "K"] },
        Self { code: "da", chess: &["S", "L", "T", "D", "K"] },
        Self { code: "pt", chess: &["C", "B", "T", "D", "R"] },
        Self::RUSSIAN,
    ];
    pub(crate) const ENGLISH: Self = Self { code: "en", chess: &["N", "B", "R", "Q", "K"] };
    pub(crate) const GERMAN: Self = Self { code: "de", chess: &["S", "L", "T", "D", "K"] };
    pub(crate) const RUSSIAN: Self = Self { code: "ru", chess: &["К", "С", "Л", "Ф", "Кр"] };
}

impl Default for Language {
    fn default() -> Self {
        Self::ENGLISH
    }
}

/// The two-letter code.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

impl FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|language| language.code.eq_ignore_ascii_case(code));
        found.ok_or_else(|| {
            format!("the languages are {}", Self::ALL.map(|language| language.code).join(", "))
        })
    }
}

/// How to write moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) notation: Notation,
    pub(crate) language: Language,
}

impl Style {
    /// The language gives the letters of chess SAN. Of xiangqi's notations, only WXF has a second
    /// set of letters, the German one.
    pub fn new(notation: Notation, language: Language) -> Self {
        Self { notation, language }
    }

    /// The notation.
    pub fn notation(self) -> Notation {
        self.notation
    }

    /// The language.
    pub fn language(self) -> Language {
        self.language
    }
}

/// What must be settled for a whole game before its moves can be read. Notations need no settling:
/// each word shows its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dialect {
    pub(crate) language: Language,
    /// Whether xiangqi's ranks run from 1.
    pub(crate) ranks_from_one: bool,
}
