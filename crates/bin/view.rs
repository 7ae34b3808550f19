//! A board as a player sees it.

use core_bitboard::{Bitboard, Color, Position, Rules, Square};
use play::{Lesson, Messages, Teachable};

/// A lesson's diagram shows the squares this near to its piece.
const REACH: usize = 2;

pub struct View<G: Rules> {
    pub(crate) position: Position<G>,
    /// The side that is drawn at the bottom.
    pub(crate) near: Color,
    pub(crate) last_move: Bitboard<G>,
}

impl<G: Teachable> View<G> {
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

    /// A side's numbers for the xiangqi files, four columns to each.
    pub(crate) fn file_numbers(&self, side: Color, messages: &Messages) -> String {
        let numbers = self.rows().take(1).flatten().map(|at| messages.file_number(at, side));
        numbers
            .map(|it| if it.is_ascii() { format!("{it}   ") } else { format!("{it}  ") })
            .collect()
    }

    /// The board without colour, with the last move in brackets.
    pub(crate) fn plain(&self, messages: &Messages) -> String {
        let board = grid(self.rows(), messages, |square| {
            let sign = self.position.piece_at(square).map_or('.', |piece| messages.letter(piece));
            if self.last_move.contains(square) { ['[', sign, ']'] } else { [' ', sign, ' '] }
        });
        if messages.is_in_characters::<G>() {
            let [far, near] = [!self.near, self.near].map(|side| self.file_numbers(side, messages));
            return format!("    {}\n{board}    {}\n", far.trim_end(), near.trim_end());
        }
        let letters: String = self.file_letters().map(|letter| format!("  {letter}")).collect();
        format!("{board}  {letters}\n")
    }
}

/// The squares around a lesson's piece, with those that it can go to marked.
pub(crate) fn diagram<G: Teachable>(lesson: &Lesson<G>, messages: &Messages) -> String {
    let Lesson { position, from, targets, .. } = *lesson;
    let view = View { position, near: Color::White, last_move: Bitboard::EMPTY };
    let rows =
        view.rows().filter(|row| row[0].rank().abs_diff(from.rank()) <= REACH).map(|mut row| {
            row.retain(|square| square.file().abs_diff(from.file()) <= REACH);
            row
        });
    grid(rows, messages, |square| match (position.piece_at(square), targets.contains(square)) {
        (Some(piece), true) => ['(', messages.letter(piece), ')'],
        (Some(piece), false) => [' ', messages.letter(piece), ' '],
        (None, true) => [' ', '*', ' '],
        (None, false) => [' ', '.', ' '],
    })
}

/// Rows of cells, each a sign between two brackets, with their ranks and any river between them.
/// Chinese characters need a column more, and go without ranks.
fn grid<G: Teachable>(
    rows: impl Iterator<Item = Vec<Square<G>>>,
    messages: &Messages,
    cell: impl Fn(Square<G>) -> [char; 3],
) -> String {
    let is_wide = messages.is_in_characters::<G>();
    let (mut text, mut rank_above) = (String::new(), None);
    for row in rows {
        let rank = row[0].rank();
        if rank_above
            .replace(rank)
            .is_some_and(|above| G::RIVER_BELOW_RANK == Some(rank.max(above)))
        {
            text += &format!("   {}\n", "~".repeat((3 + usize::from(is_wide)) * row.len()));
        }
        let cells = row.into_iter().map(&cell).map(|[open, sign, close]| {
            let filler = if is_wide && sign.is_ascii() { " " } else { "" };
            format!("{open}{sign}{filler}{close}")
        });
        let label = if is_wide { " ".to_owned() } else { (rank + G::FIRST_RANK).to_string() };
        text += &format!(" {label} {}\n", cells.collect::<String>().trim_end());
    }
    text
}

/// Text in two of the 256 colours, which look the same under every theme.
pub(crate) fn coloured(text: &str, ink: u8, ground: u8) -> String {
    format!("\x1b[38;5;{ink};48;5;{ground}m{text}\x1b[0m")
}
