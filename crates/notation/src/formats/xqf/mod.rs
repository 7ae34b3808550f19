//! XQF, the binary format of XQStudio: a header, and a tree of moves that is scrambled from version 11.

mod write;

use super::set_up::{self, Point};
use super::tree::Preorder;
use crate::{Encoding, Text};

pub(super) const HEADER_BYTES: usize = 1024;
/// The header's strings: where each field starts, and its size, which includes a length byte.
const STRINGS: [(&str, usize, usize); 11] = [
    ("Title", 80, 64),
    ("Event", 208, 64),
    ("Date", 272, 16),
    ("Site", 288, 16),
    ("Red", 304, 16),
    ("Black", 320, 16),
    ("TimeRule", 336, 64),
    ("RedTime", 400, 16),
    ("BlackTime", 416, 16),
    ("Annotator", 464, 16),
    ("Author", 480, 16),
];
/// The format scrambles its moves with these bytes.
const STREAM_KEY: &[u8; 32] = b"[(C) Copyright Mr. Dong Shiwei.]";

pub(super) fn is_xqf(start: &[u8]) -> bool {
    matches!(start, [b'X', b'Q', version, ..] if *version < b' ') && start.contains(&0)
}

/// What is added to each kind of number. All are zero before version 11.
#[derive(Default)]
struct Keys {
    piece: u8,
    from: u8,
    to: u8,
    comment: u32,
    stream: [u8; 4],
}

impl Keys {
    fn new(header: &[u8]) -> Self {
        let factor = |byte: u8| byte.wrapping_mul(byte).wrapping_mul(54).wrapping_add(221);
        let piece = factor(header[13]).wrapping_mul(header[13]);
        let from = factor(header[14]).wrapping_mul(piece);
        Self {
            piece,
            from,
            to: factor(header[15]).wrapping_mul(from),
            comment: u32::from(u16::from_be_bytes([header[12], header[13]])) % 32_000 + 767,
            stream: std::array::from_fn(|index| header[8 + index] | header[12 + index] & header[3]),
        }
    }
}

fn point(number: u8) -> Option<Point> {
    (number < 90).then_some((number / 10, number % 10))
}

/// Text that was cut to fit may end in half a character. Much of it was copied from web pages.
fn decode(bytes: &[u8], encoding: Encoding) -> String {
    let text = encoding.0.decode_without_bom_handling(bytes).0.replace('\0', "");
    text.trim_end_matches('\u{fffd}').replace("\r\n", "\n").replace("&nbsp;", " ")
}

/// Real length bytes often exceed the field, or the text.
fn string(field: &[u8], encoding: Encoding) -> String {
    let text = field[1..].iter().take(field[0].into()).take_while(|&&byte| byte != 0);
    decode(&field[1..=text.count()], encoding)
}

/// One loop over the index modulo 32 and modulo 4 would be shorter, but rustc 1.95 miscompiles it.
fn unscramble(body: &[u8], keys: &Keys) -> Vec<u8> {
    let mut mask = *STREAM_KEY;
    for group in mask.as_chunks_mut().0 {
        *group = (u32::from_le_bytes(*group) & u32::from_le_bytes(keys.stream)).to_le_bytes();
    }
    let blocks = body.chunks(mask.len());
    blocks
        .flat_map(|block| block.iter().zip(mask).map(|(byte, key)| byte.wrapping_sub(key)))
        .collect()
}

pub(super) fn read(bytes: &[u8], encoding: Option<Encoding>) -> Text {
    let encoding = encoding.unwrap_or(Encoding(encoding_rs::GB18030));
    let mut game = Text::default();
    let Some((header, body)) = bytes.split_at_checked(HEADER_BYTES) else {
        return Text::damaged("the XQF header is cut short");
    };
    let version = header[2];
    let keys = if version > 10 { Keys::new(header) } else { Keys::default() };
    for (name, start, size) in STRINGS {
        game.add_tag(name, &string(&header[start..][..size], encoding));
    }
    game.result = set_up::result(header[51]);

    let mut tree = Preorder::default();
    if read_tree(&unscramble(body, &keys), &keys, version, encoding, &mut tree).is_none() {
        game.damage = Some("the XQF moves are damaged or cut short".to_owned());
    }
    let mut points: Vec<u8> = header[16..48].to_vec();
    if version >= 12 {
        points.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    let pieces = set_up::pieces(points.into_iter().map(|at| point(at.wrapping_sub(keys.piece))));
    set_up::add_fen(&mut game, pieces, tree.first_from(), header[50] == 1);
    tree.write_to(&mut game);
    game
}

fn read_tree(
    mut rest: &[u8],
    keys: &Keys,
    version: u8,
    encoding: Encoding,
    tree: &mut Preorder,
) -> Option<()> {
    while !tree.is_complete() {
        let &[from, to, flags, _] = rest.split_off(..4)? else { return None };
        let [has_next, has_alternative, has_comment] = match version {
            ..=10 => [flags & 0xf0 != 0, flags & 0x0f != 0, true],
            _ => [0x80, 0x40, 0x20].map(|bit| flags & bit != 0),
        };
        let mut comment = String::new();
        if has_comment {
            let length = u32::from_le_bytes(rest.split_off(..4)?.try_into().ok()?);
            comment =
                decode(rest.split_off(..length.checked_sub(keys.comment)? as usize)?, encoding);
        }
        let from = point(from.wrapping_sub(24).wrapping_sub(keys.from));
        let to = point(to.wrapping_sub(32).wrapping_sub(keys.to));
        // The start of a diagram may promise a move that never comes.
        let has_next = has_next && !(tree.is_empty() && rest.is_empty());
        tree.push([from, to], &comment, has_next, has_alternative);
    }
    Some(())
}
