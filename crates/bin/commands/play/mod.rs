//! `play`: a game against the engine in the terminal.

mod autosave;
mod controller;

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::{env, process};

use anyhow::{Context, Result};
use clap::value_parser;
use core_bitboard::{Color, Game};
use notation::{Language, Record};
use play::{Messages, Opponent, Session, Settings};
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use search::Skill;

use self::autosave::Autosave;
use self::controller::Controller;
use super::effort::TablesFlag;
use super::game_files::Reader;
use super::position;
use super::style::StyleFlags;
use super::web::{self, WebFlags};
use crate::games::Frontend;
use crate::launch::{INTERRUPTED, one_line};

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Frontend> {
    /// How well the engine plays, from -4 to 20 [default: 2]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(i32).range(widened(Settings::LEVELS)))]
    level: Option<i32>,

    /// Play at about this chess rating instead, from 600 to 2500
    #[arg(long, value_name = "N", conflicts_with = "level")]
    #[arg(value_parser = value_parser!(u32).range(Skill::ELO))]
    elo: Option<u32>,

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
    web: WebFlags,

    #[command(flatten)]
    variant: G::VariantFlags,

    #[command(flatten)]
    rules: G::RuleFlags,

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
    let locale = arguments.style.locale_for_people();
    let style = arguments.style.in_locale(locale, G::readable_style());
    let mut settings = Settings::default();
    (settings.level, settings.letters, settings.seed) =
        (arguments.level.unwrap_or(settings.level), style.language(), rand::random());
    // A script cannot be asked whether it is sure.
    (settings.elo, settings.warns_beginners) = (arguments.elo, io::stdin().is_terminal());
    let session = match &arguments.load {
        Some(path) => {
            let language = arguments.style.input_language().unwrap_or_default();
            let record = read(arguments.reader, path, language)?;
            Session::resume(G::tagged(record, arguments.rules), settings)
        }
        None => new_session(arguments, settings)?,
    };
    let tables = arguments.tables.open()?;
    if arguments.web.web {
        let pgn = arguments.describe_a_game().then(|| arguments.for_the_page(session));
        return web::run(&arguments.web, pgn, &arguments.style, &tables);
    }
    let mut controller = Controller {
        session,
        opponent: Opponent::new(tables.0.clone())?,
        autosave: Arc::new(Mutex::new(Autosave::new(format!("twinrook-{}", G::NAME)))),
        messages: Arc::new(Messages::new(locale, style)),
        reader: arguments.reader,
        rules: arguments.rules,
        is_flipped: false,
        has_colour: has_colour(),
    };
    rescue_on_signal(Arc::clone(&controller.autosave), Arc::clone(&controller.messages))?;
    let played = converse(&mut controller, arguments.load.as_deref());
    controller.rescue()?;
    played
}

fn new_session<G: Frontend>(arguments: &Arguments<G>, settings: Settings) -> Result<Session<G>> {
    let variant = G::variant(&arguments.variant);
    let start = match (arguments.fen.as_deref(), variant) {
        (None, Some((_, start))) => start,
        (fen, _) => position::start(fen)?,
    };
    let game = G::ruled(Game::new(start), arguments.rules);
    let mut session = dated(Session::new(game, arguments.color.choose(), settings));
    if let Some((name, _)) = variant {
        session.set_tag("Variant", name);
    }
    Ok(session)
}

fn widened(range: RangeInclusive<i32>) -> RangeInclusive<i64> {
    (*range.start()).into()..=(*range.end()).into()
}

impl<G: Frontend> Arguments<G> {
    /// Where they do not, the page goes on with its last game.
    fn describe_a_game(&self) -> bool {
        self.level.is_some()
            || self.elo.is_some()
            || !matches!(self.color, Side::Random)
            || self.fen.is_some()
            || self.load.is_some()
            || G::variant(&self.variant).is_some()
            || G::repetition_rule(self.rules).is_some()
    }

    /// The page has only the PGN, so even a loaded game must name the engine's side and strength.
    fn for_the_page(&self, mut session: Session<G>) -> String {
        let (record, side) = (session.to_record(), (!session.person()).index());
        let settings = match self.level.is_some() || self.elo.is_some() {
            true => session.settings,
            false => session.settings.with_strength_of(&record),
        };
        let fresh = Session::<G>::new(Game::default(), session.person(), settings).to_record();
        let tag = ["White", "Black"][side];
        let tag = if record.tag(tag).is_some() { tag } else { G::SIDE_NAMES[side] };
        session.set_tag(tag, fresh.players()[side].unwrap_or_default());
        session.to_pgn()
    }
}

impl Side {
    fn choose(self) -> Color {
        match self {
            Self::White | Self::Red => Color::White,
            Self::Black => Color::Black,
            Self::Random => Color::ALL[usize::from(rand::random::<bool>())],
        }
    }
}

fn dated<G: Frontend>(mut session: Session<G>) -> Session<G> {
    session.set_tag("Date", &jiff::Timestamp::now().strftime("%Y.%m.%d").to_string());
    session
}

/// The first game of a file.
fn read<G: Frontend>(reader: Reader, path: &Path, language: Language) -> Result<Record<G>> {
    // Here `-` is a name like any other, since stdin holds the player's moves.
    let path = if path == "-" { Path::new("./-") } else { path };
    reader.first(path, Some(language))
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
fn rescue_on_signal(autosave: Arc<Mutex<Autosave>>, messages: Arc<Messages>) -> Result<()> {
    let handler = move || {
        // The lock is held to the end, so that nothing else is half written.
        let mut autosave = autosave.lock().expect("saving does not panic");
        if let Some(message) = autosave.rescue(&messages) {
            writeln!(io::stderr(), "\n{message}").ok();
        }
        process::exit(INTERRUPTED.into());
    };
    ctrlc::set_handler(handler).context("cannot catch Ctrl-C")
}

fn converse<G: Frontend>(controller: &mut Controller<G>, source: Option<&Path>) -> Result<()> {
    let mut editor = DefaultEditor::new()?;
    controller.open(source)?;
    loop {
        let line = match editor.readline(&controller.prompt()) {
            Ok(line) => one_line(&line),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => return Ok(()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                char::REPLACEMENT_CHARACTER.to_string()
            }
            Err(error) => return Err(error).context("cannot read the input"),
        };
        editor.add_history_entry(&line)?;
        if !line.trim().is_empty() && controller.obey(&line)?.is_break() {
            return Ok(());
        }
    }
}
