//! Positions and bitboards drawn in ASCII.

use std::fmt;

use crate::{Bitboard, Piece, Position, Rules, Square};

/// Draws the board with FEN letters, White or Red at the bottom.
impl<G: Rules> fmt::Display for Position<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, |square| self.piece_at(square).map_or('.', Piece::letter))
    }
}

/// Draws the board with an `X` on each square of the set.
impl<G: Rules> fmt::Display for Bitboard<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        draw(f, |square| if self.contains(square) { 'X' } else { '.' })
    }
}

fn draw<G: Rules>(f: &mut fmt::Formatter<'_>, sign: impl Fn(Square<G>) -> char) -> fmt::Result {
    let border = format!("  +{}-+", "--".repeat(G::FILES));
    writeln!(f, "{border}")?;
    for rank in (0..G::RANKS).rev() {
        write!(f, "{} |", rank + G::FIRST_RANK)?;
        for file in 0..G::FILES {
            write!(f, " {}", sign(Square::at(file, rank)))?;
        }
        writeln!(f, " |")?;
        if G::RIVER_BELOW_RANK == Some(rank) {
            writeln!(f, "  |{} |", " ~".repeat(G::FILES))?;
        }
    }
    write!(f, "{border}\n   ")?;
    (0..G::FILES).try_for_each(|file| write!(f, " {}", Square::<G>::at(file, 0).file_letter()))
}
