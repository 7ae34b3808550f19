//! What is known of the root's moves before any search. The search only chooses among equals.

use std::cmp::{Ordering, Reverse};

use core_bitboard::{Game, Move, Outcome, Position, Rules};

use crate::score::{Value, is_mate};
use crate::{Probing, Tablebase};

/// A move of a higher rank is better, whatever the search thinks of it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank {
    pub(crate) forfeit: Forfeit,
    /// The tablebase's result.
    pub(crate) result: Option<Ordering>,
    /// The tablebase's preference among moves with that result.
    progress: i32,
}

/// When a move loses by repetition. That takes no skill from the opponent, so even a move that
/// allows mate is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Forfeit {
    AtOnce,
    AfterReply,
    #[default]
    No,
}

pub(crate) struct Ranking<G: Rules> {
    /// Highest rank first.
    pub(crate) moves: Vec<(Move<G>, Rank)>,
    /// The exact scores of the moves for which the tablebase has a distance to mate.
    pub(crate) mates: Vec<(Move<G>, Value)>,
    /// Whether probes inside the tree can still help. Where the ranks lead to the result by
    /// themselves, probes without a distance to mate would only score all moves alike, and keep the
    /// search from finding one.
    pub(crate) wants_probes: bool,
}

impl<G: Rules> Ranking<G> {
    /// `has_time` is asked before each probe, since the tables may be on a slow disk.
    pub(crate) fn new(
        game: &Game<G>,
        excluded: &[Move<G>],
        probing: Option<&Probing<G>>,
        has_time: impl Fn() -> bool,
    ) -> Self {
        let allowed = game.position().legal_moves().into_iter().filter(|mv| !excluded.contains(mv));
        let moves = allowed.map(|mv| (mv, Rank::default())).collect();
        let mut ranking = Self { moves, mates: Vec::new(), wants_probes: true };
        ranking.mark_forfeits(game);
        if let Some(probing) = probing.filter(|probing| probing.covers(game.position(), i32::MAX)) {
            ranking.consult(game, &*probing.tablebase, has_time);
        }
        ranking.moves.sort_by_key(|&(_, rank)| Reverse(rank));
        ranking
    }

    fn mark_forfeits(&mut self, game: &Game<G>) {
        let (position, mut line) = (game.position(), since_capture(game).to_vec());
        let loses = |after: &Position<G>, earlier: &[Position<G>]| {
            after.verdict(earlier, 0).is_some_and(|outcome| {
                outcome.winner == Some(!position.turn()) && after.count_moves() > 0
            })
        };
        for (mv, rank) in &mut self.moves {
            let after = position.after(*mv);
            if loses(&after, &line) {
                rank.forfeit = Forfeit::AtOnce;
            } else if line.iter().any(|earlier| nearly_same(earlier, &after)) {
                line.push(after);
                if after.legal_moves().iter().any(|&reply| loses(&after.after(reply), &line)) {
                    rank.forfeit = Forfeit::AfterReply;
                }
                line.pop();
            }
        }
    }

    /// Results come first: they are all that some users have, and they are quicker to read.
    fn consult(
        &mut self,
        game: &Game<G>,
        tablebase: &dyn Tablebase<G>,
        has_time: impl Fn() -> bool,
    ) {
        let by_result = |mv| rank_by_result(game, mv, tablebase);
        if self.rank_all(|mv| has_time().then(|| by_result(mv))?) {
            let is_won = self.moves.iter().any(|(_, rank)| rank.result == Some(Ordering::Greater));
            let has_distances = self.rank_all(|mv| has_time().then(|| tablebase.rank(game, mv))?);
            let known = has_time().then(|| tablebase.probe(game.position())).flatten();
            let has_mate = known.is_some_and(|known| known.plies_to_mate.is_some());
            self.wants_probes = has_mate || is_won && !has_distances;
            let mate = |&(mv, _): &(Move<G>, Rank)| {
                let after = game.position().after(mv);
                let goes_on =
                    has_mate && has_time() && after.verdict(game.positions(), 0).is_none();
                let score = goes_on.then(|| tablebase.probe(&after))??.score(&after, 1)?;
                is_mate(score).then_some((mv, -score))
            };
            self.mates = self.moves.iter().filter_map(mate).collect();
        }
    }

    /// Changes nothing unless `probe` knows every move.
    fn rank_all(&mut self, probe: impl Fn(Move<G>) -> Option<(Ordering, i32)>) -> bool {
        let Some(found) = self.moves.iter().map(|&(mv, _)| probe(mv)).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        for ((_, rank), (result, progress)) in self.moves.iter_mut().zip(found) {
            (rank.result, rank.progress) = (Some(result), progress);
        }
        true
    }
}

/// The positions that can still recur, ending in the current one.
pub(crate) fn since_capture<G: Rules>(game: &Game<G>) -> &[Position<G>] {
    /// No repetition that the rules judge reaches back further than this.
    const MOST_PLIES: usize = 1000;
    let (all, pieces) = (game.positions(), game.position().occupied().len());
    let recent = all.iter().rev().take(MOST_PLIES).take_while(|p| p.occupied().len() == pieces);
    &all[all.len() - recent.count()..]
}

/// Whether a reply in `after` could bring `earlier` about: it must leave the mover's pieces be.
fn nearly_same<G: Rules>(earlier: &Position<G>, after: &Position<G>) -> bool {
    earlier.turn() != after.turn() && earlier.side(earlier.turn()) == after.side(earlier.turn())
}

/// A draw by rule may go unclaimed, so among such moves the result on the board still counts.
fn rank_by_result<G: Rules>(
    game: &Game<G>,
    mv: Move<G>,
    tablebase: &dyn Tablebase<G>,
) -> Option<(Ordering, i32)> {
    let (mover, after) = (game.position().turn(), game.position().after(mv));
    let for_mover = |outcome: Outcome<G>| match outcome.winner {
        Some(winner) if winner == mover => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    };
    let on_board = match after.count_moves() {
        0 => for_mover(after.outcome_without_moves()),
        _ => tablebase.probe(&after)?.result.reverse(),
    };
    Some(match after.verdict(game.positions(), 0).map(for_mover) {
        Some(by_rule) => (by_rule, i32::from(on_board > by_rule)),
        None => (on_board, 0),
    })
}
