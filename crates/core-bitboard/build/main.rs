//! Writes the lookup tables of both games as Rust source, so that nothing is computed at start-up.

mod chess;
mod geometry;
mod magic;
#[expect(dead_code, reason = "only the library hashes")]
#[path = "../src/mix.rs"]
mod mix;
mod source;
mod xiangqi;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    println!("cargo::rerun-if-changed=src/mix.rs");
    println!("cargo::rerun-if-changed=src/games/xiangqi/hashing.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(folder.join("chess_tables.rs"), chess::tables().into_text())?;
    fs::write(folder.join("xiangqi_tables.rs"), xiangqi::tables().into_text())
}
