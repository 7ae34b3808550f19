//! What differs between the games in the protocols.

use std::path::PathBuf;
use std::sync::Arc;

use book::Booked;
use core_bitboard::perft::Countable;
use core_bitboard::{Chess, Coordinates, Xiangqi};
use search::{Searchable, Tablebase};

use crate::dialect::Dialect;
use crate::egtb::Egtb;
use crate::options::Setting;
use crate::settings::Settings;
use crate::syzygy::Syzygy;

/// A game that an engine can be asked to play. It cannot be implemented elsewhere.
pub trait Playable: Conventions + Searchable + Booked + Countable {
    /// The engine's name, without a version.
    const ENGINE_NAME: &'static str;

    /// Finds the tablebases in folders that are separated as in `PATH`.
    fn open_tablebase(folders: &str) -> Opened<Self>;
}

/// What a game's clients expect. Only this crate can name it.
pub trait Conventions {
    const DIALECTS: &'static [Dialect];

    /// The options that only this game has.
    const OWN_SETTINGS: &'static [Setting];

    /// What `bestmove` says under UCI when there is no move.
    const NO_MOVE: &'static str;

    /// The ways in which the client may be writing moves, likeliest first. `is_full_fen` says that
    /// it sent `startpos` or all six fields.
    fn likely_coordinates(settings: &Settings, is_full_fen: bool) -> &'static [Coordinates];
}

/// The tablebases that were found in some folders.
#[derive(Default)]
#[non_exhaustive]
pub struct Opened<G: Searchable> {
    /// `None` if there is no usable file.
    pub tablebase: Option<Arc<dyn Tablebase<G>>>,
    /// The same files, read as if there were no fifty-move rule.
    pub without_move_limit: Option<Arc<dyn Tablebase<G>>>,
    /// The number of usable files.
    pub files: usize,
    /// Each folder and file that is not, with the cause.
    pub errors: Vec<String>,
}

/// Scripts written for Windows, and UCCI everywhere, use `;`.
fn split_folders(folders: &str) -> impl Iterator<Item = PathBuf> {
    folders
        .split(';')
        .flat_map(std::env::split_paths)
        .filter(|folder| !folder.as_os_str().is_empty())
}

impl Playable for Chess {
    const ENGINE_NAME: &'static str = "Twinrook Chess";

    fn open_tablebase(folders: &str) -> Opened<Self> {
        let (tables, errors) = syzygy::Tables::open(split_folders(folders));
        let errors = errors.iter().map(ToString::to_string).collect();
        let files = tables.files();
        let [tablebase, without_move_limit] = [true, false].map(|fifty_move_rule| {
            (files > 0).then(|| Arc::new(Syzygy { tables: tables.clone(), fifty_move_rule }) as _)
        });
        Opened { tablebase, without_move_limit, files, errors }
    }
}

impl Conventions for Chess {
    const DIALECTS: &'static [Dialect] = &[Dialect::Uci];
    const OWN_SETTINGS: &'static [Setting] = &[
        Setting::Chess960,
        Setting::LimitStrength,
        Setting::Elo,
        Setting::SyzygyPath,
        Setting::SyzygyProbeLimit,
        Setting::SyzygyProbeDepth,
        Setting::Syzygy50MoveRule,
    ];
    const NO_MOVE: &'static str = "0000";

    fn likely_coordinates(settings: &Settings, _is_full_fen: bool) -> &'static [Coordinates] {
        if settings.chess960 { &[Coordinates::Chess960] } else { &[Coordinates::Standard] }
    }
}

impl Playable for Xiangqi {
    const ENGINE_NAME: &'static str = "Twinrook Xiangqi";

    fn open_tablebase(folders: &str) -> Opened<Self> {
        let (tables, errors) = egtb::Tables::open(split_folders(folders));
        let (files, errors) = (tables.files(), errors.iter().map(ToString::to_string).collect());
        let tablebase = (files > 0).then(|| Arc::new(Egtb(tables)) as _);
        Opened { without_move_limit: tablebase.clone(), tablebase, files, errors }
    }
}

impl Conventions for Xiangqi {
    const DIALECTS: &'static [Dialect] = &[Dialect::Uci, Dialect::Ucci];
    const OWN_SETTINGS: &'static [Setting] = &[
        Setting::Variant,
        Setting::Ranks,
        Setting::EgtbPath,
        Setting::RepetitionRule,
        Setting::SixtyMoveRule,
        Setting::Rule60MaxPly,
        Setting::MateThreatDepth,
    ];
    /// Clients that were written for Pikafish hang on anything else.
    const NO_MOVE: &'static str = "(none)";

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
