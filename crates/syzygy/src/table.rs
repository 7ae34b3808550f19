//! One file: the results, or the distances, of one set of pieces.

use std::path::Path;

use core_bitboard::Color;
use core_bitboard::chess::Role;
use memmap2::Mmap;

use crate::bytes::{self, Cursor, u16_at};
use crate::geometry::file;
use crate::indexing::Indexing;
use crate::material::{Code, Material};
use crate::stream::{Section, Stream};
use crate::{MOST_PIECES, Position, Wdl};

// The flags of a stream of distances.
const FOR_SECOND_SIDE: u8 = 1;
const IS_MAPPED: u8 = 2;
const WINS_IN_PLIES: u8 = 4;
const LOSSES_IN_PLIES: u8 = 8;
const HAS_WIDE_MAPS: u8 = 16;

/// Every file ends in one, after padding to 64 bytes.
const CHECKSUM_BYTES: usize = 16;
const DAMAGED: &str = "it is cut short or damaged";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    /// Win, draw or loss.
    Wdl,
    /// The distance to the next capture, pawn move or mate.
    Dtz,
}

/// The positions with one side to move, and the leading pawn on one file.
struct Part {
    indexing: Indexing,
    flags: u8,
    stream: Stream,
    /// Where the lists of distances start: for wins, losses, cursed wins and blessed losses.
    maps_at: [usize; 4],
}

pub(crate) struct Table {
    file: Mmap,
    material: Material,
    /// By the leading pawn's file, and then by the side to move if both are stored.
    parts: Vec<Part>,
    sides: usize,
}

impl Table {
    /// Catches nearly every download that broke off, without reading from the file.
    pub(crate) fn check_length(bytes: u64) -> Result<(), String> {
        if bytes % 64 == CHECKSUM_BYTES as u64 { Ok(()) } else { Err(DAMAGED.to_owned()) }
    }

    pub(crate) fn open(path: &Path, material: Material, kind: Kind) -> Result<Self, String> {
        let file = bytes::map(path).map_err(|error| error.to_string())?;
        let magic = [[0x71, 0xe8, 0x23, 0x5d], [0xd7, 0x66, 0x0c, 0xa5]][kind as usize];
        if !file.starts_with(&magic) {
            return Err("it is not a Syzygy table".to_owned());
        }
        let sides = 1 + usize::from(kind == Kind::Wdl && !material.is_symmetric());
        let parts = read_parts(&file, material, kind, sides).ok_or(DAMAGED)?;
        Ok(Self { file, material, parts, sides })
    }

    /// The stored result, which need not be right where a capture does at least as well.
    pub(crate) fn result(&self, position: &Position) -> Option<Wdl> {
        let (part, _, index) = self.look_up(position)?;
        let results = [Wdl::Loss, Wdl::BlessedLoss, Wdl::Draw, Wdl::CursedWin, Wdl::Win];
        results.get(part.stream.value(&self.file, index)?).copied()
    }

    /// The stored plies for a position with this result, or `Some(None)` if the table has only the
    /// other side to move.
    pub(crate) fn distance(&self, position: &Position, result: Wdl) -> Option<Option<i32>> {
        let (part, side, index) = self.look_up(position)?;
        let serves_both = self.material.is_symmetric() && self.material.sides_with_pawns() == 0;
        if usize::from(part.flags & FOR_SECOND_SIDE) != side && !serves_both {
            return Some(None);
        }
        let (map, in_plies) = match result {
            Wdl::Win | Wdl::Draw => (0, WINS_IN_PLIES),
            Wdl::Loss => (1, LOSSES_IN_PLIES),
            Wdl::CursedWin => (2, 0),
            Wdl::BlessedLoss => (3, 0),
        };
        let value = part.stream.value(&self.file, index)?;
        let value = match part.flags {
            flags if flags & IS_MAPPED == 0 => value,
            flags if flags & HAS_WIDE_MAPS != 0 => {
                u16_at(&self.file, part.maps_at[map] + 2 * value)?
            }
            _ => usize::from(*self.file.get(part.maps_at[map] + value)?),
        };
        Some(Some(1 + value as i32 * if part.flags & in_plies == 0 { 2 } else { 1 }))
    }

