//! Staged move ordering: hands out a node's moves, likeliest first, and generates each kind only when it is reached.

use arrayvec::ArrayVec;
use core_bitboard::{Move, MoveList, Position, Role, Selection};

use crate::Searchable;
use crate::history::{Context, History};
use crate::params::Params;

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

/// A score above the index of its move, so that comparing two takes no branch.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Ranked(i32);

impl Ranked {
    const INDEX_BITS: u32 = 9;
    /// Stands for a move that has been handed out or dropped.
    const GONE: Self = Self(i32::MIN);

    fn new(score: i32, index: usize) -> Self {
        Self(score << Self::INDEX_BITS | index as i32)
    }

    fn index(self) -> usize {
        self.0 as usize % (1 << Self::INDEX_BITS)
    }
}

/// Which quiet moves are still worth a look, from most to fewest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Quiets {
    All,
    Checks,
    None,
}

/// How much a victim's worth outweighs the capture's history.
const VICTIM_WEIGHT: i32 = 24;

pub(crate) struct MovePicker<G: Searchable> {
    stage: Stage,
    tt_move: Option<Move<G>>,
    killer: Option<Move<G>>,
    /// What a noisy move must win by SEE to count as good.
    threshold: Threshold,
    quiets: Quiets,
    wants_bad_noisy: bool,
    moves: MoveList<G>,
    /// One for each of `moves`.
    ranks: ArrayVec<Ranked, 288>,
    bad_noisy: ArrayVec<Move<G>, 32>,
}

#[derive(Clone, Copy)]
enum Threshold {
    Fixed(i32),
    /// A capture that has often worked may lose a little.
    ByHistory,
}

impl<G: Searchable> MovePicker<G> {
    /// Every legal move. `tt_move` must be legal.
    #[inline]
    pub(crate) fn all(tt_move: Option<Move<G>>, killer: Option<Move<G>>) -> Self {
        Self::new(tt_move, killer, Threshold::ByHistory, true)
    }

    /// The TT move, and the noisy moves that win `at_least` this much.
    #[inline]
    pub(crate) fn winning(tt_move: Option<Move<G>>, at_least: i32) -> Self {
        Self::new(tt_move, None, Threshold::Fixed(at_least), false)
    }

