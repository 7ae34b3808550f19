//! Going through the games of the user's files, past those that are faulty.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use notation::{Encoding, Fault, Language, Notated, Record, Text};

use crate::launch;

/// The flag of every command that reads game files or EPD.
#[derive(Clone, Copy, Default, clap::Args)]
pub(crate) struct Reader {
    /// Read files in this encoding, such as windows-1250, gbk or big5, instead of detecting it
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<Encoding>,
}

/// A game, and the words that tell a user where it is.
type Placed<G> = (Record<G>, String);

impl Reader {
    /// Streams the games of a file, or of stdin for `-`.
    pub(crate) fn texts(self, path: &Path) -> Result<impl Iterator<Item = Result<Text>> + use<>> {
        let input: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        Ok(notation::read_with_encoding(input, self.encoding)?.map(|text| Ok(text?)))
    }

    /// Streams the games of a file, each found on the board or else with its fault. It prints nothing.
    pub(crate) fn records<G: Notated>(
        self,
        path: &Path,
        language: Option<Language>,
    ) -> impl Iterator<Item = Result<Record<G>>> {
        self.placed(path, language).map(|game| Ok(game?.0))
    }

    /// The first game of a file. Its warnings are printed.
    pub(crate) fn first<G: Notated>(
        self,
        path: &Path,
        language: Option<Language>,
    ) -> Result<Record<G>> {
        let mut games =
            self.placed(path, language).filter(|game| !game.as_ref().is_err_and(is_page));
        let (record, place) = games.next().context("it holds no game")??;
        record.warnings.iter().for_each(|warning| warn(format_args!("{place}: {warning}")));
        Ok(record)
    }

    /// Hands each game with a sound main line to `take`, and reports all faults and warnings. The
    /// status says whether there were faults.
    pub(crate) fn for_each<G: Notated>(
        self,
        paths: &[PathBuf],
        language: Option<Language>,
        bar: &ProgressBar,
        mut take: impl FnMut(Record<G>) -> Result<()>,
    ) -> Result<ExitCode> {
        self.for_each_with_place(paths, language, bar, |record, _| take(record))
    }

    /// As [`Self::for_each`], with the words that tell a user where each game is.
    pub(crate) fn for_each_with_place<G: Notated>(
        self,
        paths: &[PathBuf],
        language: Option<Language>,
        bar: &ProgressBar,
        mut take: impl FnMut(Record<G>, &str) -> Result<()>,
    ) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        let mut complain = |fault| match is_page(&fault) {
            true => bar.suspend(|| tell("note", format_args!("{fault:#}, and is skipped"))),
            false => status = bar.suspend(|| launch::complain(&fault)),
        };
        for game in paths.iter().flat_map(|path| self.placed(path, language)) {
            let Ok((record, place)) = game.map_err(&mut complain) else { continue };
            for warning in &record.warnings {
                match warning.is_fault() {
                    true => complain(anyhow!("{place}: {warning}")),
                    false => bar.suspend(|| warn(format_args!("{place}: {warning}"))),
                }
            }
            take(record, &place)?;
        }
        Ok(status)
    }

    /// A file without any game gives one fault.
    fn placed<G: Notated>(
        self,
        path: &Path,
        language: Option<Language>,
    ) -> impl Iterator<Item = Result<Placed<G>>> {
        let name = if path == "-" { Path::new("stdin") } else { path }.display().to_string();
        let (texts, fault) = match self.texts(path).map(Iterator::peekable) {
            Ok(mut texts) => {
                let fault = texts.peek().is_none().then(|| anyhow!("it holds no game"));
                (Some(texts), fault)
            }
            Err(fault) => (None, Some(fault)),
        };
        texts.into_iter().flatten().chain(fault.map(Err)).zip(1_u64..).map(move |(text, number)| {
            let text = text.with_context(|| name.clone())?;
            let place = match text.line {
                0 => format!("{name}: game {number}"),
                line => format!("{name}: game {number} (line {line})"),
            };
            Ok((Record::resolve(&text, language).with_context(|| place.clone())?, place))
        })
    }
}

fn is_page(fault: &anyhow::Error) -> bool {
    fault.downcast_ref() == Some(&Fault::Page)
}

/// Reports something amiss that does not change the exit status.
pub(crate) fn warn(message: impl Display) {
    tell("warning", message);
}

fn tell(kind: &str, message: impl Display) {
    writeln!(io::stderr(), "{kind}: {}", launch::one_line(&message.to_string())).ok();
}
