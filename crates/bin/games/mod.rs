//! What differs between the two engines' command lines.

use arena::Contested;
use core_bitboard::{Chess, Coordinates, Xiangqi};
use protocol::Playable;

/// A game that has an engine binary.
pub trait Frontend: Playable + Contested {
    /// The first line of `--help`.
    const ABOUT: &'static str;
    /// One FEN a line.
    const BENCH_POSITIONS: &'static str;

    /// The flags that choose how moves are written.
    type MoveFlags: clap::Args + Sync;

    fn coordinates(flags: &Self::MoveFlags) -> Coordinates;
}

#[derive(clap::Args)]
pub struct ChessMoveFlags {
    /// Write castling as king takes rook
    #[arg(long)]
    chess960: bool,
}

impl Frontend for Chess {
    const ABOUT: &'static str =
        "A chess engine. With no command, it speaks UCI on stdin and stdout.";
    const BENCH_POSITIONS: &'static str = include_str!("chess-bench.epd");

    type MoveFlags = ChessMoveFlags;

    fn coordinates(flags: &ChessMoveFlags) -> Coordinates {
        if flags.chess960 { Coordinates::Chess960 } else { Coordinates::Standard }
    }
}

#[derive(clap::Args)]
pub struct XiangqiMoveFlags {}

impl Frontend for Xiangqi {
    const ABOUT: &'static str =
        "A xiangqi engine. With no command, it speaks UCCI or UCI on stdin and stdout.";
    const BENCH_POSITIONS: &'static str = include_str!("xiangqi-bench.epd");

    type MoveFlags = XiangqiMoveFlags;

    fn coordinates(_flags: &XiangqiMoveFlags) -> Coordinates {
        Coordinates::Standard
    }
}
