//! Staged move ordering: hands out a node's moves, likeliest first, and generates each kind only
//! when it is reached.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use core_bitboard::cpu::Isa;
use core_bitboard::{Checks, Move, MoveList, Position, Role, Selection};

use super::Worker;
use crate::Searchable;
use crate::history::PieceTo;

/// How much a victim's worth outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 24;
/// Ranks are compared this many at a time.
const LANES: usize = 16;
/// The low bits of a rank are the index of its move, so that finding the best takes no branch.
const INDEX_BITS: u32 = 9;
/// The rank of a move that has been dropped.
const GONE: i32 = i32::MIN;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    ListNoisy,
    GoodNoisy,
    Killer,
    ListQuiet,
    Quiet,
    BadNoisy,
}

/// Which quiet moves are still worth a look.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quiets {
    All,
    Checks,
    None,
}

pub(super) struct MovePicker<G: Searchable> {
    stage: Stage,
    tt_move: Option<Move<G>>,
    killer: Option<Move<G>>,
    /// If given, a noisy move must win this much by SEE, and no other moves are wanted.
    at_least: Option<i32>,
    quiets: Quiets,
    /// Found when first needed.
    checks: Option<Checks<G>>,
    moves: MoveList<G>,
    /// One for each of `moves`, and then `GONE` up to a multiple of `LANES`.
    ranks: ArrayVec<i32, { 288 + LANES }>,
    /// The rank of the move to hand out next.
    upcoming: i32,
    bad_noisy: ArrayVec<Move<G>, 32>,
}

impl<G: Searchable> MovePicker<G> {
    /// Every legal move. `tt_move` must be legal.
    #[inline(always)]
    pub(super) fn all(tt_move: Option<Move<G>>, killer: Option<Move<G>>) -> Self {
        Self::new(tt_move, killer, None)
    }

    /// The TT move, and the noisy moves that win `at_least` this much.
    #[inline(always)]
    pub(super) fn winning(tt_move: Option<Move<G>>, at_least: i32) -> Self {
        Self::new(tt_move, None, Some(at_least))
    }

    #[inline(always)]
    pub(super) fn new(
        tt_move: Option<Move<G>>,
        killer: Option<Move<G>>,
        at_least: Option<i32>,
    ) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            killer,
            at_least,
            quiets: if at_least.is_none() { Quiets::All } else { Quiets::None },
            checks: None,
            moves: MoveList::new(),
            ranks: ArrayVec::new(),
            upcoming: GONE,
            bad_noisy: ArrayVec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn wants_all_quiets(&self) -> bool {
        self.quiets == Quiets::All
    }

    #[inline(always)]
    pub(super) fn is_picking_bad_noisy(&self) -> bool {
        self.stage == Stage::BadNoisy
    }

    #[inline(always)]
    pub(super) fn skip_quiets(&mut self) {
        self.quiets = Quiets::None;
    }

    #[inline(always)]
    pub(super) fn keep_only_checks(&mut self, position: &Position<G>) {
        if let (Stage::Quiet, Quiets::All, Some(checks)) = (self.stage, self.quiets, &self.checks) {
            for (rank, &mv) in self.ranks.iter_mut().zip(&self.moves) {
                *rank = if checks.include(position, mv) { *rank } else { GONE };
            }
            self.upcoming = self.best_below(self.upcoming.saturating_add(1));
        }
        if self.quiets == Quiets::All {
            self.quiets = Quiets::Checks;
        }
    }

    /// Leaves out the TT move and the killer, which have had their turn.
    #[inline(always)]
    fn rank(&mut self, killer: Option<Move<G>>, score: impl Fn(Move<G>) -> i32) {
        self.ranks.clear();
        let mut best = GONE;
        for (index, &mv) in self.moves.iter().enumerate() {
            let is_tried = (Some(mv) == self.tt_move) | (Some(mv) == killer);
            let rank = select_unpredictable(is_tried, GONE, score(mv) << INDEX_BITS | index as i32);
            self.ranks.push(rank);
            best = best.max(rank);
        }
        self.ranks.try_extend_from_slice(&[GONE; LANES]).ok();
        self.ranks.truncate(self.moves.len().next_multiple_of(LANES));
        self.upcoming = best;
    }

