//! The built binaries, driven as users and clients drive them.

mod commands;
#[cfg(unix)]
mod matches;
mod perft;
mod protocols;
mod support;
