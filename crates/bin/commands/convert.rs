//! `convert`: game files as PGN, FEN or JSON.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use notation::{Notated, Record, Style, Text, Token};
use serde::Serialize;
use serde_json::{Map, Value};

use super::game_files::Reader;
use super::style::StyleFlags;

#[derive(clap::Args)]
pub(crate) struct Arguments<G: Notated> {
    /// Game files of any kind; - is stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// What to print for each game
    #[arg(long, value_name = "FORMAT", default_value = "pgn")]
    to: Format,

    /// With --to fen, print every position of the main line
    #[arg(long)]
    every_ply: bool,

    #[command(flatten)]
    reader: Reader,

    #[command(flatten)]
    style: StyleFlags<G>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// The whole game
    Pgn,
    /// Its final position
    Fen,
    /// One object on one line
    Json,
}

pub(crate) fn run<G: Notated>(arguments: &Arguments<G>) -> Result<ExitCode> {
    ensure!(!arguments.every_ply || arguments.to == Format::Fen, "--every-ply needs --to fen");
    files::Guard::reading(&arguments.files)?;
    let style = arguments.style.or(G::standard_style());
    let mut out = BufWriter::new(io::stdout().lock());
    let print = |record: Record<G>| {
        Ok(match arguments.to {
            Format::Pgn => out.write_all(record.to_pgn(style).as_bytes()),
            Format::Json => writeln!(out, "{}", serde_json::to_string(&Json::new(&record, style))?),
            Format::Fen if arguments.every_ply => (record.main_line().positions().iter())
                .try_for_each(|position| writeln!(out, "{}", position.fen())),
            Format::Fen => writeln!(out, "{}", record.main_line().end().fen()),
        }?)
    };
    let language = arguments.style.input_language();
    let status =
        arguments.reader.for_each(&arguments.files, language, &ProgressBar::hidden(), print)?;
    out.flush()?;
    Ok(status)
}

/// A game as `--to json` prints it.
#[derive(Serialize)]
struct Json {
    tags: Map<String, Value>,
    start_fen: String,
    moves: Vec<String>,
    plies: usize,
    final_fen: String,
    result: &'static str,
    movetext: String,
}

impl Json {
    fn new<G: Notated>(record: &Record<G>, style: Style) -> Self {
        // Writing a move is the costly step, so `moves` and `movetext` share their words.
        let mut text = Text::default();
        text.tokens.extend(record.tokens(style));
        let movetext = text.movetext(&record.start);
        let moves: Vec<String> = (text.tokens.into_iter().zip(record.walk()))
            .filter_map(|step| match step {
                (Token::Move(word), (_, true)) => Some(word),
                _ => None,
            })
            .collect();
        Self {
            tags: record
                .tags
                .iter()
                .map(|(name, value)| (name.clone(), value.as_str().into()))
                .collect(),
            start_fen: record.start.fen(),
            plies: moves.len(),
            moves,
            final_fen: record.main_line().end().fen(),
            result: record.result,
            movetext,
        }
    }
}