    /// Most nodes cut off early, so sorting the whole list would be wasted.
    #[inline(always)]
    fn best_below(&self, bound: i32) -> i32 {
        let mut lanes = [GONE; LANES];
        for ranks in self.ranks.as_chunks::<LANES>().0 {
            for lane in 0..LANES {
                lanes[lane] = lanes[lane].max(if ranks[lane] < bound { ranks[lane] } else { GONE });
            }
        }
        lanes.into_iter().fold(GONE, i32::max)
    }

    #[inline(always)]
    fn upcoming_move(&self) -> Option<Move<G>> {
        (self.upcoming != GONE).then(|| self.moves[self.upcoming as usize % (1 << INDEX_BITS)])
    }
}

impl<G: Searchable, I: Isa> Worker<'_, G, I> {
    #[inline(always)]
    pub(super) fn next_move(&mut self, picker: &mut MovePicker<G>) -> Option<Move<G>> {
        on_tier!(self.isa, self.run_stages(picker))
    }

    #[inline(always)]
    fn run_stages(&mut self, picker: &mut MovePicker<G>) -> Option<Move<G>> {
        if picker.stage == Stage::TtMove {
            picker.stage = Stage::ListNoisy;
            if picker.tt_move.is_some() {
                return picker.tt_move;
            }
        }
        if picker.stage == Stage::ListNoisy {
            on_tier!(self.isa, self.list_noisy(picker));
            picker.stage = Stage::GoodNoisy;
        }
        if picker.stage == Stage::GoodNoisy {
            while let Some(mv) = self.take_best(picker) {
                // With no room left to put it off, a bad move is tried at once.
                if self.is_good(picker, mv)
                    || picker.at_least.is_none() && picker.bad_noisy.try_push(mv).is_err()
                {
                    return Some(mv);
                }
            }
            picker.bad_noisy.reverse();
            picker.stage = Stage::Killer;
        }
        if picker.stage == Stage::Killer {
            picker.stage = Stage::ListQuiet;
            let wanted = picker
                .killer
                .filter(|_| picker.wants_all_quiets() && picker.killer != picker.tt_move);
            picker.killer = self
                .legal_move(wanted.map_or(0, Move::bits))
                .filter(|&mv| !self.position().is_noisy(mv));
            if picker.killer.is_some() {
                return picker.killer;
            }
        }
        if picker.stage == Stage::ListQuiet && picker.quiets != Quiets::None {
            on_tier!(self.isa, self.list_quiet(picker));
            picker.stage = Stage::Quiet;
        }
        if picker.stage == Stage::Quiet
            && picker.quiets != Quiets::None
            && let Some(mv) = self.take_best(picker)
        {
            return Some(mv);
        }
        picker.stage = Stage::BadNoisy;
        picker.bad_noisy.pop()
    }

    /// It looks one move ahead, so that a TT entry has a whole subtree's time to load.
    #[inline(always)]
    fn take_best(&self, picker: &mut MovePicker<G>) -> Option<Move<G>> {
        let mv = picker.upcoming_move()?;
        self.prefetch_child(mv);
        picker.upcoming = picker.best_below(picker.upcoming);
        if let Some(next) = picker.upcoming_move() {
            self.prefetch_child(next);
        }
        Some(mv)
    }

    #[inline(always)]
    fn list_noisy(&self, picker: &mut MovePicker<G>) {
        let position = self.position();
        position.list_moves_on(self.isa, Selection::Noisy, &mut picker.moves);
        picker.rank(
            None,
            #[inline(always)]
            |mv| VICTIM_WEIGHT * gain(position, mv) + self.history.noisy(position, mv),
        );
    }

    #[inline(always)]
    fn list_quiet(&mut self, picker: &mut MovePicker<G>) {
        let (checks, position) = (*self.checks(picker), self.position());
        position.list_moves_on(self.isa, Selection::Quiet, &mut picker.moves);
        if picker.quiets == Quiets::Checks {
            let mut kept = 0;
            for index in 0..picker.moves.len() {
                let mv = picker.moves[index];
                picker.moves[kept] = mv;
                kept += usize::from(checks.include(position, mv));
            }
            picker.moves.truncate(kept);
        }
        if picker.moves.is_empty() {
            picker.ranks.clear();
            return;
        }
        let (context, params, position) = (self.context(0), self.params(), self.position());
        let (history, by_pawns) =
            (self.history.quiet(position, &context), self.history.pawn(position));
        picker.rank(
            picker.killer,
            #[inline(always)]
            |mv| {
                // History does not know the worth of a piece that leaves an attack, or walks into one.
                let worth = G::VALUES[position.role_at(mv.from()).unwrap_or(G::Role::KING).index()];
                let escape =
                    i32::from(context.threatened.contains(mv.from())) * params.escape_bonus;
                let safety = select_unpredictable(
                    context.threatened.contains(mv.to()),
                    params.exposure_bonus,
                    escape,
                );
                let piece_to = PieceTo::of(position, mv);
                history.of(mv, piece_to)
                    + by_pawns[piece_to.index()].get()
                    + worth * safety
                    + i32::from(checks.include(position, mv)) * params.check_bonus
            },
        );
    }

    /// A capture that has often worked may lose a little.
    #[inline(always)]
    fn is_good(&self, picker: &MovePicker<G>, mv: Move<G>) -> bool {
        let at_least = picker.at_least.unwrap_or_else(|| {
            -self.history.noisy(self.position(), mv) / self.params().good_capture_history_divisor
        });
        let underpromotes =
            mv.promotion().is_some_and(|role| role.index() + 2 < G::Role::ALL.len());
        !underpromotes && self.see_ge(mv, at_least)
    }

    #[inline(always)]
    fn checks<'p>(&self, picker: &'p mut MovePicker<G>) -> &'p Checks<G> {
        let (isa, position) = (self.isa, self.position());
        picker.checks.get_or_insert_with(|| on_tier!(isa, Checks::new(isa, position)))
    }

    #[inline(always)]
    pub(super) fn is_check(&self, picker: &mut MovePicker<G>, mv: Move<G>) -> bool {
        self.checks(picker).include(self.position(), mv)
    }
}

