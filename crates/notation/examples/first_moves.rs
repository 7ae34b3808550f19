//! Counts how the chess games on stdin open, and how White scores after each first move.
//!
//! ```sh
//! cargo run -p twinrook-notation --example first_moves < games.pgn.zst
//! ```

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;

use core_bitboard::{Chess, Position};
use notation::{FileError, Notated, Record};

#[derive(Default)]
struct Tally {
    games: u32,
    points: f64,
}

fn main() -> Result<(), FileError> {
    let mut tallies = BTreeMap::<String, Tally>::new();
    for text in notation::read(io::stdin())? {
        let text = text?;
        let record = match Record::<Chess>::resolve(&text, None) {
            Ok(record) => record,
            Err(fault) => {
                eprintln!("line {}: {fault}", text.line);
                continue;
            }
        };
        let points = match record.result {
            _ if record.start != Position::default() => continue,
            "1-0" => 1.0,
            "1/2-1/2" => 0.5,
            "0-1" => 0.0,
            _ => continue,
        };
        if let Some(first) = record.main_line().words(Chess::standard_style()).next() {
            let tally = tallies.entry(first).or_default();
            tally.games += 1;
            tally.points += points;
        }
    }

    let mut tallies = Vec::from_iter(tallies);
    tallies.sort_by_key(|(_, tally)| Reverse(tally.games));
    for (first, Tally { games, points }) in tallies {
        println!("1. {first:<4} {games:>7} games, {:.0}%", 100.0 * points / f64::from(games));
    }
    Ok(())
}
