//! The command lines of Twinrook's binaries. For a library, see `twinrook-core-bitboard`.

mod commands;
mod engine;
mod games;
mod lab;
mod launch;
mod progress;
mod view;

#[doc(hidden)]
pub use {engine::engine_main, lab::lab_main};
