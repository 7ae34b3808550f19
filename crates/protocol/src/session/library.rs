//! The books and tablebases that the client has named.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use book::Book;
use core_bitboard::{Game, Move};
use rand::seq::IndexedRandom;
use search::{Limits, Tablebase};

use super::Session;
use crate::Playable;
use crate::games::Opened;

/// A book move is searched this long, for a score and a reply to ponder on.
const NODES_FOR_BOOK_MOVE: u64 = 2000;
/// A download that went wrong can leave hundreds of bad files.
const MOST_COMPLAINTS: usize = 10;

#[derive(Default)]
pub(super) struct Library<G: Playable> {
    books: Vec<Book<G>>,
    tablebase: Option<Arc<dyn Tablebase<G>>>,
}

impl<G: Playable> Library<G> {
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
        self.library.books.clear();
        for path in paths.split(';').map(str::trim).filter(|path| !path.is_empty()) {
            match Book::open(Path::new(path)) {
                Ok(book) => self.library.books.push(book),
                Err(error) => self.complain(&format!("cannot use the book {path}: {error}"))?,
            }
        }
        Ok(())
    }

    pub(super) fn open_tablebase(&mut self, folders: &str) -> io::Result<()> {
        let Opened { tablebase, files, errors } = G::open_tablebase(folders);
        self.library.tablebase = tablebase.filter(|_| files > 0);
        self.limit_probes(self.settings.probe_limit);
        for error in errors.iter().take(MOST_COMPLAINTS) {
            self.complain(&format!("cannot use the tablebase {error}"))?;
        }
        if folders.is_empty() {
            return Ok(());
        }
        let pieces = self.library.tablebase.as_ref().map_or(0, |tablebase| tablebase.most_pieces());
        let unusable = errors.len();
        let found = format!("{files} tablebase files of up to {pieces} pieces");
        self.say(&format!("info string found {found}, and left out {unusable}"))
    }

    pub(super) fn limit_probes(&mut self, most_pieces: usize) {
        self.settings.probe_limit = most_pieces;
        self.engine.set_tablebase(self.library.tablebase.clone(), most_pieces);
    }
}
