//! XQF, the binary format of XQStudio: a header, and a tree of moves that is scrambled from version 11.

use super::set_up::{self, Point};
use super::tree::Tree;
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
        return Text { damage: Some("the XQF header is cut short".to_owned()), ..game };
    };
    let version = header[2];
    let keys = if version > 10 { Keys::new(header) } else { Keys::default() };
    for (name, start, size) in STRINGS {
        game.add_tag(name, &string(&header[start..][..size], encoding));
    }
    game.result = ["*", "1-0", "0-1", "1/2-1/2"].get(usize::from(header[51])).copied();

    let body = unscramble(body, &keys);
    let mut moves = Moves {
        rest: &body,
        keys: &keys,
        is_old: version <= 10,
        encoding,
        tree: Tree::default(),
        first_from: None,
    };
    game.damage =
        moves.read_tree().is_none().then(|| "the XQF moves are damaged or cut short".to_owned());

    let mut pieces: Vec<u8> = header[16..48].to_vec();
    if version >= 12 {
        pieces.rotate_right((usize::from(keys.piece) + 1) % 32);
    }
    set_up::add_fen(
        &mut game,
        pieces.into_iter().map(|piece| point(piece.wrapping_sub(keys.piece))),
        moves.first_from,
        header[50] == 1,
    );
    moves.tree.write_to(&mut game);
    game
}

struct Moves<'a> {
    rest: &'a [u8],
    keys: &'a Keys,
    is_old: bool,
    encoding: Encoding,
    tree: Tree,
    first_from: Option<Point>,
}

impl<'a> Moves<'a> {
    /// The records come depth first, after a dummy for the start.
    fn read_tree(&mut self) -> Option<()> {
        let mut parents_awaiting = vec![None];
        while let Some(parent) = parents_awaiting.pop() {
            let &[from, to, flags, _] = self.take(4)? else { return None };
            let node = match parent {
                None => Tree::ROOT,
                Some(parent) => {
                    let from = point(from.wrapping_sub(24).wrapping_sub(self.keys.from));
                    let to = point(to.wrapping_sub(32).wrapping_sub(self.keys.to));
                    self.first_from = self.first_from.or(from);
                    self.tree.add(parent, set_up::coordinates(from, to))
                }
            };
            let [has_next, has_alternative, has_comment] =
                if self.is_old { [0xf0, 0x0f, 0] } else { [0x80, 0x40, 0x20] }
                    .map(|bits| flags & bits != 0);
            if has_comment || self.is_old {
                let length = u32::from_le_bytes(self.take(4)?.try_into().ok()?)
                    .checked_sub(self.keys.comment)?;
                let comment = self.take(length as usize)?;
                self.tree.comment(node, &decode(comment, self.encoding));
            }
            parents_awaiting.extend((has_alternative && parent.is_some()).then_some(parent));
            // The start of a diagram may promise a move that never comes.
            let has_next = has_next && !(parent.is_none() && self.rest.is_empty());
            parents_awaiting.extend(has_next.then_some(Some(node)));
        }
        Some(())
    }

    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.rest.split_off(..count)
    }
}
