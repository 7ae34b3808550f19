//! Staged move ordering: hands out a node's moves, likeliest first, and generates each kind only
//! when it is reached.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use core_bitboard::cpu::Isa;
use core_bitboard::{Checks, Move, MoveList, Role, Selection};

use super::Worker;
use crate::Searchable;
use crate::policy::LogSumExp;

/// Ranks are compared this many at a time.
const LANES: usize = 8;
/// A rank holds a move's score, then its index, so that finding the best takes no branch, and then
/// whether it is a quiet check.
const SCORE_SHIFT: u32 = 10;
/// The rank of a move that has been dropped.
const GONE: i32 = i32::MIN;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TtMove,
    ListNoisy,
    GoodNoisy,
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
    /// If given, a noisy move must win this much by SEE, and no other moves are wanted.
    at_least: Option<i32>,
    quiets: Quiets,
    /// Found when first needed.
    checks: Option<Checks<G>>,
    moves: MoveList<G>,
    /// One for each of `moves`, and then `GONE` up to a multiple of `LANES`.
    ranks: ArrayVec<i32, 288>,
    /// The rank of the move to hand out next.
    upcoming: i32,
    /// Taken off each rank's score. It turns the policy's logits into log-probabilities.
    normaliser: i32,
    /// The score of the last move that was handed out by its rank.
    pub(super) score: i32,
    bad_noisy: ArrayVec<Move<G>, 32>,
}

impl<G: Searchable> MovePicker<G> {
    /// Every legal move. `tt_move` must be legal.
    #[inline(always)]
    pub(super) fn all(tt_move: Option<Move<G>>) -> Self {
        Self::new(tt_move, None)
    }

    /// The TT move, and the noisy moves that win `at_least` this much.
    #[inline(always)]
    pub(super) fn winning(tt_move: Option<Move<G>>, at_least: i32) -> Self {
        Self::new(tt_move, Some(at_least))
    }

    #[inline(always)]
    pub(super) fn new(tt_move: Option<Move<G>>, at_least: Option<i32>) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            at_least,
            quiets: if at_least.is_none() { Quiets::All } else { Quiets::None },
            checks: None,
            moves: MoveList::new(),
            ranks: ArrayVec::new(),
            upcoming: GONE,
            normaliser: 0,
            score: 0,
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
    pub(super) fn keep_only_checks(&mut self) {
        if (self.stage, self.quiets) == (Stage::Quiet, Quiets::All) {
            for ranks in self.ranks.as_chunks_mut::<LANES>().0 {
                for rank in ranks {
                    *rank = if *rank & 1 == 1 { *rank } else { GONE };
                }
            }
            self.upcoming = self.best_below(self.upcoming.saturating_add(1));
        }
        if self.quiets == Quiets::All {
            self.quiets = Quiets::Checks;
        }
    }

