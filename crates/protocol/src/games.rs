//! What differs between the games in the protocols.

use core_bitboard::{Chess, Coordinates, Xiangqi};
use search::Searchable;

use crate::dialect::Dialect;
use crate::options::Setting;
use crate::settings::Settings;

/// A game that an engine can be asked to play. Use it as a bound; its hidden items may change.
pub trait Playable: Searchable {
    /// The engine's name, without a version.
    const ENGINE_NAME: &'static str;

    #[doc(hidden)]
    const DIALECTS: &'static [Dialect];

    /// The options that only this game has.
    #[doc(hidden)]
    const OWN_SETTINGS: &'static [Setting];

    /// The ways in which the client may be writing moves, likeliest first. `is_full_fen` says that
    /// it sent `startpos` or all six fields.
    #[doc(hidden)]
    fn likely_coordinates(settings: &Settings, is_full_fen: bool) -> &'static [Coordinates];
}

impl Playable for Chess {
    const ENGINE_NAME: &'static str = "Twinrook Chess";
    const DIALECTS: &'static [Dialect] = &[Dialect::Uci];
    const OWN_SETTINGS: &'static [Setting] = &[Setting::Chess960];

    fn likely_coordinates(settings: &Settings, _is_full_fen: bool) -> &'static [Coordinates] {
        if settings.chess960 { &[Coordinates::Chess960] } else { &[Coordinates::Standard] }
    }
}

impl Playable for Xiangqi {
    const ENGINE_NAME: &'static str = "Twinrook Xiangqi";
    const DIALECTS: &'static [Dialect] = &[Dialect::Uci, Dialect::Ucci];
    const OWN_SETTINGS: &'static [Setting] = &[Setting::Variant, Setting::Ranks];

    /// Fairy-Stockfish's clients name the variant and count ranks from 1. uci2wb names it too, yet
    /// counts from 0; it gives itself away by its short FENs.
    fn likely_coordinates(settings: &Settings, is_full_fen: bool) -> &'static [Coordinates] {
        use Coordinates::{RanksFromOne, Standard};
        match (settings.dialect, settings.first_rank) {
            (Dialect::Ucci, _) | (_, Some(0)) => &[Standard],
            (_, Some(_)) => &[RanksFromOne],
            _ if settings.variant_is_named && is_full_fen => &[RanksFromOne, Standard],
            _ => &[Standard, RanksFromOne],
        }
    }
}
