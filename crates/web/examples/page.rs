//! Serves the page from its source folder, so that a change to it needs only a reload.
//!
//! `cargo run -p twinrook-web --example page -- chess` prints the address. With a game file after the
//! game's name, it prints a quick report of that instead.

use std::error::Error;
use std::fs::File;

use analysis::{Locale, Review};
use core_bitboard::{Chess, Xiangqi};
use notation::Record;
use play::Teachable;
use search::{Limits, Searcher};
use web::{Launch, Page, Report, Server, Service};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    match arguments.next().as_deref() {
        Some("chess") => run::<Chess>(arguments.next()),
        Some("xiangqi") => run::<Xiangqi>(arguments.next()),
        _ => Err("usage: page chess|xiangqi [FILE]".into()),
    }
}

fn run<G: Teachable>(file: Option<String>) -> Result<(), Box<dyn Error>> {
    let page = Page::in_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/page"));
    let Some(file) = file else {
        let mut launch = Launch::default();
        launch.page = page;
        let server = Server::bind(0, launch, || Service::<G>::new(None))?;
        println!("{}", server.address());
        match server.run()? {}
    };
    let (mut report, mut searcher) = (Report::new(page, Locale::English), Searcher::new(1)?);
    print!("{}", report.head::<G>());
    for text in notation::read(File::open(file)?)? {
        let record = Record::<G>::resolve(&text?, None)?;
        let style = record.familiar_style;
        print!("{}", report.game(&Review::new(record, &Limits::nodes(2000), &mut searcher), style));
    }
    print!("{}", report.tail());
    Ok(())
}
