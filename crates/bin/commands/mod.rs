//! The subcommands, one module each, and the flags that they share.

pub(crate) mod analyse;
pub(crate) mod bench;
pub(crate) mod completions;
pub(crate) mod convert;
mod effort;
mod game_files;
pub(crate) mod genfens;
pub(crate) mod lab;
pub(crate) mod perft;
pub(crate) mod play;
mod position;
pub(crate) mod show;
pub(crate) mod solve;
mod style;
mod threads;
mod web;
