//! Standard Algebraic Notation.

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Coordinates, Move, Position, Role as _};

use super::{Notated, NotationError, only_move};

impl Notated for Chess {
    const PGN_TAGS: &'static [(&'static str, &'static str)] = &[];

    fn write_move(position: &Position<Self>, mv: Move<Self>) -> String {
        let mut text = if mv.is_castling() {
            if is_kingside(mv) { "O-O" } else { "O-O-O" }.to_owned()
        } else {
            write_plain_move(position, mv)
        };
        let after = position.after(mv);
        if after.in_check() {
            text.push(if after.count_moves() == 0 { '#' } else { '+' });
        }
        text
    }

    fn read_move(position: &Position<Self>, text: &str) -> Result<Move<Self>, NotationError> {
        let text = text.trim_end_matches(['+', '#']);
        if text.bytes().all(|byte| b"O0o-".contains(&byte)) {
            let kingside = match text.bytes().filter(|&byte| byte != b'-').count() {
                2 => true,
                3 => false,
                _ => return Err(NotationError::Malformed),
            };
            return only_move(position, |mv| mv.is_castling() && is_kingside(mv) == kingside);
        }
        let by_san = Description::read(text)
            .and_then(|description| only_move(position, |mv| description.fits(position, mv)));
        by_san.or_else(|error| position.parse_move(text, Coordinates::Standard).map_err(|_| error))
    }
}

fn is_kingside(castling: Move<Chess>) -> bool {
    castling.to().file() > castling.from().file()
}

fn write_plain_move(position: &Position<Chess>, mv: Move<Chess>) -> String {
    let changes = position.changes(mv);
    let (role, captures) = (changes.lifted.0.role, changes.captured().is_some());
    let from = mv.from().to_string();
    let mut text = String::new();
    if role == Role::Pawn {
        text += if captures { &from[..1] } else { "" };
    } else {
        let mut rivals = position.legal_moves();
        rivals.retain(|other| {
            *other != mv && other.to() == mv.to() && position.role_at(other.from()) == Some(role)
        });
        text.push(role.letter());
        text += if rivals.is_empty() {
            ""
        } else if rivals.iter().all(|rival| rival.from().file() != mv.from().file()) {
            &from[..1]
        } else if rivals.iter().all(|rival| rival.from().rank() != mv.from().rank()) {
            &from[1..]
        } else {
            &from
        };
    }
    text += if captures { "x" } else { "" };
    text += &mv.to().to_string();
    text.extend(mv.promotion().map(|role| format!("={}", role.letter())));
    text
}

/// What a SAN token says of its move.
struct Description {
    role: Role,
    from_file: Option<usize>,
    from_rank: Option<usize>,
    to: (usize, usize),
    promotion: Option<Role>,
}

impl Description {
    fn read(text: &str) -> Result<Self, NotationError> {
        let mut signs: Vec<u8> = text.bytes().filter(|byte| !b"x:-=".contains(byte)).collect();
        let promotion = signs.pop_if(|last| last.is_ascii_alphabetic()).map(piece).transpose()?;
        let (role, squares) = match &signs[..] {
            [letter @ b'A'..=b'Z', squares @ ..] => (piece(*letter)?, squares),
            squares => (Role::Pawn, squares),
        };
        let [origin @ .., file @ b'a'..=b'h', rank @ b'1'..=b'8'] = squares else {
            return Err(NotationError::Malformed);
        };
        let (from_file, from_rank) = match *origin {
            // A pawn that names no file stays on its own.
            [] => ((role == Role::Pawn).then_some(*file), None),
            [file @ b'a'..=b'h'] => (Some(file), None),
            [rank @ b'1'..=b'8'] => (None, Some(rank)),
            [file @ b'a'..=b'h', rank @ b'1'..=b'8'] => (Some(file), Some(rank)),
            _ => return Err(NotationError::Malformed),
        };
        let (file_index, rank_index) =
            (|file: u8| usize::from(file - b'a'), |rank: u8| usize::from(rank - b'1'));
        let to = (file_index(*file), rank_index(*rank));
        Ok(Self {
            role,
            from_file: from_file.map(file_index),
            from_rank: from_rank.map(rank_index),
            to,
            promotion,
        })
    }

    fn fits(&self, position: &Position<Chess>, mv: Move<Chess>) -> bool {
        (mv.to().file(), mv.to().rank()) == self.to
            && !mv.is_castling()
            && position.role_at(mv.from()) == Some(self.role)
            && self.from_file.is_none_or(|file| file == mv.from().file())
            && self.from_rank.is_none_or(|rank| rank == mv.from().rank())
            && mv.promotion() == self.promotion
    }
}

fn piece(letter: u8) -> Result<Role, NotationError> {
    Role::from_letter(char::from(letter)).ok_or(NotationError::Malformed)
}
