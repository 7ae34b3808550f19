//! Chinese notation: `炮二平五`.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Move, Position, Role as _, Xiangqi};

use super::relative::{Direction, Place, Relative, Sign};

/// By role: Red's and Black's simplified name, Red's and Black's traditional one, then variants.
const NAMES: [&str; 7] =
    ["兵卒兵卒", "相象相象", "仕士仕士", "马马馬馬傌", "炮炮炮炮砲包", "车车車車俥", "帅将帥將"];
/// Red's numbers, and Black's.
const NUMBERS: [&str; 2] = ["一二三四五六七八九", "１２３４５６７８９"];

fn nth(signs: &str, index: usize) -> char {
    signs.chars().nth(index).expect("the table has every case")
}

pub(super) fn write(position: &Position<Xiangqi>, mv: Move<Xiangqi>, traditional: bool) -> String {
    let (Relative { role, file, direction, number, .. }, tandem) = Relative::of(position, mv);
    let side = position.turn().index();
    let numeral = |number: usize| nth(NUMBERS[side], number - 1);
    let (name, file) =
        (nth(NAMES[role.index()], side + 2 * usize::from(traditional)), numeral(file.unwrap_or(1)));
    let piece = tandem.map_or([name, file], |tandem| {
        let places = match (tandem.on_file, traditional) {
            (2, false) => "前后",
            (2, true) => "前後",
            (3, false) => "前中后",
            (3, true) => "前中後",
            _ => NUMBERS[0],
        };
        [nth(places, tandem.ahead), if tandem.has_rival_file() { file } else { name }]
    });
    let direction = nth(if traditional { "進退平" } else { "进退平" }, direction as usize);
    piece.into_iter().chain([direction, numeral(number)]).collect()
}

pub(super) fn read(text: &str) -> Option<Relative> {
    let mut signs = text.chars();
    let number = read_number(signs.next_back()?)?;
    let direction = match signs.next_back()? {
        '进' | '進' => Direction::Forward,
        '退' => Direction::Back,
        '平' => Direction::Sideways,
        _ => return None,
    };
    let piece = signs.map(|sign| match sign {
        '前' => Some(Sign::Place(Place::Front)),
        '中' => Some(Sign::Place(Place::Middle)),
        '后' | '後' => Some(Sign::Place(Place::Rear)),
        _ => match NAMES.iter().position(|names| names.contains(sign)) {
            Some(index) => Some(Sign::Role(Role::ALL[index])),
            None => read_number(sign).map(Sign::Number),
        },
    });
    Relative::new(&piece.collect::<Option<Vec<Sign>>>()?, direction, number)
}

/// FEN's capital letter for the name of a piece.
pub(crate) fn piece_letter(name: char) -> Option<char> {
    NAMES.iter().position(|names| names.contains(name)).map(|index| Role::ALL[index].letter())
}

fn read_number(sign: char) -> Option<usize> {
    let mut scripts = NUMBERS.into_iter().chain(["123456789"]);
    scripts
        .find_map(|numbers| numbers.chars().position(|number| number == sign))
        .map(|index| index + 1)
}