    /// A position's part, the table's side that is to move, and its index.
    fn look_up(&self, position: &Position) -> Option<(&Part, usize, u64)> {
        // A table has the stronger side as White, and with equal material the side to move.
        let swaps = match self.material.is_symmetric() {
            true => position.turn() == Color::Black,
            false => Material::of(position) != self.material,
        };
        let as_stored = |color: Color| if swaps { !color } else { color };
        let squares_of = |code: Code| {
            let pieces = position.side(as_stored(code.color())) & position.all(code.role()?);
            Some(
                pieces
                    .into_iter()
                    .map(move |square| square.index() as u8 ^ if swaps { 56 } else { 0 }),
            )
        };

        let leader = self.parts[0].indexing.pieces[0];
        let pawn_file = match leader.role()? {
            Role::Pawn => {
                squares_of(leader)?.map(|square| file(square).min(7 - file(square))).min()?
            }
            _ => 0,
        };
        let side = as_stored(position.turn()).index();
        let part = &self.parts[usize::from(pawn_file) * self.sides + side % self.sides];
        let (pieces, mut squares) = (&part.indexing.pieces, [0; MOST_PIECES]);
        for (place, &code) in pieces.iter().enumerate() {
            let like_before = pieces[..place].iter().filter(|&&other| other == code).count();
            squares[place] = squares_of(code)?.nth(like_before)?;
        }
        Some((part, side, part.indexing.index(&mut squares[..pieces.len()])?))
    }
}

fn read_parts(bytes: &[u8], material: Material, kind: Kind, sides: usize) -> Option<Vec<Part>> {
    // The byte after the magic word only repeats what the name says.
    let mut file = Cursor { bytes, at: 5 };
    let indexings = read_indexings(&mut file, material, sides)?;
    file.align(2);
    let describe = |indexing: Indexing| {
        let (flags, stream) = Stream::describe(&mut file, indexing.size)?;
        Some(Part { indexing, flags, stream, maps_at: [0; 4] })
    };
    let mut parts: Vec<Part> = indexings.into_iter().map(describe).collect::<Option<_>>()?;
    for part in parts.iter_mut().filter(|part| kind == Kind::Dtz && part.flags & IS_MAPPED != 0) {
        let width = if part.flags & HAS_WIDE_MAPS == 0 { 1 } else { 2 };
        file.align(width);
        for start in &mut part.maps_at {
            let entries = if width == 1 { file.u8()?.into() } else { file.u16()? };
            *start = file.skip(width * entries)?;
        }
    }
    file.align(2);
    for section in [Section::SparseIndex, Section::BlockLengths, Section::Blocks] {
        parts.iter_mut().try_for_each(|part| part.stream.locate(section, &mut file))?;
    }
    file.align(64);
    file.skip(CHECKSUM_BYTES).map(|_| parts)
}

/// Each byte holds a number for each side to move, in its low and its high half.
fn read_indexings(file: &mut Cursor, material: Material, sides: usize) -> Option<Vec<Indexing>> {
    let (mut indexings, placed_groups) = (Vec::new(), material.sides_with_pawns().max(1));
    for pawn_file in 0..if material.sides_with_pawns() > 0 { 4 } else { 1 } {
        let start = file.skip(placed_groups + material.pieces())?;
        for side in 0..sides {
            let numbers = file.bytes[start..file.at].iter().map(|byte| byte >> (4 * side) & 0xf);
            let numbers: Vec<u8> = numbers.collect();
            let pieces = numbers[placed_groups..].iter().copied().map(Code).collect();
            indexings.push(Indexing::new(material, pieces, [numbers[0], numbers[1]], pawn_file)?);
        }
    }
    Some(indexings)
}
