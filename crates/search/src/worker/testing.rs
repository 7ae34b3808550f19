//! What the tests of a worker's parts need to make one.

use std::sync::Arc;

use core_bitboard::{Game, Position};
use nnue::Network;

use super::ThreadData;
use crate::job::Job;
use crate::transposition::TranspositionTable;
use crate::{Control, Limits, Searchable};

pub(super) fn thread_data<G: Searchable>() -> ThreadData<G> {
    ThreadData::new(Arc::new(TranspositionTable::new(1).unwrap()), Arc::new(Network::seed()))
}

pub(super) fn job<G: Searchable>(position: Position<G>, limits: Limits<G>) -> Job<G> {
    Job::new(&Game::new(position), limits, Control::new(), G::PARAMS, None)
}
