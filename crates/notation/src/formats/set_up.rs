//! What xiangqi's own formats share: pieces and moves by their points, and results as numbers.

use core_bitboard::{Position, Square, Xiangqi};

use super::branches;
use crate::Text;

/// The order in which XQF and DhtmlXQ list the points of the pieces.
const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";
/// By number. Some files have a second number for a draw.
const RESULTS: [&str; 5] = ["*", "1-0", "0-1", "1/2-1/2", "1/2-1/2"];

/// A file and a rank.
pub(super) type Point = (u8, u8);

/// The point of a file, and a row that is counted from Black's side.
pub(super) fn from_top(file: u8, row: u8) -> Option<Point> {
    (file < 9 && row < 10).then(|| (file, 9 - row))
}

pub(super) fn result(number: u8) -> Option<&'static str> {
    RESULTS.get(usize::from(number)).copied()
}

pub(super) fn result_number(result: &str) -> u8 {
    RESULTS.iter().position(|&known| known == result).unwrap_or(0) as u8
}

/// The pieces that stand on a list of 32 points, each with FEN's letter.
pub(super) fn pieces(
    points: impl IntoIterator<Item = Option<Point>>,
) -> impl Iterator<Item = (char, Point)> {
    PIECES.chars().zip(points).filter_map(|(piece, point)| Some((piece, point?)))
}

/// A position's list of 32 points. Like pieces come from their owner's right.
pub(super) fn points(position: &Position<Xiangqi>) -> [Option<Point>; 32] {
    let pieces = |square| Some((position.piece_at(square)?, branches::point(square)));
    let mut pieces: Vec<_> = Square::all().filter_map(pieces).collect();
    pieces.sort_by_key(|&(piece, (file, _))| piece.color.pick(8 - file, file));
    std::array::from_fn(|slot| {
        let letter = char::from(PIECES.as_bytes()[slot]);
        let index = pieces.iter().position(|(piece, _)| piece.letter() == letter)?;
        Some(pieces.remove(index).1)
    })
}

pub(super) fn lacks_general(fen: &str) -> bool {
    !(fen.contains('K') && fen.contains('k'))
}

/// A move as a word. A point off the board gives one that no notation reads.
pub(super) fn coordinates(from: Option<Point>, to: Option<Point>) -> String {
    let name = |(file, rank): Point| format!("{}{rank}", char::from(b'a' + file));
    [from, to].map(|point| point.map_or_else(|| "??".to_owned(), name)).concat()
}

/// Adds the FEN of these pieces. The owner of the piece on `first_from` moves first. If there
/// is no move, `black_to_move` may say who would.
pub(super) fn add_fen(
    game: &mut Text,
    pieces: impl Iterator<Item = (char, Point)>,
    first_from: Option<Point>,
    black_to_move: bool,
) {
    let mut grid = [['1'; 9]; 10];
    for (piece, (file, rank)) in pieces {
        grid[usize::from(rank)][usize::from(file)] = piece;
    }
    let black_starts = first_from
        .map(|(file, rank)| grid[usize::from(rank)][usize::from(file)].is_lowercase())
        .or(black_to_move.then_some(true));
    let rows: Vec<String> = grid.iter().rev().map(String::from_iter).collect();
    game.is_page = first_from.is_none() && lacks_general(&rows.concat());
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
