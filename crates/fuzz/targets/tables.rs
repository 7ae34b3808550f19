//! Xiangqi endgame tables.

use core_bitboard::Position;
use egtb::Tables;

use super::{Scratch, Target, sealed};

/// A table of one block.
const SAMPLE: &[u8] = include_bytes!("../../egtb/tests/samples/KPvK.twtb");

/// The header and the ending's name.
const NAMED_BYTES: usize = 40;

/// The input is tried as a file, and as the list of values and the block of one.
pub(super) const ENDGAME_TABLE: Target = Target {
    name: "endgame-table",
    run: |input| table(input) | split(input).is_some_and(|parts| table(&assembled(parts))),
    seeds: || {
        let (values, rest) = split(&SAMPLE[NAMED_BYTES..]).expect("the sample is whole");
        let block = &rest[12..];
        vec![SAMPLE.to_vec(), [values, block].concat()]
    },
};

/// The list of values, and what follows it.
fn split(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    bytes.split_at_checked(2 + 5 * usize::from(u16::from_le_bytes(*bytes.first_chunk()?)))
}

fn assembled((values, block): (&[u8], &[u8])) -> Vec<u8> {
    let record = [block.len() as u32, crc32fast::hash(block)].map(u32::to_le_bytes);
    let head = [&SAMPLE[..NAMED_BYTES], values, record.as_flattened()].concat();
    [&sealed(&head), block].concat()
}

fn table(file: &[u8]) -> bool {
    let scratch = Scratch::new("KPvK.twtb", file);
    let (tables, _) = Tables::open([scratch.folder.path()]);
    let fens = ["9/9/4k4/9/9/9/8P/9/9/5K3 w", "3k5/9/9/9/9/9/9/4p4/4K4/9 w"];
    let answers = fens.map(|fen| {
        tables.probe_moves(&Position::from_fen(fen).expect("the position is legal")).is_some()
    });
    let is_sound = tables.take_errors().is_empty();
    assert_eq!(answers, [is_sound; 2]);
    is_sound
}
