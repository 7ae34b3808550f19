//! The built binaries, driven as users and clients drive them.

mod analysis;
mod commands;
#[cfg(target_os = "linux")]
mod faults;
mod game_files;
mod languages;
#[cfg(unix)]
mod matches;
mod opponent;
mod perft;
mod play;
mod protocols;
mod rule_sets;
mod support;
mod tables;
mod training;
mod web;
