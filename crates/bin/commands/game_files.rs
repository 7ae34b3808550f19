//! Going through the games of the user's files, past those that are faulty.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressBar;
use notation::{Language, Notated, Record, Text};

use crate::launch;

/// Streams the games of a file, or of stdin for `-`.
pub(crate) fn texts(path: &Path) -> Result<impl Iterator<Item = Result<Text>> + use<>> {
    let input: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    Ok(notation::read(input)?.map(|text| Ok(text?)))
}

/// Streams the games of a file, each found on the board or else with its fault. A file without any
/// game gives one fault.
pub(crate) fn records<G: Notated>(
    path: &Path,
    language: Option<Language>,
) -> impl Iterator<Item = Result<Record<G>>> {
    let (texts, fault) = match texts(path).map(Iterator::peekable) {
        Ok(mut texts) => {
            let fault = texts.peek().is_none().then(|| anyhow!("it holds no game"));
            (Some(texts), fault)
        }
        Err(fault) => (None, Some(fault)),
    };
    let resolved = texts.into_iter().flatten().zip(1_u64..).map(move |(text, number)| {
        let text = text?;
        Record::resolve(&text, language).with_context(|| match text.line {
            0 => format!("game {number}"),
            line => format!("game {number} (line {line})"),
        })
    });
    let name = if path == "-" { Path::new("stdin") } else { path };
    resolved.chain(fault.map(Err)).map(|record| record.with_context(|| name.display().to_string()))
}

/// Hands each sound game to `take`, and reports the others. The status says whether there were any.
pub(crate) fn for_each<G: Notated>(
    paths: &[PathBuf],
    language: Option<Language>,
    bar: &ProgressBar,
    mut take: impl FnMut(Record<G>) -> Result<()>,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    for record in paths.iter().flat_map(|path| records(path, language)) {
        match record {
            Ok(record) => take(record)?,
            Err(fault) => status = bar.suspend(|| launch::complain(&fault)),
        }
    }
    Ok(status)
}
