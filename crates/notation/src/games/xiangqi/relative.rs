//! What WXF and Chinese notation both say: a piece, a direction and a number, from the mover's side.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Move, Position, Square, Violation, Xiangqi};

use crate::NotationError;
use crate::games::{only_move, slightest_violation};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Forward,
    Back,
    Sideways,
}

/// Which of several like pieces is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Front,
    Middle,
    Rear,
    /// On its file, from the front, from 1.
    OnFile(usize),
    /// Among the soldiers of all files that have several: the right file first, each from the front.
    Overall(usize),
}

/// One character's meaning, in the part of a word that names the piece.
#[derive(Clone, Copy)]
pub(super) enum Sign {
    Role(Role),
    Number(usize),
    Place(Place),
}

pub(super) struct Relative {
    pub(super) role: Role,
    /// From 1, on the mover's right.
    pub(super) file: Option<usize>,
    pub(super) place: Option<Place>,
    pub(super) direction: Direction,
    /// The steps of a straight move forward or back, and otherwise the file of the target.
    pub(super) number: usize,
}

/// Where a piece stands among its kind.
pub(super) struct Tandem {
    /// How many are in front of it on its file.
    pub(super) ahead: usize,
    pub(super) on_file: usize,
    /// How many share a file with another, on files further right and further left.
    crowded_right: usize,
    crowded_left: usize,
}

fn file_number(position: &Position<Xiangqi>, square: Square<Xiangqi>) -> usize {
    position.turn().pick(9 - square.file(), square.file() + 1)
}

impl Tandem {
    pub(super) fn of(position: &Position<Xiangqi>, role: Role, from: Square<Xiangqi>) -> Self {
        let (mut by_file, mut ahead) = ([0; 10], 0);
        let advance = |square: Square<Xiangqi>| square.seen_by(position.turn()).rank();
        for square in position.all(role) & position.side(position.turn()) {
            by_file[file_number(position, square)] += 1;
            ahead += usize::from(square.file() == from.file() && advance(square) > advance(from));
        }
        let (file, crowded) = (file_number(position, from), |files: &[usize]| {
            files.iter().filter(|&&count| count > 1).sum()
        });
        Self {
            ahead,
            on_file: by_file[file],
            crowded_right: crowded(&by_file[..file]),
            crowded_left: crowded(&by_file[file + 1..]),
        }
    }

    /// Whether another file has several too, so that a place alone would not do.
    pub(super) fn has_rival_file(&self) -> bool {
        self.crowded_right + self.crowded_left > 0
    }

    fn holds(&self, place: Place) -> bool {
        self.on_file > 1
            && match place {
                Place::Front => self.ahead == 0,
                Place::Middle => 2 * self.ahead + 1 == self.on_file,
                Place::Rear => self.ahead + 1 == self.on_file,
                Place::OnFile(number) => self.ahead + 1 == number,
                Place::Overall(number) => self.crowded_right + self.ahead + 1 == number,
            }
    }
}

impl Relative {
    /// Describes a move by its file, and gives its tandem if that does not tell the piece apart.
    /// Two advisors or elephants on a file never need it: only one can go forward to a given point.
    pub(super) fn of(position: &Position<Xiangqi>, mv: Move<Xiangqi>) -> (Self, Option<Tandem>) {
        let role = position.changes(mv).lifted.0.role;
        let (direction, number) = heading(position, mv.from(), mv.to());
        let tandem = Some(Tandem::of(position, role, mv.from()));
        let tandem = tandem
            .filter(|tandem| tandem.on_file > 1 && !matches!(role, Role::Advisor | Role::Elephant));
        (
            Self {
                role,
                file: Some(file_number(position, mv.from())),
                place: None,
                direction,
                number,
            },
            tandem,
        )
    }

    /// Puts together the signs that name the piece, in any of the customary ways.
    pub(super) fn new(signs: &[Sign], direction: Direction, number: usize) -> Option<Self> {
        let (role, file, place) = match *signs {
            [Sign::Role(role), Sign::Number(file)] => (role, Some(file), None),
            [Sign::Place(place), Sign::Role(role)] | [Sign::Role(role), Sign::Place(place)] => {
                (role, None, Some(place))
            }
            [Sign::Place(place), Sign::Role(role), Sign::Number(file)] => {
                (role, Some(file), Some(place))
            }
            [Sign::Place(place), Sign::Number(file)] => (Role::Soldier, Some(file), Some(place)),
            [Sign::Number(place), Sign::Role(role)] => (role, None, Some(Place::Overall(place))),
            [Sign::Number(place), Sign::Number(file)] => {
                (Role::Soldier, Some(file), Some(Place::OnFile(place)))
            }
            _ => return None,
        };
        Some(Self { role, file, place, direction, number })
    }

    /// Real files often name only the file of tandem pieces, so legality has the last word.
    pub(super) fn find(
        &self,
        position: &Position<Xiangqi>,
    ) -> Result<Move<Xiangqi>, NotationError> {
        only_move(&position.legal_moves(), |mv| self.fits(position, mv.from(), mv.to()))
    }

    /// Why no legal move fits.
    pub(super) fn violation(&self, position: &Position<Xiangqi>) -> Option<Violation<Xiangqi>> {
        let ours = position.side(position.turn());
        slightest_violation(position, ours, None, |from, to| self.fits(position, from, to))
    }

    fn fits(
        &self,
        position: &Position<Xiangqi>,
        from: Square<Xiangqi>,
        to: Square<Xiangqi>,
    ) -> bool {
        position.role_at(from) == Some(self.role)
            && heading(position, from, to) == (self.direction, self.number)
            && self.file.is_none_or(|file| file == file_number(position, from))
            && self.place.is_none_or(|place| Tandem::of(position, self.role, from).holds(place))
    }
}

/// A move's direction and number.
fn heading(
    position: &Position<Xiangqi>,
    from: Square<Xiangqi>,
    to: Square<Xiangqi>,
) -> (Direction, usize) {
    let [from_rank, to_rank] = [from, to].map(|square| square.seen_by(position.turn()).rank());
    let direction = match to_rank.cmp(&from_rank) {
        std::cmp::Ordering::Greater => Direction::Forward,
        std::cmp::Ordering::Less => Direction::Back,
        std::cmp::Ordering::Equal => Direction::Sideways,
    };
    let keeps_file = from.file() == to.file();
    (direction, if keeps_file { to_rank.abs_diff(from_rank) } else { file_number(position, to) })
}
