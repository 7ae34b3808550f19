//! One search, as every thread is told it.

use std::cmp::Ordering;
use std::sync::Arc;

use core_bitboard::{Game, Move, Position};

use crate::params::Params;
use crate::{Control, Limits, Searchable, Tablebase};

/// No repetition that the rules judge reaches back further than this.
const PLIES_REMEMBERED: usize = 1000;

/// A tablebase, and the most pieces that it is asked about.
pub(crate) type Probing<G> = (Arc<dyn Tablebase<G>>, usize);

pub(crate) struct Job<G: Searchable> {
    /// The game so far, ending in the position to search.
    pub(crate) positions: Vec<Position<G>>,
    /// The moves to choose from.
    pub(crate) moves: Vec<Move<G>>,
    pub(crate) limits: Limits<G>,
    pub(crate) control: Control,
    pub(crate) params: Params,
    pub(crate) probing: Option<Probing<G>>,
    /// What a tablebase says of every one of `moves`.
    pub(crate) known_result: Option<Ordering>,
}

impl<G: Searchable> Job<G> {
    pub(crate) fn new(game: &Game<G>, limits: Limits<G>, control: Control, params: Params) -> Self {
        let (all, pieces) = (game.positions(), game.position().occupied().len());
        let since_capture =
            all.iter().rev().take(PLIES_REMEMBERED).take_while(|p| p.occupied().len() == pieces);
        let allowed =
            game.position().legal_moves().into_iter().filter(|mv| !limits.excluded.contains(mv));
        Self {
            positions: all[all.len() - since_capture.count()..].to_vec(),
            moves: allowed.collect(),
            limits,
            control,
            params,
            probing: None,
            known_result: None,
        }
    }

    /// Where the game's own result is known, only the moves that keep it are searched, and without
    /// further probes: those would score all of them alike, and the search would not look for mate.
    pub(crate) fn consult(&mut self, game: &Game<G>, (tablebase, most_pieces): &Probing<G>) {
        let is_covered = game.position().occupied().len() <= *most_pieces;
        match is_covered.then(|| tablebase.best_moves(game, &self.moves)).flatten() {
            Some((result, moves)) => {
                self.control.add_tablebase_hits(self.moves.len() as u64);
                (self.known_result, self.moves) = (Some(result), moves);
            }
            None => self.probing = Some((Arc::clone(tablebase), *most_pieces)),
        }
    }
}
