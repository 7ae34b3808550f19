//! Tables that are written here by hand. `tests/external/check_tables.py` probes real ones.

use std::fs;

use core_bitboard::{Chess, Game};
use syzygy::{Tables, Wdl};

/// A table for king and queen against king, in which the queen's side always wins. With the other
/// side to move, the first half of the positions are coded as a loss and the rest as a draw.
fn table() -> Vec<u8> {
    let mut bytes = vec![0x71, 0xe8, 0x23, 0x5d, 0x31, 0x00, 0x66, 0x55, 0xee, 0];
    bytes.extend([0x80, 4]);
    // Blocks of 4096 bytes, a sparse index entry for 32768 values, one block, two codes of one bit.
    bytes.extend([0, 12, 15, 0, 1, 0, 0, 0, 1, 1, 0, 0, 2, 0]);
    bytes.extend([0, 0xf0, 0xff, 2, 0xf0, 0xff]);
    bytes.extend([0, 0, 0, 0, 0x00, 0x40, 0xff, 0x7f]);
    bytes.resize(64, 0);
    bytes.extend([[0x00; 2048], [0xff; 2048]].concat());
    bytes.extend([0; 16]);
    bytes
}

fn open(bytes: &[u8]) -> (Tables, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("KQvK.rtbw"), bytes).unwrap();
    let (tables, mut errors) = Tables::open([folder.path()]);
    results(&tables);
    errors.extend(tables.take_errors());
    (tables, errors.iter().map(ToString::to_string).collect())
}

fn results(tables: &Tables) -> [Option<Wdl>; 5] {
    [
        "4k3/8/8/8/8/8/8/QK6 w",
        "4k3/8/8/8/8/8/8/QK6 b",
        "qk6/8/8/8/8/8/8/4K3 w",
        "4k3/8/8/8/3K4/8/8/Q7 b",
        "4k3/4Q3/8/8/8/8/8/1K6 b",
    ]
    .map(|fen| tables.wdl(&fen.parse().unwrap()))
}

#[test]
fn a_table_serves_both_colours_and_captures_overrule_it() {
    let (tables, errors) = open(&table());
    assert_eq!((tables.files(), tables.most_pieces(), errors), (1, 3, vec![]));
    assert_eq!(results(&tables), [Wdl::Win, Wdl::Loss, Wdl::Loss, Wdl::Draw, Wdl::Draw].map(Some));
    assert_eq!(tables.wdl(&"4k3/8/8/8/8/8/8/RK6 w".parse().unwrap()), None);
}

#[test]
fn the_root_keeps_the_move_that_saves_the_game() {
    let game = Game::<Chess>::new("4k3/4Q3/8/8/8/8/8/1K6 b".parse().unwrap());
    let (result, moves) =
        open(&table()).0.best_moves(&game, &game.position().legal_moves()).unwrap();
    assert_eq!((result, format!("{moves:?}")), (Wdl::Draw, "[e8e7]".to_owned()));
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    let bytes = table();
    for length in (0..100).chain([1040, bytes.len() - 64, bytes.len() - 1]) {
        let (tables, errors) = open(&bytes[..length]);
        assert_eq!(results(&tables), [None; 5]);
        assert!(errors[0].ends_with("it is cut short or damaged"), "{length}: {errors:?}");
    }
}

#[test]
fn a_damaged_header_is_refused_or_probed_without_a_crash() {
    let mut refused = 0;
    for (index, bit) in (4..40).flat_map(|index| (0..8).map(move |bit| (index, bit))) {
        let mut bytes = table();
        bytes[index] ^= 1 << bit;
        let (tables, errors) = open(&bytes);
        assert!(errors.is_empty() || results(&tables) == [None; 5]);
        results(&tables);
        refused += errors.len();
    }
    assert!(refused > 100, "{refused}");
}

#[test]
fn a_file_is_opened_by_its_first_probe_and_reported_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("KQvK.rtbw"), [0; 80]).unwrap();
    let (tables, errors) = Tables::open([folder.path()]);
    assert!(errors.is_empty() && tables.take_errors().is_empty());
    assert_eq!(results(&tables), [None; 5]);
    let errors = tables.take_errors();
    assert!(errors.len() == 1 && errors[0].to_string().ends_with("it is not a Syzygy table"));
}
