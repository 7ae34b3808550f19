//! Moves as people type them: with spaces, marks such as `!`, lower case and foreign letters.

use core_bitboard::Position;
use notation::{Language, Notated, NotationError};

/// The spelling that the player most likely meant, and the language of its piece letter.
pub(crate) fn interpret<G: Notated>(
    position: &Position<G>,
    typed: &str,
    own: Language,
) -> (String, Language) {
    let text = halfwidth(typed).replace([' ', '!', '?', '。'], "");
    let in_its_language = |text: String| {
        let language = language_of(position, &text, own);
        (text, language)
    };
    let is_a_move = |(text, language): &(String, Language)| {
        G::read_move(position, text, *language) != Err(NotationError::Malformed)
    };
    let as_typed = in_its_language(text.clone());
    if is_a_move(&as_typed) {
        return as_piece_move(position, &as_typed, own).unwrap_or(as_typed);
    }
    // The capital is that of the piece that moves, or of the one that a pawn becomes.
    let places = [0, text.chars().count().saturating_sub(1)];
    let spellings = places.map(|place| in_its_language(with_capital(&text, place)));
    // Chinese chess players also write `马f3`.
    let lettered = (swapped(&simplified(&text), "王后车象马兵", "KQRBNP"), Language::default());
    spellings.into_iter().chain([lettered]).find(is_a_move).unwrap_or(as_typed)
}

/// One spelling for text that is to be compared: halfwidth, with the simplified names of pieces.
pub(crate) fn simplified(text: &str) -> String {
    swapped(&halfwidth(text), "車俥馬傌砲包帥將後進", "车车马马炮炮帅将后进")
}

/// A Chinese input method types fullwidth letters, digits and spaces.
fn halfwidth(text: &str) -> String {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from((u32::from(sign) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        _ => sign,
    };
    text.chars().map(narrow).collect()
}

fn swapped(text: &str, old: &str, new: &str) -> String {
    let swap = |sign| old.chars().zip(new.chars()).find(|pair| pair.0 == sign).map(|pair| pair.1);
    text.chars().map(|sign| swap(sign).unwrap_or(sign)).collect()
}

/// `bc4` is a pawn's capture or the bishop's move: whichever is nearer to legal, the pawn first.
fn as_piece_move<G: Notated>(
    position: &Position<G>,
    (text, language): &(String, Language),
    own: Language,
) -> Option<(String, Language)> {
    let mut signs = text.chars();
    let (first, second) = (signs.next()?, signs.next()?);
    if !first.is_ascii_lowercase() || second.is_ascii_digit() {
        return None;
    }
    let nearness = |text: &str, language| match G::read_move(position, text, language) {
        Err(NotationError::Malformed) => None,
        Err(NotationError::Illegal) => {
            Some((false, G::violation(position, text, language).map(|broken| broken.offence)))
        }
        _ => Some((true, None)),
    };
    let capitalised = with_capital(text, 0);
    // In other languages, `cd4` would be a knight's move.
    let mut languages = [own, Language::default()].into_iter();
    let (piece, piece_language) =
        languages.find_map(|language| Some((nearness(&capitalised, language)?, language)))?;
    // Nobody writes a pawn's step as `bb5`.
    let pawn = nearness(text, *language).filter(|_| first != second);
    (Some(piece) > pawn).then_some((capitalised, piece_language))
}

fn with_capital(text: &str, place: usize) -> String {
    let spell = |(index, sign): (usize, char)| match index == place {
        true => sign.to_uppercase().to_string(),
        false => sign.to_string(),
    };
    text.chars().enumerate().map(spell).collect()
}

/// The player's own, unless only other languages have the move's letter.
fn language_of<G: Notated>(position: &Position<G>, text: &str, own: Language) -> Language {
    let read = |language| G::read_move(position, text, language);
    let has_letter = |&language: &Language| read(language) != Err(NotationError::Malformed);
    let others = Language::ALL.into_iter().filter(has_letter);
    let other = others.min_by_key(|&language| read(language).is_err());
    Some(own).filter(has_letter).or(other).unwrap_or(own)
}
