//! A side's *home*: where its general, advisors and elephants stand, numbered as one.

use arrayvec::ArrayVec;
use core_bitboard::Color;
use core_bitboard::xiangqi::Role;

use crate::board::points;
use crate::index::combinations;
use crate::{Bitboard, Ending, Piece, Square};

pub(crate) const HOME_ROLES: [Role; 3] = [Role::General, Role::Advisor, Role::Elephant];

/// The general's 9 points, times the sets of the advisors' 5 and of the elephants' 7.
const KEYS: usize = 9 << 12;

/// What a piece adds to the key of its home, if it is on the point at this place in `points`.
pub(crate) fn key_part(role: Role, place: usize) -> usize {
    match role {
        Role::General => place << 12,
        Role::Advisor => 1 << (7 + place),
        _ => 1 << place,
    }
}

#[derive(Clone, Default)]
pub(crate) struct Home {
    /// In the order of [`HOME_ROLES`].
    pub(crate) squares: ArrayVec<Square, 5>,
    pub(crate) occupied: Bitboard,
    pub(crate) key: usize,
    mirror_key: usize,
}

impl Home {
    /// With more pieces, unless the point of one is taken.
    fn with(&self, role: Role, squares: &[Square], points: &[Square]) -> Option<Self> {
        let part = |square| points.binary_search(&square).ok().map(|place| key_part(role, place));
        let mut home = self.clone();
        for &square in squares {
            home.squares.push(square);
            home.occupied |= square.bit();
            home.key += part(square)?;
            home.mirror_key += part(square.mirrored())?;
        }
        (home.occupied.len() == home.squares.len()).then_some(home)
    }

    fn all(ending: Ending, color: Color) -> Vec<Self> {
        HOME_ROLES.into_iter().fold(vec![Self::default()], |homes, role| {
            let (points, count) = (points(role.of(color)), ending.count(Piece { color, role }));
            let choices = combinations(&points, count);
            let pairs = homes.iter().flat_map(|home| choices.iter().map(move |set| (home, set)));
            pairs.filter_map(|(home, set)| home.with(role, set, &points)).collect()
        })
    }
}

/// Every home that one side has in an ending.
pub(crate) struct Homes {
    pub(crate) list: Vec<Home>,
    /// By key, the place in `list`.
    numbers: Vec<u16>,
}

impl Homes {
    pub(crate) fn new(ending: Ending, color: Color) -> Self {
        let (list, mut numbers) = (Home::all(ending, color), vec![0; KEYS]);
        for (number, home) in list.iter().enumerate() {
            numbers[home.key] = number as u16;
        }
        Self { list, numbers }
    }

    #[inline]
    pub(crate) fn number(&self, key: usize) -> usize {
        self.numbers[key].into()
    }

    /// The number of a home's mirror image.
    pub(crate) fn mirror(&self, number: usize) -> usize {
        self.number(self.list[number].mirror_key)
    }

    /// How many are their own mirror image.
    pub(crate) fn symmetric(&self) -> usize {
        self.list.iter().filter(|home| home.key == home.mirror_key).count()
    }
}
