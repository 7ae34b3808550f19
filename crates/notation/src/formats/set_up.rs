//! What XQF and DhtmlXQ share: a list of 32 pieces, and moves as pairs of points.

use core_bitboard::{Position, Xiangqi};

use crate::Text;

/// Each side's pieces, in the order in which their points are listed.
const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

/// A file and a rank.
pub(super) type Point = (u8, u8);

/// A move as a word. A point off the board gives one that no notation reads.
pub(super) fn coordinates(from: Option<Point>, to: Option<Point>) -> String {
    let name = |(file, rank): Point| format!("{}{rank}", char::from(b'a' + file));
    [from, to].map(|point| point.map_or_else(|| "??".to_owned(), name)).concat()
}

/// Adds the FEN of these pieces. The owner of the piece on `first_from` moves first. If there
/// is no move, `black_to_move` may say who would.
pub(super) fn add_fen(
    game: &mut Text,
    points: impl Iterator<Item = Option<Point>>,
    first_from: Option<Point>,
    black_to_move: bool,
) {
    let mut grid = [['1'; 9]; 10];
    for (piece, (file, rank)) in
        PIECES.chars().zip(points).filter_map(|(piece, point)| Some((piece, point?)))
    {
        grid[usize::from(rank)][usize::from(file)] = piece;
    }
    let black_starts = first_from
        .map(|(file, rank)| grid[usize::from(rank)][usize::from(file)].is_lowercase())
        .or(black_to_move.then_some(true));
    let rows: Vec<String> = grid.iter().rev().map(String::from_iter).collect();
    add_fen_of_rows(game, &rows, black_starts);
}

/// Adds the FEN of a board whose rows are given from Black's side. A diagram that does not say who
/// moves gives the move to Red, unless Black is in check.
pub(super) fn add_fen_of_rows(game: &mut Text, rows: &[String], black_starts: Option<bool>) {
    let fen = |is_black| format!("{} {}", rows.join("/"), if is_black { 'b' } else { 'w' });
    let sides = black_starts.map_or([false, true], |is_black| [is_black; 2]);
    let legal = sides.into_iter().find_map(|side| fen(side).parse::<Position<Xiangqi>>().ok());
    // One that is not legal is kept as it is, to be refused with its cause.
    game.add_tag("FEN", &legal.map_or_else(|| fen(sides[0]), |position| position.fen()));
}
