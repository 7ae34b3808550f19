//! What XQF and DhtmlXQ share: a list of 32 pieces, and moves as pairs of points.

use crate::Text;

/// Each side's pieces, in the order in which their points are listed.
const PIECES: &str = "RNBAKABNRCCPPPPPrnbakabnrccppppp";

/// A file and a rank.
pub(super) type Point = (u8, u8);

pub(super) fn coordinates(from: Point, to: Point) -> String {
    [from, to].map(|(file, rank)| format!("{}{rank}", char::from(b'a' + file))).concat()
}

/// Adds the FEN of these pieces. The owner of the piece on `first_from` moves first.
pub(super) fn add_fen(
    game: &mut Text,
    points: impl Iterator<Item = Option<Point>>,
    first_from: Option<Point>,
) {
    let mut grid = [['1'; 9]; 10];
    for (piece, (file, rank)) in
        PIECES.chars().zip(points).filter_map(|(piece, point)| Some((piece, point?)))
    {
        grid[usize::from(rank)][usize::from(file)] = piece;
    }
    let black_starts = first_from
        .is_some_and(|(file, rank)| grid[usize::from(rank)][usize::from(file)].is_lowercase());
    let rows: Vec<String> = grid.iter().rev().map(String::from_iter).collect();
    let fen = format!("{} {}", rows.join("/"), if black_starts { 'b' } else { 'w' });
    // One that is not legal is kept as it is, to be refused with its cause.
    game.add_tag(
        "FEN",
        &fen.parse::<core_bitboard::Position<core_bitboard::Xiangqi>>()
            .map_or(fen.clone(), |position| position.fen()),
    );
}
