//! Writing XQF of version 10, the last that is not scrambled.

use core_bitboard::{Color, Position, Xiangqi};
use encoding_rs::GB18030;

use super::{HEADER_BYTES, STRINGS};
use crate::formats::branches::{self, Node};
use crate::formats::set_up::{self, Point};
use crate::{Exported, NullMoveError, Record};

impl Record<Xiangqi> {
    /// The game as an XQF file, with its comments and variations.
    pub fn to_xqf(&self) -> Result<Exported, NullMoveError> {
        let mut bytes = vec![0; HEADER_BYTES];
        bytes[..3].copy_from_slice(b"XQ\x0a");
        bytes[16..48]
            .copy_from_slice(&set_up::points(&self.start).map(|at| at.map_or(0xff, number)));
        bytes[50] = u8::from(self.start.turn() == Color::Black);
        bytes[51] = set_up::result_number(self.result);
        // Some readers heed the pieces only if the file calls itself a middlegame or an ending.
        bytes[64] = if self.start == Position::default() { 0 } else { 2 };

        let mut shortened_tags = Vec::new();
        for (tag, start, size) in STRINGS {
            let (text, is_whole) = fitted(branches::field(self, tag), size - 1);
            bytes[start] = text.len() as u8;
            bytes[start + 1..][..text.len()].copy_from_slice(&text);
            shortened_tags.extend((!is_whole).then(|| tag.to_owned()));
        }
        write_tree(&branches::nodes(self)?, &mut bytes);
        let omitted_tags = branches::omitted_tags(self, &STRINGS.map(|(tag, ..)| tag));
        Ok(Exported { bytes, omitted_tags, shortened_tags })
    }
}

fn number((file, rank): Point) -> u8 {
    10 * file + rank
}

/// As many whole characters as fit in `size` bytes, and whether that is all of them.
fn fitted(text: &str, size: usize) -> (Vec<u8>, bool) {
    let mut bytes = Vec::new();
    for sign in text.split_inclusive(|_| true).map(|sign| GB18030.encode(sign).0) {
        if bytes.len() + sign.len() > size {
            return (bytes, false);
        }
        bytes.extend(sign.iter());
    }
    (bytes, true)
}

/// Depth first, with flags for whether a next move and an alternative follow.
fn write_tree(nodes: &[Node], bytes: &mut Vec<u8>) {
    let mut unwritten: Vec<&[usize]> = vec![&[0]];
    while let Some(siblings) = unwritten.pop() {
        let Some((&index, alternatives)) = siblings.split_first() else { continue };
        let Node { from, to, comment, children, .. } = &nodes[index];
        let flags =
            0xf0 * u8::from(!children.is_empty()) + 0x0f * u8::from(!alternatives.is_empty());
        let comment = comment.replace('\n', "\r\n");
        let comment = GB18030.encode(&comment).0;
        bytes.extend([
            number(*from) + 24,
            number(*to) + 32,
            flags,
            if index == 0 { 0xff } else { 0 },
        ]);
        bytes.extend((comment.len() as u32).to_le_bytes());
        bytes.extend(comment.iter());
        unwritten.extend([alternatives, children]);
    }
}
