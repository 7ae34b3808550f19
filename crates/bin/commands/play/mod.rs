//! `play`: a game against the engine in the terminal.

mod keeper;
mod lesson;
mod messages;
mod opponent;
mod requests;
mod sitting;
mod table;
mod typing;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::{env, process};

use anyhow::{Context, Result};
use core_bitboard::{Color, Game};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use search::Skill;

use self::keeper::Keeper;
use self::messages::Messages;
use self::opponent::Opponent;
use self::sitting::Sitting;
use self::table::Table;
use super::effort::TablesFlag;
use super::game_files::Reader;
use super::position;
use super::style::StyleFlags;
use crate::games::Frontend;
use crate::launch::{INTERRUPTED, one_line};

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// How well the engine plays, from 0 to 20
    #[arg(long, value_name = "N", default_value_t = 2)]
    #[arg(value_parser = clap::value_parser!(u32).range(..=i64::from(Skill::FULL)))]
    level: u32,

    /// Your side. White and red both move first
    #[arg(long, alias = "colour", default_value = "random")]
    color: Side,

    /// Start from this position
    #[arg(long)]
    fen: Option<String>,

    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["fen", "color"])]
    load: Option<PathBuf>,

    #[command(flatten)]
    tables: TablesFlag,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Side {
    White,
    Red,
    Black,
    Random,
}

pub(crate) fn run<G: Frontend>(arguments: &Arguments<G>) -> Result<()> {
    let style = arguments.style.or(G::readable_style());
    let sitting = match &arguments.load {
        Some(path) => requests::read(
            arguments.reader,
            path,
            arguments.style.input_language().unwrap_or_default(),
        )?,
        None => new_sitting(arguments)?,
    };
    let tables = arguments.tables.open()?;
    let mut keeper = Keeper::new(format!("twinrook-{}", G::NAME));
    keeper.begin(arguments.load.clone().map(|path| (path, sitting.to_pgn())));
    let mut table = Table {
        sitting,
        opponent: Opponent::new(arguments.level, tables.0.clone())?,
        keeper: Arc::new(Mutex::new(keeper)),
        messages: Arc::new(Messages::new(style.language())),
        style,
        reader: arguments.reader,
        is_flipped: false,
        has_colour: has_colour(),
    };
    rescue_on_signal(Arc::clone(&table.keeper), Arc::clone(&table.messages))?;
    let played = converse(&mut table);
    table.rescue()?;
    played
}

fn new_sitting<G: Frontend>(arguments: &Arguments<G>) -> Result<Sitting<G>> {
    let person = match arguments.color {
        Side::White | Side::Red => Color::White,
        Side::Black => Color::Black,
        Side::Random => Color::ALL[usize::from(rand::random::<bool>())],
    };
    Ok(Sitting::new(Game::new(position::start(arguments.fen.as_deref())?), person, arguments.level))
}

fn has_colour() -> bool {
    io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && env::var_os("TERM").is_none_or(|name| name != "dumb")
        // A Windows console prints the codes raw until it is asked to obey them, and old ones refuse.
        && (anstyle_query::windows::enable_ansi_colors().unwrap_or(true)
            || anstyle_query::term_supports_ansi_color())
}

/// For Ctrl-C while the engine thinks, and for a terminal that is closed.
fn rescue_on_signal(keeper: Arc<Mutex<Keeper>>, messages: Arc<Messages>) -> Result<()> {
    let handler = move || {
        // The lock is held to the end, so that nothing else is half written.
        let mut keeper = keeper.lock().expect("saving does not panic");
        if let Some(message) = keeper.rescue(&messages) {
            writeln!(io::stderr(), "\n{message}").ok();
        }
        process::exit(INTERRUPTED.into());
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}

fn converse<G: Frontend>(table: &mut Table<G>) -> Result<()> {
    let mut editor = DefaultEditor::new()?;
    table.open()?;
    loop {
        let line = match editor.readline(&table.prompt()) {
            Ok(line) => one_line(&line),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                char::REPLACEMENT_CHARACTER.to_string()
            }
            Err(error) => return Err(error).context("cannot read the input"),
        };
        editor.add_history_entry(&line)?;
        if !line.trim().is_empty() && table.obey(line.trim())?.is_break() {
            return Ok(());
        }
    }
}
