//! The flags that name a position.

use anyhow::{Context, Result};
use core_bitboard::{Coordinates, Game, Position};

use crate::games::Frontend;

#[derive(clap::Args)]
pub(crate) struct PositionFlags<G: Frontend> {
    /// Start from this position instead of the usual one
    #[arg(long)]
    fen: Option<String>,

    /// Play these moves first, given as coordinates
    #[arg(long, value_name = "\"M M ...\"")]
    moves: Option<String>,

    #[command(flatten)]
    move_flags: G::MoveFlags,
}

impl<G: Frontend> PositionFlags<G> {
    pub(crate) fn coordinates(&self) -> Coordinates {
        G::coordinates(&self.move_flags)
    }

    pub(crate) fn game(&self) -> Result<Game<G>> {
        let mut game = Game::new(start(self.fen.as_deref())?);
        for (number, text) in
            (1..).zip(self.moves.iter().flat_map(|moves| moves.split_whitespace()))
        {
            game.play_text(text, self.coordinates())
                .with_context(|| format!("move {number} of --moves"))?;
        }
        Ok(game)
    }
}

/// The position that `--fen` names.
pub(super) fn start<G: Frontend>(fen: Option<&str>) -> Result<Position<G>> {
    match fen {
        None | Some("startpos") => Ok(Position::default()),
        Some(fen) => fen.parse().context("bad --fen"),
    }
}
