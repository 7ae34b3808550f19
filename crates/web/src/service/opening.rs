//! Reading the games of a file, each into the PGN by which the page then names it.

use base64::prelude::{BASE64_STANDARD, Engine};
use notation::{Notated, Record};
use serde::Serialize;

use super::Result;
use crate::data::Header;
use crate::words::Messages;

/// A packed file can hold far more than a page can list.
const MOST_GAMES: usize = 10_000;
const MOST_BYTES: usize = 64 << 20;

#[derive(Default, Serialize)]
pub(super) struct Opened {
    games: Vec<Listed>,
    faults: Vec<String>,
}

#[derive(Serialize)]
struct Listed {
    header: Header,
    pgn: String,
}

pub(super) fn open<G: Notated>(base64: &str, messages: &Messages) -> Result<Opened> {
    let file = BASE64_STANDARD.decode(base64)?;
    let (mut opened, mut bytes) = (Opened::default(), 0);
    for (text, number) in notation::read(file.as_slice())?.zip(1..) {
        if number > MOST_GAMES || bytes > MOST_BYTES {
            let limits = [MOST_GAMES, MOST_BYTES >> 20];
            let values = [("games", &limits[0] as _), ("megabytes", &limits[1] as _)];
            return Err(messages.page("too-many", &values).into());
        }
        let mut note = |fault: String| {
            opened.faults.push(messages.page("fault", &[("game", &number), ("fault", &fault)]));
        };
        let text = text.map_err(|error| error.to_string());
        match text.and_then(|text| Record::<G>::resolve(&text, None).map_err(|it| it.to_string())) {
            Ok(record) => {
                record.warnings.iter().for_each(|warning| note(warning.to_string()));
                let pgn = record.to_pgn(G::standard_style());
                bytes += pgn.len();
                opened.games.push(Listed { header: Header::new(&record, messages), pgn });
            }
            Err(fault) => note(fault),
        }
    }
    if opened.games.is_empty() {
        let fault = opened.faults.into_iter().next();
        return Err(fault.unwrap_or_else(|| messages.page("no-game", &[])).into());
    }
    Ok(opened)
}

/// The game of some PGN that we wrote, in English letters and UTF-8.
pub(super) fn record<G: Notated>(pgn: &str) -> Result<Record<G>> {
    let text = notation::read(pgn.as_bytes())?.next().ok_or("the PGN holds no game")??;
    let mut record = Record::resolve(&text, Some(Default::default()))?;
    analysis::rules_tag::apply(&mut record);
    Ok(record)
}
