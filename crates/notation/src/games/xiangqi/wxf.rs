//! WXF notation: `C2.5`.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Move, Position, Role as _, Xiangqi};

use super::relative::{Direction, Place, Relative, Sign};
use crate::Language;

/// By role.
fn letters(language: Language) -> [char; 7] {
    if language == Language::GERMAN {
        ['S', 'E', 'M', 'P', 'K', 'T', 'G']
    } else {
        ['P', 'E', 'A', 'H', 'C', 'R', 'K']
    }
}

pub(super) fn write(position: &Position<Xiangqi>, mv: Move<Xiangqi>, language: Language) -> String {
    let (Relative { role, file, direction, number, .. }, tandem) = Relative::of(position, mv);
    let (letter, file) = (letters(language)[role.index()], file.unwrap_or(0));
    let piece = match tandem {
        None => format!("{letter}{file}"),
        Some(two) if two.on_file == 2 && !two.has_rival_file() => {
            format!("{letter}{}", ['+', '-'][two.ahead])
        }
        Some(many) => format!("{}{file}", many.ahead + 1),
    };
    format!("{piece}{}{number}", ['+', '-', '.'][direction as usize])
}

pub(super) fn read(text: &str, language: Language) -> Option<Relative> {
    let &[first, second, direction, number @ b'1'..=b'9'] = text.as_bytes() else {
        return None;
    };
    let direction = match direction {
        b'+' => Direction::Forward,
        b'-' => Direction::Back,
        b'.' | b'=' => Direction::Sideways,
        _ => return None,
    };
    let role = |letter: char| match letters(language)
        .iter()
        .position(|&known| known == letter.to_ascii_uppercase())
    {
        Some(index) => Some(Role::ALL[index]),
        None => Role::from_letter(letter).filter(|_| language != Language::GERMAN),
    };
    let sign = |byte: u8, follows_letter: bool| match byte {
        b'1'..=b'9' => Some(Sign::Number(usize::from(byte - b'0'))),
        b'+' => Some(Sign::Place(Place::Front)),
        b'.' | b'=' => Some(Sign::Place(Place::Middle)),
        b'-' => Some(Sign::Place(Place::Rear)),
        b'a'..=b'e' if follows_letter => {
            Some(Sign::Place(Place::Overall(usize::from(byte - b'a') + 1)))
        }
        _ => role(char::from(byte)).map(Sign::Role),
    };
    Relative::new(
        &[sign(first, false)?, sign(second, first.is_ascii_alphabetic())?],
        direction,
        usize::from(number - b'0'),
    )
}
