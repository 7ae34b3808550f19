//! The material of an ending, and its name.

use std::collections::BTreeSet;
use std::fmt::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use core_bitboard::xiangqi::Role;
use core_bitboard::{Color, Role as _};

use crate::{Piece, Position};

pub(crate) const EXTENSION: &str = "twtb";

/// Every role but the general, in the order of names.
pub(crate) const ROLES: [Role; 6] =
    [Role::Chariot, Role::Horse, Role::Cannon, Role::Soldier, Role::Advisor, Role::Elephant];

/// Whether a piece can cross the river.
pub(crate) fn is_attacker(role: Role) -> bool {
    matches!(role, Role::Chariot | Role::Horse | Role::Cannon | Role::Soldier)
}

/// The pieces of both sides, named as in `KRvKAABB`. One table serves both ways to colour them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ending {
    /// By colour, in the order of [`ROLES`]. Red has the greater list.
    counts: [[u8; 6]; 2],
}

impl Ending {
    /// The ending, and whether the colours must be swapped to look it up.
    fn of_counts([red, black]: [[u8; 6]; 2]) -> (Self, bool) {
        (Self { counts: [red.max(black), red.min(black)] }, red < black)
    }

    /// The ending of a position, and whether the colours must be swapped to look it up.
    pub(crate) fn of(position: &Position) -> (Self, bool) {
        let counts = |color| ROLES.map(|role| position.pieces(color, role).len() as u8);
        Self::of_counts(Color::ALL.map(counts))
    }

    /// What is left when a piece is captured, and whether the colours must then be swapped.
    pub(crate) fn without(self, piece: Piece) -> Option<(Self, bool)> {
        let mut counts = self.counts;
        let role = ROLES.iter().position(|&role| role == piece.role)?;
        let count = &mut counts[piece.color.index()][role];
        *count = count.checked_sub(1)?;
        Some(Self::of_counts(counts))
    }

    pub(crate) fn count(self, piece: Piece) -> usize {
        let role = ROLES.iter().position(|&role| role == piece.role);
        role.map_or(1, |role| self.counts[piece.color.index()][role].into())
    }

    /// Each kind of piece that is present, but for the generals.
    pub(crate) fn kinds(self) -> impl Iterator<Item = Piece> {
        let pieces = ROLES.into_iter().flat_map(|role| Color::ALL.map(|color| role.of(color)));
        pieces.filter(move |&piece| self.count(piece) > 0)
    }

    /// The number of pieces, generals included.
    pub fn pieces(self) -> usize {
        2 + self.kinds().map(|piece| self.count(piece)).sum::<usize>()
    }

    /// The number of pieces that can cross the river. With none, every position is drawn.
    pub(crate) fn attackers(self) -> usize {
        self.kinds().filter(|piece| is_attacker(piece.role)).map(|piece| self.count(piece)).sum()
    }

    /// Whether one of several soldiers may be hunted by a chariot, horse or cannon. To name it, the
    /// table keeps mirror images apart.
    pub(crate) fn tells_soldiers_apart(self) -> bool {
        let has_hunter = |color| ROLES[..3].iter().any(|role| self.count(role.of(color)) > 0);
        Color::ALL
            .iter()
            .any(|&color| self.count(Role::Soldier.of(color)) > 1 && has_hunter(!color))
    }

    /// The endings with a table that one capture leads to.
    pub(crate) fn successors(self) -> BTreeSet<Self> {
        let smaller = self.kinds().filter_map(|piece| Some(self.without(piece)?.0));
        smaller.filter(|ending| ending.attackers() > 0).collect()
    }

    /// These endings and all that captures lead to, each after those that it needs.
    pub fn with_smaller(endings: &[Self]) -> Vec<Self> {
        let (mut found, mut unvisited) = (BTreeSet::new(), endings.to_vec());
        while let Some(ending) = unvisited.pop() {
            if found.insert((ending.pieces(), ending)) {
                unvisited.extend(ending.successors());
            }
        }
        found.into_iter().map(|(_, ending)| ending).collect()
    }

    /// Where its table is in a folder.
    pub fn path(self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.{EXTENSION}"))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        for (start, counts) in ["K", "vK"].into_iter().zip(self.counts) {
            name.write_str(start)?;
            for (role, count) in ROLES.into_iter().zip(counts) {
                name.extend(std::iter::repeat_n(role.letter(), count.into()));
            }
        }
        f.pad(&name)
    }
}

/// Why some text does not name an ending that has a table.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum EndingError {
    #[error("expected each side's general and other pieces, such as KRvKAABB")]
    Sides,
    #[error("{0:?} is not one of the pieces R, N, C, P, A and B")]
    Letter(char),
    #[error("a side has at most {most} {role}s")]
    TooMany { role: &'static str, most: u8 },
    #[error("no piece can cross the river, so every position is drawn and needs no table")]
    NoAttacker,
}

/// Takes either case, the sides and their pieces in any order, and a name without its `v`.
impl FromStr for Ending {
    type Err = EndingError;

    fn from_str(text: &str) -> Result<Self, EndingError> {
        let text = text.to_ascii_uppercase();
        let ["", red, black] = text.split('K').collect::<Vec<_>>()[..] else {
            return Err(EndingError::Sides);
        };
        let red = red.strip_suffix('V').unwrap_or(red);
        let (ending, _) = Self::of_counts([read_side(red)?, read_side(black)?]);
        if ending.attackers() == 0 { Err(EndingError::NoAttacker) } else { Ok(ending) }
    }
}

fn read_side(letters: &str) -> Result<[u8; 6], EndingError> {
    let mut counts = [0; 6];
    for letter in letters.chars() {
        let place = ROLES.iter().position(|&role| Some(role) == Role::from_letter(letter));
        let place = place.ok_or(EndingError::Letter(letter))?;
        let most = if ROLES[place] == Role::Soldier { 5 } else { 2 };
        if counts[place] == most {
            return Err(EndingError::TooMany { role: ROLES[place].name(), most });
        }
        counts[place] += 1;
    }
    Ok(counts)
}
