//! Working backwards from decided positions: a move to a loss wins, and a position whose moves all
//! lead to wins is lost.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::entries::{BY_RULE, Code, Entries, MARKED, MATED, OPEN, SAFE, UNDECIDED};
use crate::board::Board;
use crate::index::{Indexer, Node};
use crate::table::Successors;
use crate::{Distance, Progress, Value};

#[derive(Debug, thiserror::Error)]
#[error("its wins are longer than the format can tell")]
pub(super) struct TooLong;

pub(super) struct Solver<'a> {
    pub(super) indexer: &'a Indexer,
    pub(super) entries: Entries,
    /// What the codes after [`BY_RULE`] stand for.
    pub(super) by_rule: Vec<Distance>,
    pub(super) progress: Progress<'a>,
    /// How many entries `progress` has been told are decided.
    pub(super) decided: AtomicU64,
}

impl<'a> Solver<'a> {
    pub(super) fn new(indexer: &'a Indexer, entries: Entries, progress: Progress<'a>) -> Self {
        Self { indexer, entries, by_rule: Vec::new(), progress, decided: AtomicU64::new(0) }
    }

    /// The value of a legal position with this code, once the analysis is over.
    pub(super) fn value(&self, code: Code) -> Value {
        match code {
            UNDECIDED.. => Value::Draw,
            BY_RULE.. => self.by_rule[usize::from(code - BY_RULE - 1)].value(),
            _ => Distance::mate(code - MATED).value(),
        }
    }

    /// Decides every position in which mate can be forced.
    pub(super) fn find_mates(&mut self, successors: &Successors) -> Result<(), TooLong> {
        self.entries.chunks_due(MATED).for_each(|chunk| {
            chunk.clone().for_each(|index| self.set_up(index, successors));
            (self.progress)(chunk.len() as u64);
        });
        let mut code = MATED;
        while self.entries.has_work_from(code) {
            if code + 2 == BY_RULE {
                return Err(TooLong);
            }
            self.step(code, Some(successors));
            code += 1;
        }
        Ok(())
    }

    /// Goes on from what is scheduled at the next code, until nothing more follows.
    pub(super) fn approach(&mut self, stage: u16) -> Result<(), TooLong> {
        let mut plies = 1;
        // A stage ends on an even code, so that the next can start with a win.
        while self.entries.has_work_from(self.next_code()) || plies % 2 == 0 {
            let code = self.add_code(Distance::approach(stage, plies))?;
            self.step(code, None);
            plies += 1;
        }
        Ok(())
    }

    pub(super) fn next_code(&self) -> Code {
        BY_RULE + 1 + self.by_rule.len() as Code
    }

    pub(super) fn add_code(&mut self, distance: Distance) -> Result<Code, TooLong> {
        let code = self.next_code();
        self.by_rule.push(distance);
        if code + 2 < UNDECIDED { Ok(code) } else { Err(TooLong) }
    }

    /// Gives a legal placement its first code, from its captures alone.
    fn set_up(&self, index: usize, successors: &Successors) {
        let board = self.indexer.node(index).board;
        if board.has_overlap() || board.exposes_general(None) {
            return;
        }
        match best_capture(&board, successors) {
            Some(Value::Win(distance)) => self.decide(index, capture_code(distance)),
            Some(Value::Draw) => self.entries.set(index, SAFE),
            Some(Value::Loss(_)) | None => self.entries.set(index, MARKED),
        }
    }

    /// Passes on what the positions with one code imply for their predecessors. Without
    /// `successors`, every capture that loses is taken to lose sooner than this.
    fn step(&self, code: Code, successors: Option<&Successors>) {
        let decided = self.entries.chunks_due(code).map(|chunk| {
            let mut decided = 0;
            if code % 2 == 1 {
                self.entries.scan(chunk, [code; 2], |index| {
                    self.mark_predecessors(&self.indexer.node(index), code + 1);
                    decided += 1;
                });
            } else {
                self.entries.scan(chunk, [code, MARKED], |index| {
                    let node = self.indexer.node(index);
                    if self.entries.get(index) == code
                        || self.review(&node, index, code, successors)
                    {
                        self.win_predecessors(&node, code + 1);
                        decided += 1;
                    }
                });
            }
            decided
        });
        let decided = decided.sum();
        self.decided.fetch_add(decided, Relaxed);
        (self.progress)(decided);
    }

    /// Unmarks a position, and tells whether it is lost at exactly this code.
    #[inline]
    fn review(
        &self,
        node: &Node,
        index: usize,
        code: Code,
        successors: Option<&Successors>,
    ) -> bool {
        let loses = |next: Code| next % 2 == 1 && next < code;
        if !node.all_quiet_moves(|_, _, next| loses(self.entries.get(next))) {
            self.entries.unmark(index, OPEN);
            return false;
        }
        let capture = successors.and_then(|successors| best_capture(&node.board, successors));
        let slowest = capture.and_then(Value::distance).map_or(code, capture_code).max(code);
        self.decide(index, slowest);
        slowest == code
    }

    /// Has the predecessors of a win reviewed at `code`.
    #[inline]
    pub(super) fn mark_predecessors(&self, node: &Node, code: Code) {
        node.for_each_predecessor(|index| {
            if self.entries.get(index) >= OPEN {
                self.entries.set(index, MARKED);
                self.entries.schedule(index, code);
            }
        });
    }

    /// Makes the predecessors of a loss wins at `code`, unless they win sooner.
    #[inline]
    pub(super) fn win_predecessors(&self, node: &Node, code: Code) {
        node.for_each_predecessor(|index| {
            if self.entries.get(index) > code {
                self.decide(index, code);
            }
        });
    }

    #[inline]
    fn decide(&self, index: usize, code: Code) {
        self.entries.set(index, code);
        self.entries.schedule(index, code);
    }
}

#[inline]
fn best_capture(board: &Board, successors: &Successors) -> Option<Value> {
    let (victims, mut best) = (board.side(!board.turn), None);
    for slot in board.slots(board.turn) {
        for to in board.attacks(slot) & victims {
            if !board.after(slot, to).exposes_general(Some(board.slot_at(to))) {
                best = best.max(Some(successors.capture(board, slot, to)));
            }
        }
    }
    best
}

/// A capture leads to a mate, or else to the first two codes of stage 1.
fn capture_code(distance: Distance) -> Code {
    match distance.plies_to_mate() {
        // One that is too long ends in `TooLong`.
        Some(plies) => MATED.saturating_add(plies).min(BY_RULE - 1),
        None => BY_RULE + distance.plies,
    }
}
