//! The rules that end a game while moves remain, and the one for when none does.

use crate::{Outcome, Position, Reason, Rules};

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
        if let Some(plies) = self.repetition_span(earlier, foresight) {
            return Some(G::judge_repetition(&earlier[earlier.len() - plies..]));
        }
        let reason = if self.halfmove_clock() >= self.halfmove_limit() {
            Reason::HalfmoveLimit
        } else if G::insufficient_material(&self.board) {
            Reason::InsufficientMaterial
        } else {
            return None;
        };
        Some(if self.count_moves() == 0 {
            self.outcome_without_moves()
        } else {
            Outcome::draw(reason)
        })
    }

    /// How many plies ago the repetition that ends the game began.
    #[inline]
    fn repetition_span(&self, earlier: &[Self], foresight: usize) -> Option<usize> {
        let reach = earlier.len().min(self.clock.reversible as usize);
        let mut seen_before = false;
        let mut plies = 4;
        while plies <= reach {
            if earlier[earlier.len() - plies].key() == self.key() {
                if seen_before || plies < foresight {
                    return Some(plies);
                }
                seen_before = true;
            }
            plies += 2;
        }
        None
    }
}