    /// Leaves out the TT move, which has had its turn.
    #[inline(always)]
    fn rank(&mut self, mut score: impl FnMut(Move<G>) -> (i32, bool)) {
        self.ranks.clear();
        while self.ranks.len() < self.moves.len() {
            self.ranks
                .try_extend_from_slice(&[GONE; LANES])
                .expect("there is a rank for each move");
        }
        let (mut best, tried) = (GONE, self.tt_move);
        for (index, (rank, &mv)) in self.ranks.iter_mut().zip(&self.moves).enumerate() {
            let (score, is_check) = score(mv);
            let packed = score << SCORE_SHIFT | (index as i32) << 1 | i32::from(is_check);
            *rank = select_unpredictable(Some(mv) == tried, GONE, packed);
            best = best.max(*rank);
        }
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
        (self.upcoming != GONE).then(|| self.moves[self.upcoming as usize % (1 << SCORE_SHIFT) / 2])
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
            self.prefetch_upcoming(picker);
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
            picker.stage = Stage::ListQuiet;
        }
        if picker.stage == Stage::ListQuiet && picker.quiets != Quiets::None {
            on_tier!(self.isa, self.list_quiet(picker));
            self.prefetch_upcoming(picker);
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

    /// Looking one move ahead gives a TT entry a whole subtree's time to load.
    #[inline(always)]
    fn prefetch_upcoming(&self, picker: &MovePicker<G>) {
        if let Some(mv) = picker.upcoming_move() {
            self.prefetch_child(mv);
        }
    }

    #[inline(always)]
    fn take_best(&self, picker: &mut MovePicker<G>) -> Option<Move<G>> {
        let mv = picker.upcoming_move()?;
        picker.score = (picker.upcoming >> SCORE_SHIFT) - picker.normaliser;
        picker.upcoming = picker.best_below(picker.upcoming);
        self.prefetch_upcoming(picker);
        Some(mv)
    }

    #[inline(always)]
    fn list_noisy(&self, picker: &mut MovePicker<G>) {
        self.position().list_moves_on(self.isa, Selection::Noisy, &mut picker.moves);
        picker.rank(
            #[inline(always)]
            |mv| (self.noisy_score(mv), false),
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
        let threats = G::threats(self.isa, position);
        self.stack.current().threatened = Some(threats.attacked);
        let sum = self.policy_sums.sum(self.stack.position(), &threats, self.stack.above(1).played);
        let mut total = LogSumExp::default();
        picker.rank(self.quiet_scorer(&threats, &checks, &sum, &mut total));
        // Checks alone do not give the total, which training keeps near zero.
        if picker.quiets == Quiets::All {
            picker.normaliser = total.value() * self.params().policy_weight;
        }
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

#[cfg(test)]
mod tests {
    use core_bitboard::cpu::Cpu;
    use core_bitboard::{Chess, Position, Xiangqi, dispatch};
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::Limits;
    use crate::worker::ThreadData;
    use crate::worker::testing::{job, thread_data};

    fn pick_all<G: Searchable>(
        data: &mut ThreadData<G>,
        position: Position<G>,
        tt_move: Option<Move<G>>,
    ) -> Vec<Move<G>> {
        let job = job(position, Limits::default());
        dispatch!(Cpu::current(), isa => {
            let (mut worker, mut picker) = (Worker::new(isa, data, &job), MovePicker::all(tt_move));
            std::iter::from_fn(|| worker.next_move(&mut picker)).collect()
        })
    }

    fn hands_out_each_move_once<G: Searchable>() {
        let mut data = thread_data::<G>();
        let (mut position, mut rng) = (Position::<G>::default(), SmallRng::seed_from_u64(1));
        for _ in 0..2000 {
            let mut legal = position.legal_moves().to_vec();
            legal.sort_by_key(|mv| mv.bits());
            let tt_move = legal.choose(&mut rng).copied();
            let mut picked = pick_all(&mut data, position, tt_move);
            picked.sort_by_key(|mv| mv.bits());
            assert_eq!(picked, legal, "{position:?}");
            position = tt_move.map_or_else(Position::default, |mv| position.after(mv));
        }
    }

    #[test]
    fn every_legal_move_is_handed_out_once() {
        hands_out_each_move_once::<Chess>();
        hands_out_each_move_once::<Xiangqi>();
    }

    fn order<G: Searchable>(fen: &str) -> Vec<String> {
        let mut data = thread_data::<G>();
        pick_all(&mut data, fen.parse().unwrap(), None).iter().map(Move::to_string).collect()
    }

    #[test]
    fn a_safe_escape_comes_first_and_a_move_into_peril_last() {
        // The pawn attacks the knight, and the rook guards one of its two squares.
        let moves = order::<Chess>("7k/8/8/8/8/2r5/6p1/K6N w");
        assert_eq!((&*moves[0], &**moves.last().unwrap()), ("h1f2", "h1g3"));
        // The soldier attacks the horse, and the chariot guards one of its two points.
        let moves = order::<Xiangqi>("3k5/9/9/9/9/9/9/r8/9/4K2pN w");
        assert_eq!(moves.last().unwrap(), "i0h2");
    }
}
