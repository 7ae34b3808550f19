//! A board as a player sees it.

use core_bitboard::{Bitboard, Color, Piece, Position, Rules, Square};
use play::{Lesson, Teachable};

/// A lesson's diagram shows the squares this near to its piece.
const REACH: usize = 2;

pub struct View<G: Rules> {
    pub(crate) position: Position<G>,
    /// The side that is drawn at the bottom.
    pub(crate) near: Color,
    pub(crate) last_move: Bitboard<G>,
}

impl<G: Rules> View<G> {
    /// The squares in reading order.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Vec<Square<G>>> {
        let near = self.near;
        (0..G::RANKS).map(move |row| {
            let rank = near.pick(G::RANKS - 1 - row, row);
            let files = (0..G::FILES).map(|column| near.pick(column, G::FILES - 1 - column));
            files.filter_map(|file| Square::new(file, rank)).collect()
        })
    }

    pub(crate) fn file_letters(&self) -> impl Iterator<Item = char> {
        self.rows().take(1).flatten().map(|square| char::from(b'a' + square.file() as u8))
    }

    /// The board in ASCII, with the last move in brackets.
    pub(crate) fn plain(&self, letter: impl Fn(Piece<G>) -> char) -> String {
        let cell = |square| {
            let sign = self.position.piece_at(square).map_or('.', &letter);
            if self.last_move.contains(square) { format!("[{sign}]") } else { format!(" {sign} ") }
        };
        let letters: String = self.file_letters().map(|letter| format!("  {letter}")).collect();
        format!("{}  {letters}\n", grid(self.rows(), cell))
    }
}

/// The squares around a lesson's piece, with those that it can go to marked.
pub(crate) fn diagram<G: Teachable>(
    lesson: &Lesson<G>,
    letter: impl Fn(Piece<G>) -> char,
) -> String {
    let Lesson { position, from, targets, .. } = *lesson;
    let view = View { position, near: Color::White, last_move: Bitboard::EMPTY };
    let rows =
        view.rows().filter(|row| row[0].rank().abs_diff(from.rank()) <= REACH).map(|mut row| {
            row.retain(|square| square.file().abs_diff(from.file()) <= REACH);
            row
        });
    grid(rows, |square| match (position.piece_at(square), targets.contains(square)) {
        (Some(piece), true) => format!("({})", letter(piece)),
        (Some(piece), false) => format!(" {} ", letter(piece)),
        (None, true) => " * ".to_owned(),
        (None, false) => " . ".to_owned(),
    })
}

/// Rows of cells that are three columns wide, with their ranks and any river between them.
fn grid<G: Rules>(
    rows: impl Iterator<Item = Vec<Square<G>>>,
    cell: impl Fn(Square<G>) -> String,
) -> String {
    let (mut text, mut rank_above) = (String::new(), None);
    for row in rows {
        let rank = row[0].rank();
        if rank_above
            .replace(rank)
            .is_some_and(|above| G::RIVER_BELOW_RANK == Some(rank.max(above)))
        {
            text += &format!("   {}\n", "~~~".repeat(row.len()));
        }
        let cells: String = row.into_iter().map(&cell).collect();
        text += &format!(" {} {}\n", rank + G::FIRST_RANK, cells.trim_end());
    }
    text
}

/// Text in two of the 256 colours, which look the same under every theme.
pub(crate) fn coloured(text: &str, ink: u8, ground: u8) -> String {
    format!("\x1b[38;5;{ink};48;5;{ground}m{text}\x1b[0m")
}
