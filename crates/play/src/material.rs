//! Who can win material at once, by static exchange evaluation (SEE) in a learner's piece values.

use core_bitboard::{Move, Piece, Position, Role, Square};

use crate::Teachable;

/// More than any one move can win or lose.
const MOST_POINTS: i32 = 20;

/// A capture that wins material.
#[derive(Clone, Copy)]
pub(crate) struct Threat<G: Teachable> {
    pub(crate) capture: Move<G>,
    pub(crate) victim: Piece<G>,
    pub(crate) gain: i32,
}

/// The points that a move wins once the captures on its target are over.
pub(crate) fn gain<G: Teachable>(position: &Position<G>, mv: Move<G>) -> i32 {
    let is_gained = |&points: &i32| position.see_ge(mv, points, G::POINTS);
    (-MOST_POINTS..=MOST_POINTS).take_while(is_gained).last().unwrap_or(-MOST_POINTS)
}

/// How far the side to move is ahead.
pub(crate) fn balance<G: Teachable>(position: &Position<G>) -> i32 {
    let pieces = Square::all().filter_map(|square| position.piece_at(square));
    let sign = |piece: Piece<G>| if piece.color == position.turn() { 1 } else { -1 };
    pieces.map(|piece| sign(piece) * G::POINTS[piece.role.index()]).sum()
}

/// The winning captures of the side to move, best first.
pub(crate) fn threats<G: Teachable>(position: &Position<G>) -> Vec<Threat<G>> {
    let captures = position.legal_moves().into_iter().filter_map(|capture| {
        let victim = position.changes(capture).captured()?;
        Some(Threat { capture, victim, gain: gain(position, capture) })
    });
    let mut threats: Vec<_> = captures.filter(|threat| threat.gain > 0).collect();
    threats.sort_by_key(|threat| -threat.gain);
    threats
}

/// Whether the best capture in reply to `mv` costs more than a pawn, which another move would save.
pub(crate) fn gives_away<G: Teachable>(position: &Position<G>, mv: Move<G>) -> bool {
    let net = |mv| {
        let after = position.after(mv);
        let taken = -balance(&after) - balance(position);
        taken - threats(&after).first().map_or(0, |threat| threat.gain)
    };
    let own = net(mv);
    own < -1 && position.legal_moves().into_iter().any(|other| net(other) > own + 1)
}
