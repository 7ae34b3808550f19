//! The subcommands, one module each.

pub(crate) mod bench;
pub(crate) mod genfens;
pub(crate) mod lab;
pub(crate) mod perft;
mod position;
pub(crate) mod show;
mod threads;
