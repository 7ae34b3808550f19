//! A position drawn in ASCII.

use std::fmt;

use crate::{Piece, Position, Rules, Square};

/// Draws the board with FEN letters, White or Red at the bottom.
impl<G: Rules> fmt::Display for Position<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let border = format!("  +{}-+", "--".repeat(G::FILES));
        writeln!(f, "{border}")?;
        for rank in (0..G::RANKS).rev() {
            write!(f, "{} |", rank + G::FIRST_RANK)?;
            for file in 0..G::FILES {
                write!(f, " {}", self.piece_at(Square::at(file, rank)).map_or('.', Piece::letter))?;
            }
            writeln!(f, " |")?;
            if G::RIVER_BELOW_RANK == Some(rank) {
                writeln!(f, "  |{} |", " ~".repeat(G::FILES))?;
            }
        }
        write!(f, "{border}\n   ")?;
        (0..G::FILES).try_for_each(|file| write!(f, " {}", Square::<G>::at(file, 0).file_letter()))
    }
}
