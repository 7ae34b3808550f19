//! The xiangqi engine's command line, and its board in colour.

use core_bitboard::{Coordinates, Role, Square, Xiangqi};

use super::Frontend;
use crate::view::{View, coloured};

// Numbers of the 256-colour palette.
const WOOD: u8 = 180;
const LINES: u8 = 94;
const DISC: u8 = 230;
const MARKED: u8 = 151;
const INKS: [u8; 2] = [160, 16];

const FIGURES: [[&str; 7]; 2] =
    [["兵", "相", "仕", "傌", "炮", "俥", "帥"], ["卒", "象", "士", "馬", "砲", "車", "將"]];

/// The empty board. A point takes two columns, as a character does, and the next is two further on.
const GRID: &str = "\
┌───┬───┬───┬───┬───┬───┬───┬───┐
│   │   │   │ ╲ │ ╱ │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │ ╱ │ ╲ │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │   │   │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │   │   │   │   │   │
├───┴───┴───┴───┴───┴───┴───┴───┤
│     楚  河         漢  界     │
├───┬───┬───┬───┬───┬───┬───┬───┤
│   │   │   │   │   │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │   │   │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │ ╲ │ ╱ │   │   │   │
├───┼───┼───┼───┼───┼───┼───┼───┤
│   │   │   │ ╱ │ ╲ │   │   │   │
└───┴───┴───┴───┴───┴───┴───┴───┘";

#[derive(clap::Args)]
pub struct MoveFlags {}

impl Frontend for Xiangqi {
    const ABOUT: &'static str =
        "A xiangqi engine. With no command, it speaks UCCI or UCI on stdin and stdout.";

    type MoveFlags = MoveFlags;

    fn coordinates(_flags: &MoveFlags) -> Coordinates {
        Coordinates::Standard
    }

    fn paint(view: &View<Self>) -> String {
        let wood = |text: &str| coloured(text, LINES, WOOD);
        // WXF and Chinese count the files from each player's own right.
        let mut text = format!("   {}\n", wood("  1   2   3   4   5   6   7   8   9   "));
        let mut gaps = GRID.lines().skip(1).step_by(2);
        for (row, line) in view.rows().zip(GRID.lines().step_by(2)) {
            let signs: Vec<char> = line.chars().chain("   ".chars()).collect();
            let points = row.iter().zip(signs.chunks(4)).map(|(&point, signs)| {
                paint_point(view, point, &String::from_iter(&signs[..2]))
                    + &wood(&String::from_iter(&signs[2..]))
            });
            text += &format!(" {} {}{}\n", row[0].rank(), wood("  "), points.collect::<String>());
            text.extend(gaps.next().map(|gap| format!("   {}\n", wood(&format!("  {gap}   ")))));
        }
        let letters: String = view.file_letters().map(|letter| format!("   {letter}")).collect();
        format!("{text}   {}\n  {letters}\n", wood("  9   8   7   6   5   4   3   2   1   "))
    }
}

fn paint_point(view: &View<Xiangqi>, point: Square<Xiangqi>, empty: &str) -> String {
    let ground = |usual| if view.last_move.contains(point) { MARKED } else { usual };
    match view.position.piece_at(point) {
        None => coloured(empty, LINES, ground(WOOD)),
        Some(piece) => {
            let side = piece.color.index();
            coloured(FIGURES[side][piece.role.index()], INKS[side], ground(DISC))
        }
    }
}
