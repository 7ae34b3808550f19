//! Finding a game's words on the board, and with that, the language that they are in.

mod fault;
mod numbering;
mod reading;

use core_bitboard::Position;

pub use self::fault::{Fault, Warning};
use self::reading::{Reading, best_reading};
use crate::formats::words;
use crate::{Language, Notated, Record, Style, Text};

impl<G: Notated> Record<G> {
    /// Finds a game's moves on the board. Its piece letters are taken as `language`'s if they are
    /// legal so. Otherwise the language is found out, provided that all which fit read the game alike.
    /// What does not harm the main line is listed in [`Record::warnings`].
    pub fn resolve(text: &Text, language: Option<Language>) -> Result<Self, Fault> {
        if let Some(damage) = &text.damage {
            return Err(Fault::Damaged(damage.clone()));
        }
        if text.is_page {
            return Err(Fault::Page);
        }
        check_variant::<G>(text.tag("Variant").unwrap_or_default())?;
        let fen = text.tag("FEN").filter(|fen| !fen.trim().is_empty());
        let start = fen.map_or_else(|| Ok(Position::default()), Position::from_fen)?;
        let Reading { dialect, items, mut warnings, walker, numbering, .. } =
            best_reading(text, start, language)?;
        warnings.extend(numbering.warning());
        let result = settle_result(text, walker.position(), &mut warnings);
        let familiar_style = Style::new(G::familiar_notation(text), dialect.language);
        Ok(Self { tags: text.tags.clone(), start, items, result, familiar_style, warnings })
    }
}

fn check_variant<G: Notated>(variant: &str) -> Result<(), Fault> {
    const ORDINARY: [&str; 10] = [
        "",
        "none",
        "default",
        "standard",
        "normal",
        "regular",
        "classic",
        "classical",
        "orthodox",
        "fromposition",
    ];
    let name = variant.to_lowercase().replace(|sign: char| !sign.is_alphanumeric(), "");
    if ORDINARY.iter().chain(G::VARIANTS).any(|known| *known == name) {
        return Ok(());
    }
    Err(Fault::Variant { found: excerpt(variant), wanted: G::NAME })
}

/// The result after the moves counts, and else that of the tag. `*` contradicts nothing.
fn settle_result<G: Notated>(
    text: &Text,
    last: &Position<G>,
    warnings: &mut Vec<Warning>,
) -> &'static str {
    let tag = text.tag("Result").and_then(|tag| words::result(&words::plain(tag.trim())));
    let [tag, end] = [tag, text.result].map(|result| result.filter(|&result| result != "*"));
    let Some(result) = end.or(tag) else { return "*" };
    if let Some(tag) = tag.filter(|&tag| tag != result) {
        warnings.push(Warning::TwoResults { tag, end: result });
    }
    if result != last.turn().pick("0-1", "1-0") && last.in_check() && last.count_moves() == 0 {
        warnings.push(Warning::Mated { result, loser: G::SIDE_NAMES[last.turn().index()] });
    }
    result
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
