//! Prints the review of each game in a chess file: `cargo run --example review -- games.pgn`.

use std::error::Error;
use std::fs::File;

use analysis::{Locale, Messages, Review};
use core_bitboard::Chess;
use notation::{Notated, Record};
use search::{Limits, Searcher};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name a game file")?;
    let (mut searcher, messages) = (Searcher::new(16)?, Messages::new(Locale::English));
    for text in notation::read(File::open(path)?)? {
        let record = Record::<Chess>::resolve(&text?, None)?;
        let review = Review::new(record, &Limits::nodes(50_000), &mut searcher);
        println!("{}", review.to_text(Chess::readable_style(), &messages));
    }
    Ok(())
}
