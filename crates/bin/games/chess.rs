//! The chess engine's command line, and its board in colour.

use core_bitboard::{Chess, Coordinates, Position, RepetitionRule, Role, Square};
use play::Messages;

use super::{Frontend, NoFlags};
use crate::view::{View, coloured};

/// Middle tones, on which both sides' figures stand out. Numbers are of the 256-colour palette.
const DARK_AND_LIGHT: [u8; 2] = [137, 180];
const MARKED: [u8; 2] = [100, 143];
const INKS: [u8; 2] = [231, 16];
/// The selector keeps terminals from drawing the pawn as an emoji.
const FIGURES: [&str; 6] = ["♟\u{fe0e}", "♞", "♝", "♜", "♛", "♚"];

#[derive(clap::Args)]
pub struct MoveFlags {
    /// Write castling as king takes rook
    #[arg(long)]
    chess960: bool,
}

#[derive(clap::Args)]
pub struct VariantFlags {
    /// Play Chess960, from the start position with this number, or else a random one or --fen
    #[arg(long, value_name = "0..959", conflicts_with = "load")]
    #[arg(value_parser = clap::value_parser!(u32).range(..960))]
    chess960: Option<Option<u32>>,
}

impl Frontend for Chess {
    const ABOUT: &'static str =
        "A chess engine. With no command, it speaks UCI on stdin and stdout.";

    type MoveFlags = MoveFlags;

    fn coordinates(flags: &MoveFlags) -> Coordinates {
        if flags.chess960 { Coordinates::Chess960 } else { Coordinates::Standard }
    }

    type VariantFlags = VariantFlags;

    fn variant(flags: &VariantFlags) -> Option<(&'static str, Position<Self>)> {
        let number = flags.chess960?.unwrap_or_else(|| rand::random_range(0..960));
        Some(("Chess960", Position::chess960(number)?))
    }

    type RuleFlags = NoFlags;

    fn repetition_rule(_flags: NoFlags) -> Option<RepetitionRule> {
        None
    }

    fn paint(view: &View<Self>, _messages: &Messages) -> String {
        let mut text = String::new();
        for row in view.rows() {
            let squares: String = row.iter().map(|&square| paint_square(view, square)).collect();
            text += &format!(" {} {squares}\n", row[0].rank() + 1);
        }
        let letters: String = view.file_letters().map(|letter| format!("  {letter}")).collect();
        format!("{text}  {letters}\n")
    }
}

fn paint_square(view: &View<Chess>, square: Square<Chess>) -> String {
    let grounds = if view.last_move.contains(square) { MARKED } else { DARK_AND_LIGHT };
    let piece = view.position.piece_at(square);
    let (figure, ink) =
        piece.map_or((" ", 0), |piece| (FIGURES[piece.role.index()], INKS[piece.color.index()]));
    coloured(&format!(" {figure} "), ink, grounds[(square.file() + square.rank()) % 2])
}