/// The material that a move wins outright.
#[inline(always)]
pub(super) fn gain<G: Searchable>(position: &Position<G>, mv: Move<G>) -> i32 {
    position.changes(mv).captured().map_or(0, |piece| G::value(piece, mv.to()))
        + mv.promotion().map_or(0, |role| G::VALUES[role.index()])
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, Game, Xiangqi, dispatch};
    use nnue::Network;
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::job::Job;
    use crate::transposition::TranspositionTable;
    use crate::worker::ThreadData;
    use crate::{Control, Limits};

    fn pick_all<G: Searchable, I: Isa>(
        mut worker: Worker<G, I>,
        mut picker: MovePicker<G>,
    ) -> Vec<Move<G>> {
        std::iter::from_fn(|| worker.next_move(&mut picker)).collect()
    }

    /// A killer comes from another position: here it may be illegal, a capture or the TT move.
    fn hands_out_each_move_once<G: Searchable>() {
        let tt = Arc::new(TranspositionTable::new(1).unwrap());
        let mut data = ThreadData::<G>::new(tt, Arc::new(Network::seed()));
        let (mut position, mut rng) = (Position::<G>::default(), SmallRng::seed_from_u64(1));
        let mut killers = Vec::new();
        for _ in 0..60 {
            let mut legal = position.legal_moves().to_vec();
            legal.sort_by_key(|mv| mv.bits());
            killers.extend(&legal);
            let tt_move = legal.choose(&mut rng).copied();
            let job =
                Job::new(&Game::new(position), Limits::default(), Control::new(), G::PARAMS, None);
            for &killer in killers.iter().rev().take(120) {
                let picker = MovePicker::all(tt_move, Some(killer));
                let mut picked = dispatch!(Cpu::current(), isa => pick_all(Worker::new(isa, &mut data, &job), picker));
                picked.sort_by_key(|mv| mv.bits());
                assert_eq!(picked, legal, "{position:?}, killer {killer}");
            }
            position = tt_move.map_or_else(Position::default, |mv| position.after(mv));
        }
    }

    #[test]
    fn every_legal_move_is_handed_out_once_whatever_the_killer() {
        hands_out_each_move_once::<Chess>();
        hands_out_each_move_once::<Xiangqi>();
    }
}
