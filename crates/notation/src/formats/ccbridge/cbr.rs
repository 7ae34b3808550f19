//! CBR: a header with a board of 90 bytes, then a tree of moves.

use encoding_rs::UTF_16LE;

use super::FIELDS;
use crate::Text;
use crate::formats::set_up::{self, Point};
use crate::formats::tree::Preorder;

pub(in crate::formats) const MAGIC: &[u8] = b"CCBridge Record\0";
/// From the byte for the side to move, to the board and to the tree.
const BOARD: usize = 8;
const TREE: usize = 102;

pub(in crate::formats) fn read(bytes: &[u8]) -> Text {
    // Of version 1's header, only the title is known.
    let (version, side, strings) = match bytes.get(19) {
        Some(1) => (1, 1856, &[("Title", "", 52, 128)][..]),
        Some(2) | None => (2, 2112, &FIELDS[..]),
        Some(other) => return Text::damaged(format!("CBR version {other} is not known")),
    };
    let Some((header, body)) = bytes.split_at_checked(side + TREE) else {
        return Text::damaged("the CBR header is cut short");
    };
    let mut game = Text::default();
    for &(tag, _, start, size) in strings {
        game.add_tag(tag, &string(&header[start..][..size]));
    }
    if version == 2 {
        game.result = set_up::result(header[2076]);
    }

    let mut tree = Preorder::default();
    if read_tree(body, if version == 1 { nibbles } else { index }, &mut tree).is_none() {
        game.damage = Some("the CBR moves are damaged or cut short".to_owned());
    }
    let board = header[side + BOARD..][..90].iter().zip(0..);
    let pieces = board.filter_map(|(&byte, point)| Some((piece(byte)?, index(point)?)));
    set_up::add_fen(&mut game, pieces, tree.first_from(), header[side] == 2);
    tree.write_to(&mut game);
    game
}

/// UTF-16, up to the first zero. Leftover memory follows it.
fn string(bytes: &[u8]) -> String {
    let units = bytes.chunks_exact(2).take_while(|unit| *unit != [0, 0]).count();
    UTF_16LE.decode_without_bom_handling(&bytes[..2 * units]).0.replace("\r\n", "\n")
}

/// FEN's letter, or `?` for a byte that is no piece, so that the position is refused.
fn piece(byte: u8) -> Option<char> {
    let letters = match byte >> 4 {
        1 => "?RNBAKCP",
        2 => "?rnbakcp",
        _ => "",
    };
    (byte != 0).then(|| letters.chars().nth(usize::from(byte & 15)).unwrap_or('?'))
}

/// A point as 9y + x, with y counted from Black's side.
fn index(byte: u8) -> Option<Point> {
    set_up::from_top(byte % 9, byte / 9)
}

/// A point as 16x + y.
fn nibbles(byte: u8) -> Option<Point> {
    set_up::from_top(byte >> 4, byte & 15)
}

fn read_tree(mut rest: &[u8], point: fn(u8) -> Option<Point>, tree: &mut Preorder) -> Option<()> {
    while !tree.is_complete() {
        let &[flags, _, from, to] = rest.split_off(..4)? else { return None };
        let mut comment = String::new();
        if flags & 4 != 0 {
            let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
            comment = string(rest.split_off(..length as usize)?);
        }
        // The start of a diagram may promise a move that never comes.
        let has_next = flags & 1 == 0 && !(tree.is_empty() && rest.is_empty());
        tree.push([point(from), point(to)], &comment, has_next, flags & 2 != 0);
    }
    Some(())
}
