//! A xiangqi record as a tree, for writing the formats that hold one.

use core_bitboard::{Square, Xiangqi};

use super::set_up::Point;
use super::words;
use crate::{Item, Record};

/// The tags that only describe a PGN, or that these formats hold in other ways.
const IMPLIED_TAGS: [&str; 7] = ["Game", "Format", "Variant", "SetUp", "FEN", "Result", "PlyCount"];

/// A game in a format that cannot hold all that PGN can.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Exported {
    /// The file's contents.
    pub bytes: Vec<u8>,
    /// The tags that it has no field for.
    pub omitted_tags: Vec<String>,
    /// The tags whose values were cut to fit their fields.
    pub shortened_tags: Vec<String>,
}

/// A game has a null move, which only PGN can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it has a null move, which only PGN can hold")]
#[non_exhaustive]
pub struct NullMoveError;

/// The start, which is node 0, or a move. A node's first child continues its line.
#[derive(Default)]
pub(super) struct Node {
    pub(super) from: Point,
    pub(super) to: Point,
    /// Glyphs stand in it as their signs.
    pub(super) comment: String,
    pub(super) children: Vec<usize>,
    parent: usize,
}

pub(super) fn point(square: Square<Xiangqi>) -> Point {
    (square.file() as u8, square.rank() as u8)
}

pub(super) fn nodes(record: &Record<Xiangqi>) -> Result<Vec<Node>, NullMoveError> {
    let (mut nodes, mut here, mut suspended) = (vec![Node::default()], 0, Vec::new());
    // What precedes a variation's first move goes to that move.
    let mut preface: Option<String> = None;
    for item in &record.items {
        let note = match item {
            Item::Comment(comment) => comment.clone(),
            Item::Glyph(glyph) => words::glyph_sign(*glyph),
            Item::Move(mv) => {
                let (mv, child) = (mv.ok_or(NullMoveError)?, nodes.len());
                let (from, to) = (point(mv.from()), point(mv.to()));
                nodes[here].children.push(child);
                nodes.push(Node { from, to, parent: here, ..Node::default() });
                here = child;
                preface.take().unwrap_or_default()
            }
            Item::Open => {
                suspended.push(here);
                (here, preface) = (nodes[here].parent, Some(String::new()));
                continue;
            }
            Item::Close => {
                here = suspended.pop().unwrap_or(here);
                preface.take().unwrap_or_default()
            }
        };
        let comment = preface.as_mut().unwrap_or(&mut nodes[here].comment);
        let gap = if comment.is_empty() || note.is_empty() { "" } else { "\n" };
        comment.extend([gap, &note]);
    }
    Ok(nodes)
}

/// The value for a field. The first player may be called White.
pub(super) fn field<'a>(record: &'a Record<Xiangqi>, tag: &str) -> &'a str {
    let value = record.tag(tag).or_else(|| record.tag("White").filter(|_| tag == "Red"));
    value.filter(|value| is_known(value)).unwrap_or_default()
}

/// The tags that say something, and that a format with these fields leaves out.
pub(super) fn omitted_tags(record: &Record<Xiangqi>, fields: &[&str]) -> Vec<String> {
    let is_kept = |name: &str, value: &str| {
        let name = if name.eq_ignore_ascii_case("White") { "Red" } else { name };
        let is_among = |tags: &[&str]| tags.iter().any(|tag| tag.eq_ignore_ascii_case(name));
        !is_known(value)
            || is_among(&IMPLIED_TAGS)
            || is_among(fields) && field(record, name) == value
    };
    let omitted = record.tags.iter().filter(|(name, value)| !is_kept(name, value));
    omitted.map(|(name, _)| name.clone()).collect()
}

/// PGN writes an unknown value as `?`, or as `????.??.??`.
fn is_known(value: &str) -> bool {
    value.contains(|sign| !"?. ".contains(sign))
}
