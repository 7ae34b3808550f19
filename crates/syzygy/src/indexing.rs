//! From the squares of the pieces to a position's place in a table.
//!
//! The pieces form groups: first the leaders, which fix the board's orientation, then each run of
//! like pieces. A group's placement is one digit of the index, in an order that the file gives.

use std::ops::Range;

use core_bitboard::chess::Role;

use crate::geometry::{self, choose, file, is_on_diagonal, pawn_number, rank};
use crate::material::{Code, Material};

struct Group {
    pieces: Range<usize>,
    /// What one step of this group's digit adds to the index.
    stride: u64,
}

pub(crate) struct Indexing {
    /// The pieces, in the order in which their squares must be given.
    pub(crate) pieces: Vec<Code>,
    groups: Vec<Group>,
    /// The number of places.
    pub(crate) size: u64,
}

impl Indexing {
    /// `digits` says which digit the leaders are, and which the other side's pawns. `pawn_file` is
    /// that of the leading pawn, since each file has a table of its own.
    pub(crate) fn new(
        material: Material,
        pieces: Vec<Code>,
        digits: [u8; 2],
        pawn_file: u8,
    ) -> Option<Self> {
        let pawn_groups = material.sides_with_pawns();
        let mut groups = group(material, &pieces);
        let is_pawn = |group: &&Group| pieces[group.pieces.start].role() == Some(Role::Pawn);
        if Material::from_codes(&pieces)? != material
            || groups.iter().take_while(is_pawn).count() != pawn_groups
            || groups.iter().filter(is_pawn).count() != pawn_groups
        {
            return None;
        }

        let placed_by_file = pawn_groups.max(1);
        let (mut others, mut size) = (placed_by_file..groups.len(), 1_u64);
        for digit in 0..groups.len() as u8 {
            let number = digits[..placed_by_file]
                .iter()
                .position(|&own| own == digit)
                .or_else(|| others.next())?;
            let (earlier, count) =
                (groups[number].pieces.start as u64, groups[number].pieces.len());
            let placements = match number {
                0 if pawn_groups > 0 => geometry::pawn_placements(count, pawn_file, 7),
                0 if count == 3 => geometry::TRIPLES,
                0 => geometry::KING_PAIRS,
                _ if number < pawn_groups => choose(48 - earlier, count),
                _ => choose(64 - earlier, count),
            };
            groups[number].stride = size;
            size = size.checked_mul(placements)?;
        }
        Some(Self { pieces, groups, size })
    }

    /// The place of the position that has `pieces` on `squares`.
    pub(crate) fn index(&self, squares: &mut [u8]) -> Option<u64> {
        let is_pawn = |group: &Group| self.pieces[group.pieces.start].role() == Some(Role::Pawn);
        let leaders = &self.groups[0];
        let count = leaders.pieces.len();
        let digit = if is_pawn(leaders) {
            lead_by_pawns(squares, count)
        } else {
            lead_by_pieces(squares, count)?
        };
        let mut index = digit * leaders.stride;
        for group in &self.groups[1..] {
            let (earlier, own) = squares[..group.pieces.end].split_at_mut(group.pieces.start);
            own.sort_unstable();
            for (chosen, &square) in (1..).zip(&*own) {
                let taken = earlier.iter().filter(|&&other| other < square).count() as u64;
                let free_below = u64::from(square) - taken - 8 * u64::from(is_pawn(group));
                index += choose(free_below, chosen) * group.stride;
            }
        }
        Some(index)
    }
}

fn group(material: Material, pieces: &[Code]) -> Vec<Group> {
    let leaders = match material.sides_with_pawns() {
        0 => 2 + usize::from(material.has_unique_piece()),
        _ => 1,
    };
    let mut groups: Vec<Group> = Vec::new();
    for index in 0..pieces.len() {
        match groups.last_mut() {
            Some(last) if index < leaders || pieces[index] == pieces[index - 1] => {
                last.pieces.end += 1
            }
            _ => groups.push(Group { pieces: index..index + 1, stride: 0 }),
        }
    }
    groups
}

/// Mirrors the board so that the leading pawn is on the left, and numbers the first `count` pawns.
fn lead_by_pawns(squares: &mut [u8], count: usize) -> u64 {
    squares[..count].sort_unstable_by_key(|&square| std::cmp::Reverse(pawn_number(square)));
    reflect_if(file(squares[0]) > 3, squares, |square| square ^ 7);
    squares[1..count].sort_unstable_by_key(|&square| pawn_number(square));
    let followers = (1..count).map(|place| choose(pawn_number(squares[place]), place));
    geometry::pawn_placements(count, file(squares[0]), rank(squares[0])) + followers.sum::<u64>()
}

/// Turns the board so that the first piece is in the triangle, and numbers the first `count`.
fn lead_by_pieces(squares: &mut [u8], count: usize) -> Option<u64> {
    reflect_if(file(squares[0]) > 3, squares, |square| square ^ 7);
    reflect_if(rank(squares[0]) > 3, squares, |square| square ^ 56);
    let first_off = squares[..count].iter().find(|&&square| !is_on_diagonal(square));
    let is_above = first_off.is_some_and(|&square| rank(square) > file(square));
    reflect_if(is_above, squares, |square| 8 * file(square) + rank(square));
    match squares[..count] {
        [first, second] => geometry::king_pair(first, second),
        [first, second, third] => geometry::triple([first, second, third]),
        _ => None,
    }
}

fn reflect_if(condition: bool, squares: &mut [u8], image: impl Fn(u8) -> u8) {
    if condition {
        squares.iter_mut().for_each(|square| *square = image(*square));
    }
}