    #[inline]
    fn new(
        tt_move: Option<Move<G>>,
        killer: Option<Move<G>>,
        threshold: Threshold,
        all: bool,
    ) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            killer,
            threshold,
            quiets: if all { Quiets::All } else { Quiets::None },
            wants_bad_noisy: all,
            moves: MoveList::new(),
            ranks: ArrayVec::new(),
            bad_noisy: ArrayVec::new(),
        }
    }

    /// Narrows the quiet moves to come. Before they are listed, this also saves ranking the others.
    #[inline]
    pub(crate) fn limit_quiets(&mut self, quiets: Quiets, position: &Position<G>) {
        if (self.stage, self.quiets, quiets) == (Stage::Quiet, Quiets::All, Quiets::Checks) {
            let checks = position.likely_checks();
            for (rank, _) in self.ranks.iter_mut().zip(&self.moves).filter(|(_, mv)| !checks(**mv))
            {
                *rank = Ranked::GONE;
            }
        }
        self.quiets = self.quiets.max(quiets);
    }

    /// Whether the quiet moves being handed out are all checks.
    pub(crate) fn is_picking_checks(&self) -> bool {
        self.quiets == Quiets::Checks
    }

    pub(crate) fn next(
        &mut self,
        position: &Position<G>,
        history: &History<G>,
        context: &Context<G>,
        params: &Params,
    ) -> Option<Move<G>> {
        loop {
            match self.stage {
                Stage::TtMove => {
                    self.stage = Stage::ListNoisy;
                    if self.tt_move.is_some() {
                        return self.tt_move;
                    }
                }
                Stage::ListNoisy => {
                    let score =
                        |mv| VICTIM_WEIGHT * gain(position, mv) + history.noisy(position, mv);
                    position.list_moves(Selection::Noisy, &mut self.moves);
                    self.rank(None, score);
                    self.stage = Stage::GoodNoisy;
                }
                Stage::GoodNoisy => match self.take_best() {
                    Some(mv) if self.is_good(position, history, params, mv) => return Some(mv),
                    // With no room left to put it off, a bad move is tried at once.
                    Some(mv) if self.wants_bad_noisy && self.bad_noisy.try_push(mv).is_err() => {
                        return Some(mv);
                    }
                    Some(_) => {}
                    None => self.stage = Stage::Killer,
                },
                Stage::Killer => {
                    self.stage = Stage::ListQuiet;
                    self.killer = self.killer.filter(|&mv| {
                        self.quiets == Quiets::All
                            && Some(mv) != self.tt_move
                            && position.is_legal(mv)
                            && !position.is_noisy(mv)
                    });
                    if self.killer.is_some() {
                        return self.killer;
                    }
                }
                Stage::ListQuiet if self.quiets != Quiets::None => {
                    position.list_moves(Selection::Quiet, &mut self.moves);
                    let (checks, record) =
                        (position.likely_checks(), history.quiet(position, context));
                    if self.quiets == Quiets::Checks {
                        self.moves.retain(|mv| checks(*mv));
                    }
                    self.rank(self.killer, |mv| {
                        record(mv)
                            + safety(position, context, params, mv)
                            + i32::from(checks(mv)) * params.check_bonus
                    });
                    self.stage = Stage::Quiet;
                }
                Stage::Quiet if self.quiets != Quiets::None => match self.take_best() {
                    Some(mv) => return Some(mv),
                    None => self.quiets = Quiets::None,
                },
                Stage::ListQuiet | Stage::Quiet => {
                    self.bad_noisy.reverse();
                    self.stage = Stage::BadNoisy;
                }
                Stage::BadNoisy => return self.bad_noisy.pop(),
            }
        }
    }

    /// Leaves out the TT move and `killer`, which have had their turn.
    #[inline]
    fn rank(&mut self, killer: Option<Move<G>>, score: impl Fn(Move<G>) -> i32) {
        self.ranks.clear();
        self.ranks.extend(self.moves.iter().enumerate().map(|(index, &mv)| {
            let is_tried = Some(mv) == self.tt_move || Some(mv) == killer;
            if is_tried { Ranked::GONE } else { Ranked::new(score(mv), index) }
        }));
    }

    /// Most nodes cut off early, so sorting the whole list would be wasted.
    #[inline]
    fn take_best(&mut self) -> Option<Move<G>> {
        let best = Ranked(self.ranks.iter().fold(Ranked::GONE.0, |best, rank| best.max(rank.0)));
        (best != Ranked::GONE).then(|| {
            self.ranks[best.index()] = Ranked::GONE;
            self.moves[best.index()]
        })
    }

    #[inline]
    fn is_good(
        &self,
        position: &Position<G>,
        history: &History<G>,
        params: &Params,
        mv: Move<G>,
    ) -> bool {
        let at_least = match self.threshold {
            Threshold::Fixed(at_least) => at_least,
            Threshold::ByHistory => {
                -history.noisy(position, mv) / params.good_capture_history_divisor
            }
        };
        let underpromotes =
            mv.promotion().is_some_and(|role| role.index() + 2 < G::Role::ALL.len());
        !underpromotes && position.see_ge(mv, at_least, G::VALUES)
    }
}

/// The score of leading a piece out of attack, or into it. History does not know the piece's worth.
#[inline(always)]
fn safety<G: Searchable>(
    position: &Position<G>,
    context: &Context<G>,
    params: &Params,
    mv: Move<G>,
) -> i32 {
    let worth = G::VALUES[position.role_at(mv.from()).unwrap_or(G::Role::KING).index()];
    let escape = i32::from(context.threatened.contains(mv.from())) * params.escape_bonus;
    worth * if context.threatened.contains(mv.to()) { params.exposure_bonus } else { escape }
}

/// The material that a move wins outright.
#[inline]
pub(crate) fn gain<G: Searchable>(position: &Position<G>, mv: Move<G>) -> i32 {
    let worth = |role: G::Role| G::VALUES[role.index()];
    position.changes(mv).captured().map_or(0, |piece| worth(piece.role))
        + mv.promotion().map_or(0, worth)
}

#[cfg(test)]
mod tests {
    use core_bitboard::{Bitboard, Chess, Xiangqi};
    use rand::SeedableRng;
    use rand::rngs::SmallRng;
    use rand::seq::IndexedRandom;

    use super::*;

    /// A killer comes from another position: here it may be illegal, a capture or the TT move.
    fn hands_out_each_move_once<G: Searchable>() {
        let history = History::<G>::new();
        let context = Context { threatened: Bitboard::EMPTY, earlier: [None; 3] };
        let (mut position, mut rng) = (Position::<G>::default(), SmallRng::seed_from_u64(1));
        let mut killers = Vec::new();
        for _ in 0..60 {
            let mut legal = position.legal_moves().to_vec();
            legal.sort_by_key(|mv| mv.bits());
            killers.extend(&legal);
            let tt_move = legal.choose(&mut rng).copied();
            for &killer in killers.iter().rev().take(120) {
                let mut picker = MovePicker::all(tt_move, Some(killer));
                let mut picked: Vec<_> =
                    std::iter::from_fn(|| picker.next(&position, &history, &context, &G::PARAMS))
                        .collect();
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
