//! `convert`: game files as PGN, FEN, JSON, XQF or DhtmlXQ.

use std::any::Any;
use std::fs;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use core_bitboard::{Rules, Xiangqi};
use indicatif::ProgressBar;
use notation::{Exported, Notated, Record, Style, Text, Token};
use serde::Serialize;
use serde_json::{Map, Value};

use super::game_files::{Reader, warn};
use super::style::StyleFlags;
use crate::launch;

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

    /// With --to xqf, write each game to a numbered file in this folder
    #[arg(long, value_name = "FOLDER", hide = G::NAME != Xiangqi::NAME)]
    dir: Option<PathBuf>,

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
    /// XQStudio's binary file of one xiangqi game
    Xqf,
    /// The whole xiangqi game, for forums and web pages
    Dhtmlxq,
}

pub(crate) fn run<G: Notated>(arguments: &Arguments<G>) -> Result<ExitCode> {
    ensure!(!arguments.every_ply || arguments.to == Format::Fen, "--every-ply needs --to fen");
    ensure!(arguments.dir.is_none() || arguments.to == Format::Xqf, "--dir needs --to xqf");
    let is_for_xiangqi = matches!(arguments.to, Format::Xqf | Format::Dhtmlxq);
    ensure!(!is_for_xiangqi || G::NAME == Xiangqi::NAME, "XQF and DhtmlXQ hold only xiangqi");
    files::Guard::reading(&arguments.files)?;
    let mut xqf = (arguments.to == Format::Xqf)
        .then(|| XqfFiles::new(arguments.dir.as_deref()))
        .transpose()?;
    let style = arguments.style.or(G::standard_style());
    let (mut out, mut fault) = (BufWriter::new(io::stdout().lock()), None);
    let print = |record: Record<G>, place: &str| {
        Ok(match arguments.to {
            Format::Pgn => out.write_all(record.to_pgn(style).as_bytes()),
            Format::Json => writeln!(out, "{}", serde_json::to_string(&Json::new(&record, style))?),
            Format::Fen if arguments.every_ply => (record.main_line().positions().iter())
                .try_for_each(|position| writeln!(out, "{}", position.fen())),
            Format::Fen => writeln!(out, "{}", record.main_line().end().fen()),
            Format::Xqf | Format::Dhtmlxq => match (export(&record, arguments.to, place), &mut xqf)
            {
                (Ok(bytes), Some(xqf)) => return xqf.add(bytes),
                (Ok(bytes), None) => out.write_all(&bytes),
                (Err(error), _) => {
                    fault = Some(launch::complain(&error));
                    Ok(())
                }
            },
        }?)
    };
    let language = arguments.style.input_language();
    let (files, bar) = (&arguments.files, ProgressBar::hidden());
    let status = arguments.reader.for_each_with_place(files, language, &bar, print)?;
    if let Some(XqfFiles::Stdout(Some(game))) = xqf {
        out.write_all(&game)?;
    }
    out.flush()?;
    Ok(fault.unwrap_or(status))
}

/// A xiangqi game as XQF or DhtmlXQ. It warns of the tags that these cannot hold.
fn export(record: &dyn Any, format: Format, place: &str) -> Result<Vec<u8>> {
    let record: &Record<Xiangqi> = record.downcast_ref().expect("the game has been checked");
    let exported = if format == Format::Xqf { record.to_xqf() } else { record.to_dhtmlxq() };
    let Exported { bytes, omitted_tags, shortened_tags, .. } =
        exported.with_context(|| place.to_owned())?;
    for (tags, loss) in [(omitted_tags, "have no field"), (shortened_tags, "are cut to fit")] {
        if !tags.is_empty() {
            warn(format_args!("{place}: these tags {loss}: {}", tags.join(", ")));
        }
    }
    Ok(bytes)
}

/// Where XQF goes. A file holds one game.
enum XqfFiles<'a> {
    /// The game waits until it is known to be the only one.
    Stdout(Option<Vec<u8>>),
    Folder {
        path: &'a Path,
        written: u64,
    },
}

impl<'a> XqfFiles<'a> {
    fn new(folder: Option<&'a Path>) -> Result<Self> {
        let Some(path) = folder else {
            ensure!(
                !io::stdout().is_terminal(),
                "XQF is binary: redirect it to a file, or use --dir"
            );
            return Ok(Self::Stdout(None));
        };
        fs::create_dir_all(path).with_context(|| path.display().to_string())?;
        Ok(Self::Folder { path, written: 0 })
    }

    fn add(&mut self, game: Vec<u8>) -> Result<()> {
        match self {
            Self::Stdout(only) => match only.replace(game) {
                Some(_) => Err(anyhow!("an XQF file holds one game: use --dir for several")),
                None => Ok(()),
            },
            Self::Folder { path, written } => {
                *written += 1;
                Ok(files::create(&path.join(format!("{written:04}.xqf")), game)?)
            }
        }
    }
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
