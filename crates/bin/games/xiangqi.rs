//! The xiangqi engine's command line, and its board in colour.

use core_bitboard::{Coordinates, Position, RepetitionRule, Role, Square, Xiangqi};
use play::{Locale, Messages};

use super::{Frontend, NoFlags};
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

#[derive(Clone, Copy, clap::Args)]
pub struct RuleFlags {
    /// Judge repetitions by these rules [default: a file's Rules tag, or else asian]
    #[arg(long)]
    rules: Option<RuleName>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RuleName {
    Asian,
    Mainland,
}

impl Frontend for Xiangqi {
    const ABOUT: &'static str =
        "A xiangqi engine. With no command, it speaks UCCI or UCI on stdin and stdout.";

    type MoveFlags = NoFlags;

    fn coordinates(_flags: &NoFlags) -> Coordinates {
        Coordinates::Standard
    }

    type VariantFlags = NoFlags;

    fn variant(_flags: &NoFlags) -> Option<(&'static str, Position<Self>)> {
        None
    }

    type RuleFlags = RuleFlags;

    fn repetition_rule(flags: RuleFlags) -> Option<RepetitionRule> {
        flags.rules.map(|name| match name {
            RuleName::Asian => RepetitionRule::Asian,
            RuleName::Mainland => RepetitionRule::Mainland,
        })
    }

    fn paint(view: &View<Self>, messages: &Messages) -> String {
        let wood = |text: &str| coloured(text, LINES, WOOD);
        let has_coordinates = !messages.is_in_characters::<Self>();
        let numbers =
            |side| format!("   {}\n", wood(&format!("  {}", view.file_numbers(side, messages))));
        let mut text = numbers(!view.near);
        let grid = match messages.locale() {
            Locale::SimplifiedChinese => GRID.replace('漢', "汉"),
            _ => GRID.to_owned(),
        };
        let mut gaps = grid.lines().skip(1).step_by(2);
        for (row, line) in view.rows().zip(grid.lines().step_by(2)) {
            let signs: Vec<char> = line.chars().chain("   ".chars()).collect();
            let points = row.iter().zip(signs.chunks(4)).map(|(&point, signs)| {
                paint_point(view, point, &String::from_iter(&signs[..2]), messages)
                    + &wood(&String::from_iter(&signs[2..]))
            });
            let rank = if has_coordinates { row[0].rank().to_string() } else { " ".to_owned() };
            text += &format!(" {rank} {}{}\n", wood("  "), points.collect::<String>());
            text.extend(gaps.next().map(|gap| format!("   {}\n", wood(&format!("  {gap}   ")))));
        }
        text += &numbers(view.near);
        let letters: String = view.file_letters().map(|letter| format!("   {letter}")).collect();
        if has_coordinates { format!("{text}  {letters}\n") } else { text }
    }
}

fn paint_point(
    view: &View<Xiangqi>,
    point: Square<Xiangqi>,
    empty: &str,
    messages: &Messages,
) -> String {
    let ground = |usual| if view.last_move.contains(point) { MARKED } else { usual };
    let Some(piece) = view.position.piece_at(point) else {
        return coloured(empty, LINES, ground(WOOD));
    };
    let side = piece.color.index();
    let figure = match messages.is_in_characters::<Xiangqi>() {
        true => &messages.piece(piece),
        false => FIGURES[side][piece.role.index()],
    };
    coloured(figure, INKS[side], ground(DISC))
}
