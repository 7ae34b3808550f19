//! A sequence of moves without branches.

use core_bitboard::{Game, Move, Position};

use crate::{Notated, Style};

/// The words for a null move. The first is the one that we write.
pub(crate) const NULL_MOVES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

/// Moves, of which `None` is a null move, and the positions that they lead through.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line<G: Notated> {
    moves: Vec<Option<Move<G>>>,
    positions: Vec<Position<G>>,
}

impl<G: Notated> Line<G> {
    /// The line of these moves, which must be legal.
    pub fn new(
        start: Position<G>,
        moves: impl IntoIterator<Item = impl Into<Option<Move<G>>>>,
    ) -> Self {
        let moves: Vec<_> = moves.into_iter().map(Into::into).collect();
        let mut positions = Vec::with_capacity(moves.len() + 1);
        positions.push(start);
        for &mv in &moves {
            positions.push(after(&positions[positions.len() - 1], mv));
        }
        Self { moves, positions }
    }

    /// The moves.
    pub fn moves(&self) -> &[Option<Move<G>>] {
        &self.moves
    }

    /// The start, then the position after each move.
    pub fn positions(&self) -> &[Position<G>] {
        &self.positions
    }

    /// The last position.
    pub fn end(&self) -> &Position<G> {
        &self.positions[self.moves.len()]
    }

    /// The game after the first `plies` moves. It starts after the last null move among them.
    pub fn game(&self, plies: usize) -> Game<G> {
        let played = &self.moves[..plies.min(self.moves.len())];
        let first = played.iter().rposition(Option::is_none).map_or(0, |pass| pass + 1);
        let mut game = Game::new(self.positions[first]);
        let replay = played[first..].iter().flatten().try_for_each(|&mv| game.play(mv));
        replay.expect("a line's moves are legal");
        game
    }

    /// Each move as a word.
    pub fn words(&self, style: Style) -> impl Iterator<Item = String> {
        self.moves.iter().zip(&self.positions).map(move |(&mv, position)| word(position, mv, style))
    }

    /// Each move's number: `3.` or `3...`.
    pub fn numbers(&self) -> impl Iterator<Item = String> {
        self.positions[..self.moves.len()].iter().map(number)
    }

    /// The moves with their numbers: `3... Nf6 4. O-O Be7`.
    pub fn numbered(&self, style: Style) -> String {
        let numbered =
            self.words(style).zip(&self.positions).enumerate().map(|(ply, (word, position))| {
                let needs_number = position.turn().pick(true, ply == 0);
                if needs_number { format!("{} {word}", number(position)) } else { word }
            });
        numbered.collect::<Vec<_>>().join(" ")
    }
}

pub(crate) fn after<G: Notated>(position: &Position<G>, mv: Option<Move<G>>) -> Position<G> {
    mv.map_or_else(|| position.after_null_move().unwrap_or(*position), |mv| position.after(mv))
}

pub(crate) fn word<G: Notated>(
    position: &Position<G>,
    mv: Option<Move<G>>,
    style: Style,
) -> String {
    mv.map_or_else(|| NULL_MOVES[0].to_owned(), |mv| G::write_move(position, mv, style))
}

/// `3.` or `3...`.
pub(crate) fn number<G: Notated>(position: &Position<G>) -> String {
    format!("{}{}", position.fullmove_number(), position.turn().pick(".", "..."))
}
