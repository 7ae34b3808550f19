//! The files that `analyse` writes. They hold every finished game, however the run ends.

use std::path::{Path, PathBuf};

use analysis::Messages;
use anyhow::Result;
use files::{AtomicFile, Guard, Kind};
use web::{Page, Report};

use crate::games::Frontend;

/// Narrower than any PGN or page, or `--pgn *.pgn` would destroy the first file.
const ANNOTATED_GAMES: Kind =
    Kind { name: "a PGN file that analyse wrote", begins: analysis::is_annotated };
const REPORT: Kind = Kind { name: "a report that analyse wrote", begins: Report::begins };

#[derive(Default)]
pub(super) struct Outputs {
    pgn: Option<AtomicFile>,
    html: Option<(AtomicFile, Report)>,
    games: u64,
}

impl Outputs {
    pub(super) fn open<G: Frontend>(
        inputs: &[PathBuf],
        pgn: Option<&Path>,
        html: Option<&Path>,
        messages: &Messages,
    ) -> Result<Self> {
        let mut guard = Guard::reading(inputs)?;
        let mut open = |path, kind| guard.replaces(path, kind).and_then(|_| AtomicFile::new(path));
        let pgn = pgn.map(|path| open(path, ANNOTATED_GAMES)).transpose()?;
        let html = html.map(|path| open(path, REPORT)).transpose()?;
        let mut html = html.map(|file| (file, Report::new(Page::default(), messages.locale())));
        html.iter_mut().try_for_each(|(file, report)| file.write(report.head::<G>()))?;
        Ok(Self { pgn, html, games: 0 })
    }

    pub(super) fn add_game(
        &mut self,
        as_pgn: impl FnOnce() -> String,
        as_html: impl FnOnce(&mut Report) -> String,
    ) -> Result<()> {
        // After a failed write the files are torn, and so are dropped.
        let mut whole = std::mem::take(self);
        whole.pgn.as_mut().map(|pgn| pgn.write(as_pgn())).transpose()?;
        whole.html.as_mut().map(|(file, report)| file.write(as_html(report))).transpose()?;
        whole.games += 1;
        *self = whole;
        Ok(())
    }

    /// Puts the files in their places, unless they hold no game, and returns the number of games.
    pub(super) fn finish(&mut self) -> Result<u64> {
        let Self { pgn, mut html, games } = std::mem::take(self);
        if games > 0 {
            html.iter_mut().try_for_each(|(file, report)| file.write(report.tail()))?;
            let html = html.map(|(file, _)| file);
            [pgn, html].into_iter().flatten().try_for_each(AtomicFile::finish)?;
        }
        Ok(games)
    }
}
