//! Chess moves: SAN in ten languages or with figures, and coordinates.

use std::borrow::Cow;
use std::collections::BTreeSet;

use core_bitboard::chess::Role;
use core_bitboard::{Chess, Coordinates, Move, MoveError, Position, Role as _, Violation};

use super::{Dialects, Notated, NotationError, only_move};
use crate::san::{self, Description};
use crate::style::Dialect;
use crate::{Language, Notation, Style};

const FIGURES: [&str; 5] = ["♘", "♗", "♖", "♕", "♔"];

impl Notated for Chess {
    const NOTATIONS: &'static [Notation] = &[Notation::San, Notation::Figurine, Notation::Uci];

    fn write_move(position: &Position<Self>, mv: Move<Self>, style: Style) -> String {
        if style.notation == Notation::Uci {
            return mv.to_string();
        }
        if mv.is_castling() {
            return [if is_kingside(mv) { "O-O" } else { "O-O-O" }, san::check_sign(position, mv)]
                .concat();
        }
        let letters =
            if style.notation == Notation::Figurine { &FIGURES } else { style.language.chess };
        san::write(position, mv, |role: Role| {
            role.index().checked_sub(1).map_or("", |index| letters[index])
        })
    }

    fn violation(
        position: &Position<Self>,
        text: &str,
        language: Language,
    ) -> Option<Violation<Self>> {
        match castling_wing(text.trim_end_matches(['+', '#'])) {
            Some(kingside) => position.castling_violation(kingside),
            None => describe(text, language)
                .or_else(|| describe(&text.to_lowercase(), language))?
                .violation(position),
        }
    }
}

impl Dialects for Chess {
    const VARIANTS: &'static [&'static str] = &[
        "chess",
        "standardchess",
        "classicalchess",
        "orthodoxchess",
        "fide",
        "thematic",
        "odds",
        "nocastle",
        "bullet",
        "lightning",
        "blitz",
        "rapid",
        "untimed",
        "960",
        "chess960",
        "chess9lx",
        "fischer",
        "fischerandom",
        "fischerrandom",
        "fischerandomchess",
        "fischerrandomchess",
        "frc",
        "dfrc",
        "doublefischerrandom",
        "wildfr",
        "freestyle",
        "freestylechess",
    ];

    fn read_in_dialect(
        position: &Position<Self>,
        text: &str,
        dialect: Dialect,
    ) -> Result<Move<Self>, NotationError> {
        let text = text.trim_end_matches(['+', '#', '†', '‡']);
        let text = text.strip_suffix("e.p.").or(text.strip_suffix("ep")).unwrap_or(text);
        if let Some(kingside) = castling_wing(text) {
            return only_move(&position.legal_moves(), |mv| {
                mv.is_castling() && is_kingside(mv) == kingside
            });
        }
        let description = describe(text, dialect.language).ok_or(NotationError::Malformed);
        let by_san = description.and_then(|description| description.find(position));
        by_san.or_else(|error| {
            match position.parse_move(&text.replace('x', ""), Coordinates::Standard) {
                Err(MoveError::Malformed(_)) => Err(error),
                // `B1c3` is a bishop's move, though it would pass for coordinates in capitals.
                Ok(_)
                    if error != NotationError::Malformed
                        && text.starts_with(char::is_uppercase) =>
                {
                    Err(error)
                }
                by_coordinates => by_coordinates.map_err(|_| NotationError::Illegal),
            }
        })
    }

    fn dialects<'a>(
        moves: impl Iterator<Item = &'a str>,
        preferred: Option<Language>,
    ) -> Vec<Vec<Dialect>> {
        let (mut capitals, mut is_russian) = (BTreeSet::new(), false);
        for text in moves {
            is_russian |=
                text.starts_with("Kp") || text.contains(|sign| ('А'..='я').contains(&sign));
            capitals.extend(text.chars().filter(|sign| sign.is_ascii_uppercase() && *sign != 'O'));
        }
        // Languages that give the game's letters the same meanings need only one try.
        let meanings = |language: Language| {
            capitals.iter().map(|&sign| english_letter(sign, language)).collect::<Vec<_>>()
        };
        let mut languages: Vec<Language> = Vec::new();
        for language in Language::ALL
            .into_iter()
            .filter(|&language| (language == Language::RUSSIAN) == is_russian)
        {
            if languages.iter().all(|&earlier| meanings(earlier) != meanings(language)) {
                languages.push(language);
            }
        }
        let (fitting, others) = languages
            .into_iter()
            .partition(|&language| meanings(language).iter().all(Option::is_some));
        let dialects = |languages: Vec<Language>| {
            languages
                .into_iter()
                .map(|language| Dialect { language, ..Dialect::default() })
                .collect()
        };
        [Vec::from_iter(preferred), fitting, others].map(dialects).into()
    }
}

fn describe(text: &str, language: Language) -> Option<Description<Chess>> {
    let mut description = Description::read(&in_english(text, language)?, 1)?;
    // A pawn that names no file stays on its own.
    if description.role.is_none() {
        description.from_file.get_or_insert(description.to.0);
    }
    Some(description)
}

fn is_kingside(castling: Move<Chess>) -> bool {
    castling.to().file() > castling.from().file()
}

/// Whether a word that means castling means the king's side. People write it with zeros, letters of
/// either alphabet, and any dash.
fn castling_wing(text: &str) -> Option<bool> {
    let mut rings = text.chars().filter(|sign| !matches!(sign, '-' | '–' | '—' | '‑'));
    let is_ring = |sign: char| matches!(sign, 'O' | '0' | 'o' | 'О');
    let count = rings.try_fold(0, |count, sign| is_ring(sign).then_some(count + 1))?;
    (2..=3).contains(&count).then_some(count == 2)
}

/// The English letter for a language's capital letter.
fn english_letter(sign: char, language: Language) -> Option<char> {
    let sign = match sign {
        'P' if language == Language::ENGLISH => return Some('P'),
        // Russian texts mix in the Latin letters that look the same.
        'K' if language == Language::RUSSIAN => 'К',
        'C' if language == Language::RUSSIAN => 'С',
        _ => sign,
    };
    let index = language.chess.iter().position(|letter| letter.chars().eq([sign]))?;
    Some(Role::ALL[index + 1].letter())
}

/// The word with English piece letters and Latin files, unless it has a capital that the language lacks.
fn in_english(text: &str, language: Language) -> Option<Cow<'_, str>> {
    if language == Language::ENGLISH && text.is_ascii() {
        return Some(text.into());
    }
    let russian_king =
        ["Кр", "Kp", "Кp", "Kр"].into_iter().find_map(|king| text.strip_prefix(king));
    let translate = |sign: char| match sign {
        '♔'..='♟' => "KQRBNP".chars().nth((sign as usize - '♔' as usize) % 6),
        'а' => Some('a'),
        'с' => Some('c'),
        'е' => Some('e'),
        'х' | '×' | '–' | '—' => Some('x'),
        _ if sign.is_uppercase() => english_letter(sign, language),
        _ => Some(sign),
    };
    let rest = russian_king.unwrap_or(text).chars().map(translate);
    russian_king
        .map(|_| Some('K'))
        .into_iter()
        .chain(rest)
        .collect::<Option<String>>()
        .map(Cow::from)
}
