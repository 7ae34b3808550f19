//! Xiangqi moves: ICCS, WXF, Chinese, and the SAN of WinBoard and pychess.

mod chinese;
mod relative;
mod wxf;

use core_bitboard::xiangqi::Role;
use core_bitboard::{Coordinates, Move, MoveError, Position, Role as _, Violation, Xiangqi};

pub(crate) use self::chinese::piece_letter;
use super::{Dialects, Notated, NotationError};
use crate::san::{self, Description};
use crate::style::Dialect;
use crate::{Language, Notation, Style, Text};

impl Notated for Xiangqi {
    const NOTATIONS: &'static [Notation] = &[
        Notation::Iccs,
        Notation::Wxf,
        Notation::Chinese,
        Notation::Traditional,
        Notation::San,
        Notation::Uci,
    ];

    fn write_move(position: &Position<Self>, mv: Move<Self>, style: Style) -> String {
        match style.notation {
            Notation::Uci => mv.to_string(),
            Notation::San => san::write(position, mv, |role: Role| {
                ["P", "E", "A", "H", "C", "R", "K"][role.index()]
            }),
            Notation::Wxf => wxf::write(position, mv, style.language),
            Notation::Chinese | Notation::Traditional => {
                chinese::write(position, mv, style.notation == Notation::Traditional)
            }
            Notation::Iccs | Notation::Figurine => {
                format!("{}-{}", mv.from(), mv.to()).to_ascii_uppercase()
            }
        }
    }

    fn violation(
        position: &Position<Self>,
        text: &str,
        language: Language,
    ) -> Option<Violation<Self>> {
        if let Some(relative) = chinese::read(text).or_else(|| wxf::read(text, language)) {
            return relative.violation(position);
        }
        let text = if is_one_case(text) { text.to_lowercase() } else { text.to_owned() };
        Description::read(&text, 0)?.violation(position)
    }

    fn pgn_tags(style: Style) -> Vec<(&'static str, &'static str)> {
        let format = match style.notation {
            Notation::Wxf => "WXF",
            Notation::Chinese | Notation::Traditional => "Chinese",
            Notation::San => "SAN",
            Notation::Iccs | Notation::Uci | Notation::Figurine => "ICCS",
        };
        vec![("Game", "Chinese Chess"), ("Format", format)]
    }
}

impl Dialects for Xiangqi {
    const VARIANTS: &'static [&'static str] =
        &["xiangqi", "chinesechess", "cchess", "xq", "象棋", "中国象棋", "中國象棋"];

    fn read_in_dialect(
        position: &Position<Self>,
        text: &str,
        dialect: Dialect,
    ) -> Result<Move<Self>, NotationError> {
        if let Some(relative) = chinese::read(text).or_else(|| wxf::read(text, dialect.language)) {
            return relative.find(position);
        }
        let coordinates =
            if dialect.ranks_from_one { Coordinates::RanksFromOne } else { Coordinates::Standard };
        match is_one_case(text).then(|| position.parse_move(text, coordinates)) {
            None | Some(Err(MoveError::Malformed(_))) => {
                read_san(position, text, dialect.ranks_from_one)
            }
            Some(by_coordinates) => by_coordinates.map_err(|_| NotationError::Illegal),
        }
    }

    fn familiar_notation(text: &Text) -> Notation {
        let mut words = text.moves().chain(text.tags.iter().map(|(_, value)| value.as_str()));
        if text.moves().any(|word| word.contains(['進', '馬', '車'])) {
            Notation::Traditional
        } else if words.any(|word| word.contains(|sign| ('一'..='龥').contains(&sign))) {
            Notation::Chinese
        } else {
            Notation::Wxf
        }
    }

    /// German is guessed only from a letter of its own, since its K and P are the cannon and the horse.
    fn dialects<'a>(
        moves: impl Iterator<Item = &'a str>,
        preferred: Option<Language>,
    ) -> Vec<Vec<Dialect>> {
        let (mut names_rank_ten, mut looks_german) = (false, false);
        for text in moves {
            names_rank_ten |= text.contains("10");
            looks_german |= text.starts_with(['S', 'M', 'T']);
        }
        let languages = match preferred {
            Some(Language::GERMAN) => &[Language::GERMAN, Language::ENGLISH][..],
            _ if looks_german => &[Language::ENGLISH, Language::GERMAN],
            _ => &[Language::ENGLISH],
        };
        let numberings = |language| {
            [names_rank_ten, !names_rank_ten]
                .map(|ranks_from_one| vec![Dialect { language, ranks_from_one }])
        };
        languages.iter().copied().flat_map(numberings).collect()
    }
}

/// `A9e8` is an advisor's move: coordinates have both their letters in one case.
fn is_one_case(text: &str) -> bool {
    !text.contains(char::is_lowercase) || !text.contains(char::is_uppercase)
}

fn read_san(
    position: &Position<Xiangqi>,
    text: &str,
    ranks_from_one: bool,
) -> Result<Move<Xiangqi>, NotationError> {
    let mut description =
        Description::read(text, ranks_from_one.into()).ok_or(NotationError::Malformed)?;
    description.find(position).or_else(|error| {
        // Of two soldiers, the one that names no file is the one that stays on its own.
        if error != NotationError::Ambiguous || description.role.is_some() {
            return Err(error);
        }
        description.from_file.get_or_insert(description.to.0);
        description.find(position).map_err(|_| error)
    })
}
