//! `book`: an opening book from game files.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use book::{Booked, Builder};
use core_bitboard::{Chess, Color, Xiangqi, result_text};
use files::{Guard, Kind};
use indicatif::ProgressBar;
use notation::{Language, Notated, Record, Text};

use super::{GameName, for_game};
use crate::commands::game_files::Reader;

/// The game is told from this many at the start of each file.
const GAMES_SAMPLED: usize = 20;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// Game files of any kind; - is stdin
    #[arg(required = true, value_name = "GAMES")]
    files: Vec<PathBuf>,

    /// The book to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// The game [default: that of the files]
    #[arg(long)]
    game: Option<GameName>,

    /// Take this many plies of each game
    #[arg(long, value_name = "N", default_value_t = 20)]
    plies: usize,

    /// Leave out the moves that fewer games had
    #[arg(long, value_name = "N", default_value_t = 1)]
    min_games: u64,

    /// Read the piece letters of this language
    #[arg(long, value_name = "CODE")]
    lang: Option<Language>,

    #[command(flatten)]
    reader: Reader,
}

pub(crate) fn run(arguments: &Arguments) -> Result<ExitCode> {
    let game = arguments.game.map_or_else(|| game_of(arguments), Ok)?;
    for_game!(game, build(arguments))
}

fn game_of(Arguments { files, reader, .. }: &Arguments) -> Result<GameName> {
    let tell = |text: Text| {
        let is_chess = Record::<Chess>::resolve(&text, None).is_ok();
        (is_chess != Record::<Xiangqi>::resolve(&text, None).is_ok()).then_some(if is_chess {
            GameName::Chess
        } else {
            GameName::Xiangqi
        })
    };
    // A pipe cannot be read twice.
    for path in files.iter().filter(|path| *path != "-" && (path.is_file() || !path.exists())) {
        let texts = reader.texts(path).with_context(|| path.display().to_string())?;
        if let Some(game) = texts.take(GAMES_SAMPLED).flatten().find_map(tell) {
            return Ok(game);
        }
    }
    anyhow::bail!("cannot tell whether the games are chess or xiangqi: say so with --game")
}

fn build<G: Booked + Notated>(arguments: &Arguments) -> Result<ExitCode> {
    let kind = Kind {
        name: G::FORMAT,
        begins: |head| (Kind::BOOK.begins)(head) && G::accepts(&head[..16]),
    };
    Guard::reading(&arguments.files)?.replaces(&arguments.out, kind)?;
    let (mut builder, mut games, bar) =
        (Builder::<G>::default(), 0_u64, ProgressBar::new_spinner());
    let status = arguments.reader.for_each(
        &arguments.files,
        arguments.lang,
        &bar,
        |record: Record<G>| {
            let line = record.main_line();
            let moves = line.moves().iter().take(arguments.plies).map_while(|&mv| mv);
            let winner =
                Color::ALL.into_iter().find(|&side| result_text(Some(side)) == record.result);
            builder.add_game(moves.zip(line.positions()), winner);
            games += 1;
            bar.set_message(format!("{games} games"));
            Ok(())
        },
    )?;
    bar.finish_and_clear();

    let moves = builder.moves(arguments.min_games);
    ensure!(moves > 0, "no move qualifies, so no book was written");
    files::replace(&arguments.out, builder.to_bytes(arguments.min_games))?;
    writeln!(io::stdout(), "{} holds {moves} moves from {games} games", arguments.out.display())?;
    Ok(status)
}
