//! The books and tablebases that the client has named.

use std::io::{self, Write};
use std::path::Path;

use book::Book;
use core_bitboard::{Game, Move};
use rand::seq::IndexedRandom;
use search::{Limits, Probing};

use super::Session;
use crate::Playable;
use crate::games::Opened;

/// A book move is searched this long, for a score and a reply to ponder on.
const NODES_FOR_BOOK_MOVE: u64 = 2000;
/// A download that went wrong can leave hundreds of bad files.
const MOST_COMPLAINTS: usize = 10;

#[derive(Default)]
pub(super) struct Resources<G: Playable> {
    books: Vec<Book<G>>,
    tablebases: Opened<G>,
    /// The value of the option that named them.
    folders: String,
}

impl<G: Playable> Resources<G> {
    /// Narrows a search to a move that the first book with any has, drawn by weight.
    pub(super) fn follow_book(&mut self, game: &Game<G>, limits: &mut Limits<G>) {
        let position = game.position();
        // A book that goes in a circle could draw or lose the game.
        if game.positions().iter().filter(|earlier| earlier.key() == position.key()).count() > 1 {
            return;
        }
        let draw = |book: &mut Book<G>| -> Option<Move<G>> {
            let mut moves = book.moves(position).ok()?;
            moves.retain(|(mv, _)| !limits.excluded.contains(mv));
            Some(moves.choose_weighted(&mut rand::rng(), |&(_, weight)| u32::from(weight)).ok()?.0)
        };
        if let Some(chosen) = self.books.iter_mut().find_map(draw) {
            limits.excluded =
                position.legal_moves().into_iter().filter(|&mv| mv != chosen).collect();
            limits.nodes = Some(limits.nodes.unwrap_or(u64::MAX).min(NODES_FOR_BOOK_MOVE));
        }
    }
}

impl<G: Playable, W: Write> Session<G, W> {
    pub(super) fn open_books(&mut self, paths: &str) -> io::Result<()> {
        self.resources.books.clear();
        for path in paths.split(';').map(str::trim).filter(|path| !path.is_empty()) {
            match Book::open(Path::new(path)) {
                Ok(book) => self.resources.books.push(book),
                Err(error) => self.complain(&format!("cannot use the book {path}: {error}"))?,
            }
        }
        Ok(())
    }

    /// Clients name the folders anew for each game. They are read again only if something was amiss.
    pub(super) fn open_tablebase(&mut self, folders: &str) -> io::Result<()> {
        let Opened { files, ref errors, .. } = self.resources.tablebases;
        if folders == self.resources.folders && files > 0 && errors.is_empty() {
            return Ok(());
        }
        let opened = G::open_tablebase(folders);
        let pieces = opened.tablebase.as_ref().map_or(0, |tablebase| tablebase.most_pieces());
        let (files, unusable) = (opened.files, opened.errors.len());
        self.complain_of_tablebases(&opened.errors)?;
        (self.resources.tablebases, self.resources.folders) = (opened, folders.to_owned());
        self.update_probing();
        if folders.is_empty() {
            return Ok(());
        }
        let found = format!("{files} tablebase files of up to {pieces} pieces");
        self.say(&format!("info string found {found}, and left out {unusable}"))
    }

    /// Names the files that the search has found damaged.
    pub(super) fn report_tablebase_errors(&mut self) -> io::Result<()> {
        let tablebase = self.resources.tablebases.tablebase.as_ref();
        let errors = tablebase.map(|tablebase| tablebase.take_errors()).unwrap_or_default();
        self.complain_of_tablebases(&errors)?;
        self.resources.tablebases.errors.extend(errors);
        Ok(())
    }

    fn complain_of_tablebases(&mut self, errors: &[String]) -> io::Result<()> {
        let mut first = errors.iter().take(MOST_COMPLAINTS);
        first.try_for_each(|error| self.complain(&format!("cannot use the tablebase {error}")))
    }

    pub(super) fn update_probing(&mut self) {
        let (opened, settings) = (&self.resources.tablebases, &self.settings);
        let tablebase =
            if settings.fifty_move_rule { &opened.tablebase } else { &opened.without_move_limit };
        self.engine.set_tablebase(tablebase.clone().map(|tablebase| {
            Probing::new(tablebase).limited(settings.probe_limit, settings.probe_depth)
        }));
    }
}
