//! The grammar of algebraic notation, which both games share. Each game brings its own piece letters.

use core_bitboard::{Move, Position, Role, Rules, Square, Violation};

use crate::NotationError;
use crate::games::{only_move, slightest_violation};

/// Writes a move that is not castling. `letter` is empty for a piece that goes without one.
pub(crate) fn write<G: Rules>(
    position: &Position<G>,
    mv: Move<G>,
    letter: impl Fn(G::Role) -> &'static str,
) -> String {
    let changes = position.changes(mv);
    let (role, captures) = (changes.lifted.0.role, changes.captured().is_some());
    let file = |index: usize| char::from(b'a' + index as u8);
    let rank = |index: usize| char::from(b'0' + (index + G::FIRST_RANK) as u8);
    let (from, mut text) = (mv.from(), String::with_capacity(8));
    text += letter(role);
    if text.is_empty() {
        text.extend(captures.then(|| file(from.file())));
    } else if (position.all(role) & position.side(position.turn())).len() > 1 {
        let mut rivals = position.moves_to(mv.to());
        rivals.retain(|other| *other != mv && position.role_at(other.from()) == Some(role));
        let needs_rank = rivals.iter().any(|rival| rival.from().file() == from.file());
        let needs_file =
            rivals.iter().any(|rival| !needs_rank || rival.from().rank() == from.rank());
        text.extend(
            needs_file
                .then(|| file(from.file()))
                .into_iter()
                .chain(needs_rank.then(|| rank(from.rank()))),
        );
    }
    text.extend(
        captures.then_some('x').into_iter().chain([file(mv.to().file()), rank(mv.to().rank())]),
    );
    text.extend(mv.promotion().into_iter().flat_map(|role| ["=", letter(role)]));
    text + check_sign(position, mv)
}

pub(crate) fn check_sign<G: Rules>(position: &Position<G>, mv: Move<G>) -> &'static str {
    let after = position.after(mv);
    match after.in_check() {
        false => "",
        true if after.count_moves() == 0 => "#",
        true => "+",
    }
}

/// A move in SAN, parsed but not yet found on the board.
pub(crate) struct Description<G: Rules> {
    /// `None` for a pawn or soldier that goes without a letter.
    pub(crate) role: Option<G::Role>,
    pub(crate) from_file: Option<usize>,
    from_rank: Option<usize>,
    pub(crate) to: (usize, usize),
    promotion: Option<G::Role>,
}

impl<G: Rules> Description<G> {
    /// Reads a word that has FEN's piece letters.
    pub(crate) fn read(text: &str, first_rank: usize) -> Option<Self> {
        let piece = |letter: u8| G::Role::from_letter(char::from(letter));
        let mut signs = arrayvec::ArrayVec::<u8, 10>::new();
        text.bytes()
            .filter(|byte| !b"x:-=/+#".contains(byte))
            .try_for_each(|byte| signs.try_push(byte))
            .ok()?;
        let (mut rest, mut role, mut promotion) = (&signs[..], None, None);
        if let [first @ b'A'..=b'Z', after @ ..] = rest {
            (role, rest) = (Some(piece(*first)?), after);
        }
        if let [before @ .., last @ (b'A'..=b'Z' | b'a'..=b'z')] = rest {
            (promotion, rest) = (Some(piece(*last)?), before);
        }
        let to_rank = take_rank(&mut rest, first_rank)?;
        let to = (take_file::<G>(&mut rest)?, to_rank);
        let (from_rank, from_file) = (take_rank(&mut rest, first_rank), take_file::<G>(&mut rest));
        rest.is_empty().then_some(Self { role, from_file, from_rank, to, promotion })
    }

    /// The one legal move that fits. Castling, which moves two pieces, never does.
    pub(crate) fn find(&self, position: &Position<G>) -> Result<Move<G>, NotationError> {
        let target = Square::new(self.to.0, self.to.1).ok_or(NotationError::Illegal)?;
        only_move(&position.moves_to(target), |mv| {
            self.fits(mv.from(), mv.to())
                && position.role_at(mv.from()) == Some(self.mover())
                && mv.promotion() == self.promotion
                && position.changes(mv).also_placed.is_none()
        })
    }

    /// Why no legal move fits. Two squares without a letter mean whatever stands on the first.
    pub(crate) fn violation(&self, position: &Position<G>) -> Option<Violation<G>> {
        let origins = match (self.role, self.from_file, self.from_rank) {
            (None, Some(file), Some(rank)) => Square::new(file, rank)?.bit(),
            _ => position.all(self.mover()) & position.side(position.turn()),
        };
        slightest_violation(position, origins, self.promotion, |from, to| self.fits(from, to))
    }

    fn mover(&self) -> G::Role {
        self.role.unwrap_or(G::Role::ALL[0])
    }

    fn fits(&self, from: Square<G>, to: Square<G>) -> bool {
        (to.file(), to.rank()) == self.to
            && self.from_file.is_none_or(|file| file == from.file())
            && self.from_rank.is_none_or(|rank| rank == from.rank())
    }
}

fn take_rank(text: &mut &[u8], first_rank: usize) -> Option<usize> {
    let (number, rest) = match *text {
        [rest @ .., b'1', b'0'] => (10, rest),
        [rest @ .., digit @ b'0'..=b'9'] => (usize::from(digit - b'0'), rest),
        _ => return None,
    };
    number.checked_sub(first_rank).inspect(|_| *text = rest)
}

fn take_file<G: Rules>(text: &mut &[u8]) -> Option<usize> {
    let (letter, rest) = text.split_last()?;
    Some(usize::from(letter.checked_sub(b'a')?))
        .filter(|&file| file < G::FILES)
        .inspect(|_| *text = rest)
}
