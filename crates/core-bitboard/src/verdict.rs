//! The rules that end a game while moves remain, and the one for when none does.

use crate::{Move, Outcome, Position, Reason, Rules};

impl<G: Rules> Position<G> {
    /// The end of the game if the side to move has no legal move, which the caller has found out.
    #[inline]
    pub fn outcome_without_moves(&self) -> Outcome<G> {
        if self.in_check() {
            Outcome::loss(self.turn(), Reason::Checkmate)
        } else if G::STALEMATE_LOSES {
            Outcome::loss(self.turn(), Reason::Stalemate)
        } else {
            Outcome::draw(Reason::Stalemate)
        }
    }

    /// The end of the game by repetition, halfmove clock or material. `earlier` holds the
    /// positions that led here, oldest first. For every ending, ask [`Game`](crate::Game).
    ///
    /// A referee passes 0 as `foresight`. A search passes its distance from the root: a cycle
    /// shorter than that is judged at once, since whoever chose it could go round again.
    #[inline]
    pub fn verdict(&self, earlier: &[Self], foresight: usize) -> Option<Outcome<G>> {
        self.repetition(earlier, foresight)
            .map(|(outcome, _)| outcome)
            .or_else(|| self.draw_by_rule())
    }

    /// The end of the game by the halfmove clock or by material.
    #[inline(always)]
    pub fn draw_by_rule(&self) -> Option<Outcome<G>> {
        let reason = if self.halfmove_clock() >= self.halfmove_limit() {
            Reason::HalfmoveLimit
        } else if G::insufficient_material(&self.board) {
            Reason::InsufficientMaterial
        } else {
            return None;
        };
        Some(self.draw_unless_mated(reason))
    }

    #[cold]
    fn draw_unless_mated(&self, reason: Reason<G>) -> Outcome<G> {
        if self.count_moves() == 0 { self.outcome_without_moves() } else { Outcome::draw(reason) }
    }

    /// The part of [`Position::verdict`] that is about repetition, and how many plies ago that began.
    pub fn repetition(&self, earlier: &[Self], foresight: usize) -> Option<(Outcome<G>, usize)> {
        let recent = self.since_irreversible_move(earlier);
        let mut occurrences = (4..=recent.len())
            .step_by(2)
            .filter(|&plies| recent[recent.len() - plies].key() == self.key());
        let last = occurrences.next()?;
        if last < foresight {
            let (before, cycle) = recent.split_at(recent.len() - last);
            let outcome = G::judge_repetition(cycle);
            // Going round again may end the game sooner, at a position that is older than the
            // cycle, and then the moves since that one are judged too.
            let is_older = |position: &Self| before.iter().any(|old| old.key() == position.key());
            if outcome.winner.is_none() || !cycle.iter().any(is_older) {
                return Some((outcome, last));
            }
        }
        let plies = occurrences.next()?;
        Some((G::judge_repetition(&recent[recent.len() - plies..]), plies))
    }

    /// Upcoming repetition: whether a quiet move leads back to one of the `earlier` positions.
    #[inline]
    pub fn can_repeat(&self, earlier: &[Self]) -> bool {
        let recent = self.since_irreversible_move(earlier);
        recent.iter().rev().skip(2).step_by(2).any(|old| {
            let (from, to) =
                (self.board.ours - old.board.theirs, old.board.theirs - self.board.ours);
            old.board.ours == self.board.theirs
                && from.single().zip(to.single()).is_some_and(|(from, to)| {
                    let mv = Move::new(from, to, 0);
                    self.is_legal(mv) && self.after(mv).key() == old.key()
                })
        })
    }

    #[inline(always)]
    fn since_irreversible_move<'a>(&self, earlier: &'a [Self]) -> &'a [Self] {
        &earlier[earlier.len().saturating_sub(self.clock.reversible as usize)..]
    }
}
